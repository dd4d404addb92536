// A form from a JSON Schema. Each control is { node, read }, and read() gives its value.
import { element, enable } from "./common.js";
import { words } from "./words.js";

// `names()` gives the seats' names, and the form's `update(idle)` hides the options that do nothing.
export function optionsForm({ properties: { players, ...properties }, $defs, examples: [usualOptions] }, names) {
  const followers = []; // what must change with the seats

  // A user's own rule is code, which no form can give.
  const isEditable = (schema) => !schema.readOnly && schema.type !== "null" &&
    (schema.anyOf?.some(isEditable) ?? (schema.items ? isEditable(schema.items) : true));

  function control(schema, value, title) {
    if (schema.$ref) return control($defs[schema.$ref.split("/").pop()], value, title);
    if (schema.anyOf) {
      const first = { ...schema.anyOf.find(isEditable), "x-seats": schema["x-seats"], inList: schema.inList, usual: schema.usual };
      const optional = schema.anyOf.some((each) => each.type === "null");
      return (optional ? orUsual : control)(first, value, title);
    }
    if (schema["x-seats"] === "one") return oneSeat(value, title);
    if (schema["x-seats"] === "each") return eachSeat(schema, title);
    if (choices(schema)) return select(choices(schema), value, title);
    if (schema.type === "array") return list(schema, value ?? [], title);
    if (schema.properties) return fields(schema, value ?? {});
    return input(schema, value, title);
  }

  // Null leaves the choice to the game.
  function orUsual(schema, value, title) {
    if (choices(schema)) return select([[null, schema.inList ? words.none : words.usual], ...choices(schema)], value, title);
    if (schema.type === "integer") return input(schema, value, title);
    // A mapping starts with all that the game puts in it, since a key that is missing may mean none.
    const own = control(schema, value ?? (schema.properties && schema.usual), title);
    const usual = element("input", { type: "checkbox", checked: value == null });
    usual.oninput = () => (own.node.hidden = usual.checked);
    usual.oninput();
    const node = element("div", {}, element("label", {}, usual, words.usual), own.node);
    return { node, read: () => (usual.checked ? null : own.read()) };
  }

  function oneSeat(value, title) {
    const node = element("select", { "aria-label": title });
    followers.push(() => {
      const seat = node.options.length ? node.selectedIndex : value;
      node.replaceChildren(...names().map((name, n) => element("option", {}, `${n + 1}. ${name}`)));
      node.selectedIndex = seat < node.options.length ? seat : 0;
    });
    return { node, read: () => node.selectedIndex };
  }

  function eachSeat({ items }, title) {
    const [node, rows] = [element("div", { className: "seats" }), []];
    followers.push(() => {
      for (let n = rows.length; n < names().length; n++) {
        rows.push({ label: element("span", {}), ...control({ ...items, inList: true }, undefined, `${title}, ${words.player} ${n + 1}`) });
        node.append(element("div", { className: "row" }, rows[n].label, rows[n].node));
      }
      while (rows.length > names().length) rows.pop().label.parentNode.remove();
      names().forEach((name, n) => (rows[n].label.textContent = `${n + 1}. ${name}`));
    });
    return { node, read: () => rows.map((row) => row.read()) };
  }

  // A list that is `optional` drops its blank entries, and is left out if it has no others.
  function list({ items = {}, minItems = 0, maxItems = Infinity, optional }, values, title) {
    const rows = [];
    const holder = element("span", { className: "row" });
    const more = element("button", { type: "button", "aria-label": words.add }, "+");
    const fewer = element("button", { type: "button", "aria-label": words.remove }, "−");
    function resize(length) {
      for (let n = rows.length; n < length; n++) {
        rows.push(control({ ...items, placeholder: optional && n === 0 ? words.usual : "" }, values[n], `${title} ${n + 1}`));
      }
      rows.length = length;
      holder.replaceChildren(...rows.map((row) => row.node));
      enable(more, length < maxItems);
      enable(fewer, length > minItems);
      holder.dispatchEvent(new Event("input", { bubbles: true }));
    }
    more.onclick = () => resize(rows.length + 1);
    fewer.onclick = () => resize(rows.length - 1);
    resize(Math.max(values.length, minItems));
    const buttons = minItems < maxItems ? [fewer, more] : [];
    const node = element("div", { className: "row" }, holder, ...buttons);
    function read() {
      const entries = rows.map((row) => row.read()).filter((entry) => !optional || entry !== null);
      return optional && !entries.length ? null : entries;
    }
    return { node, read };
  }

  function fields(schema, values, usuals = {}) {
    const node = element("div", { className: "fields" });
    const controls = Object.entries(schema.properties).filter(([, each]) => isEditable(each)).map(([name, each]) => {
      const title = each.title ?? schema["x-labels"]?.[name] ?? name;
      const optional = schema.required?.includes(name) === false;
      const made = control({ ...each, optional, usual: usuals[name] }, values[name] ?? each.default, title);
      const hint = element("small", {}, each.description ?? "");
      const group = node.appendChild(element("fieldset", {}, element("legend", {}, title), made.node, hint));
      return [name, made, group, each.default];
    });
    const given = () => controls.map(([name, made]) => [name, made.read()]);
    return { node, controls, read: () => Object.fromEntries(given().filter(([, value]) => value !== null)) };
  }

  const form = fields({ properties }, {}, usualOptions);
  function update(idle) {
    for (const follow of followers) follow();
    for (const [name, made, group, usual] of idle ? form.controls : []) {
      // One that was changed stays, so that it can be changed back. So does the one with the focus.
      const isUsual = JSON.stringify(made.read()) === JSON.stringify(usual);
      group.hidden = idle.includes(name) && isUsual && !group.contains(document.activeElement);
    }
  }
  return { ...form, update };
}

function choices(schema) {
  if (schema.type === "boolean") return [[false, words.no], [true, words.yes]];
  return schema.enum?.map((value) => [value, schema["x-labels"]?.[value] ?? String(value)]);
}

function select(pairs, value, title) {
  const options = pairs.map(([each, label]) => element("option", { selected: each === value }, label));
  const node = element("select", { "aria-label": title }, ...options);
  return { node, read: () => pairs[node.selectedIndex][0] };
}

function input({ type, minimum: min, maximum: max, placeholder }, value, title) {
  const numeric = type === "integer" || type === "number";
  const node = element("input", { type: numeric ? "number" : "text", min, max, placeholder, "aria-label": title });
  node.value = value ?? "";
  return { node, read: () => (node.value === "" ? null : numeric ? Number(node.value) : node.value) };
}
