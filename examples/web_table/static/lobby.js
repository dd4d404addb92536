import { Offline, byId, call, element, enable, pause, write } from "./common.js";
import { optionsForm } from "./form.js";
import { keep, kept } from "./kept.js";
import { language, words } from "./words.js";

const RETRY_MS = 1500;
const MOST_ASKED = 20; // tables whose state is shown
const option = (value, text = value) => element("option", { value }, String(text));
let chosen; // the game whose form is on the page: { name, title, options }
let checks = 0;

const names = () => [...byId("seats").querySelectorAll("input")].map((input) => input.value);

async function patiently(path, body) {
  for (;;) {
    try {
      return await call(path, body);
    } catch (error) {
      write("message", error.message);
      if (!(error instanceof Offline)) throw error;
      await pause(RETRY_MS);
    }
  }
}

async function chooseGame() {
  const name = byId("game").value;
  enable(byId("start"), false);
  checks++;
  const schema = await patiently(`/api/games/${encodeURIComponent(name)}`);
  if (name !== byId("game").value) return;
  chosen = { name, title: schema.title, options: optionsForm(schema, names) };
  write("about", schema.description);
  byId("options").replaceChildren(chosen.options.node);
  byId("more").hidden = !chosen.options.node.children.length;
  const { players } = schema.properties;
  byId("players").parentNode.hidden = players.minimum === players.maximum;
  offerSeats(players["x-default-players"], players.default);
  await check();
}

function offerSeats(counts, count) {
  const offered = [...new Set([...counts, count])].sort((a, b) => a - b);
  if (String(offered) !== String([...byId("players").options].map((each) => each.value))) {
    byId("players").replaceChildren(...offered.map((each) => option(each)));
  }
  byId("players").value = count;
  const seats = byId("seats");
  while (seats.children.length > count) seats.lastChild.remove();
  for (let n = seats.children.length + 1; n <= count; n++) {
    const name = element("input", { maxLength: 40, "aria-label": `${words.name} ${n}` });
    const kinds = [option("", words.person), ...["easy", "heuristic", "expert"].map((bot) => option(bot, words[bot]))];
    const kind = element("select", { "aria-label": `${words.playedBy} ${n}` }, ...kinds);
    const suggested = () => `${kind.value ? words.bot : words.player} ${n}`;
    kind.value = n === 1 ? "" : "heuristic";
    kind.onchange = () => (name.defaultValue = suggested()); // a name that was typed stays
    kind.onchange();
    seats.append(element("div", { className: "row" }, name, kind));
  }
  const first = seats.querySelector("select");
  first.hidden = count === 1;
  if (first.hidden) first.value = "";
}

// The server tries the set-up out, so that only one that starts can be started.
async function check() {
  if (chosen?.name !== byId("game").value) return;
  const mine = ++checks;
  const players = Number(byId("players").value);
  offerSeats([...byId("players").options].map((each) => Number(each.value)), players);
  chosen.options.update();
  const setup = { game: chosen.name, players, options: chosen.options.read() };
  const verdict = await patiently("/api/setups", setup);
  if (mine !== checks) return;
  offerSeats(verdict.players, players);
  chosen.options.update(verdict.idle);
  write("message", verdict.problem ?? "");
  enable(byId("start"), verdict.problem === null);
}

async function create(event) {
  event.preventDefault();
  const seats = [...byId("seats").children].map((row) => ({
    name: row.querySelector("input").value.trim(),
    bot: row.querySelector("select").value || null,
  }));
  if (seats.some((seat) => !seat.name)) return write("message", words.refusals.blank_name);
  enable(byId("start"), false);
  try {
    const links = await call("/api/tables", { game: chosen.name, seats, options: chosen.options.read() });
    const people = seats.map(({ name }, n) => ({ name, link: links[n] })).filter(({ link }) => link);
    keep(chosen.title, people);
    list();
    write("message", "");
    if (people.length === 1) location.assign(people[0].link);
    else byId("links").querySelector("a").focus();
  } catch (error) {
    write("message", error instanceof Offline ? words.notMade : error.message);
  }
  enable(byId("start"), true);
}

const summaries = new Map(); // by link

function list() {
  byId("kept").hidden = !kept().length;
  const focused = document.activeElement.id;
  byId("links").replaceChildren(...kept().map(listed));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

// Asks how the tables stand. One that is over may have a rematch, which is then listed too.
async function refresh() {
  summaries.clear();
  list();
  let table;
  while ((table = kept().slice(0, MOST_ASKED).find(({ people }) => !summaries.has(people[0].link)))) {
    const ask = ({ link }) => call(`/api${link}/summary`).catch(() => null);
    const seats = await Promise.all(table.people.map(ask));
    summaries.set(table.people[0].link, seats[0]);
    const next = seats.filter((seat) => seat?.again).map(({ name, again }) => ({ name, link: again }));
    if (next.length) keep(table.title, next);
    list();
  }
}

function listed({ title, time, people }) {
  const summary = summaries.get(people[0].link);
  const when = new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const about = summary ? [when, summary.names.join(", "), summary.over ? words.over : words.playing] : [when];
  const rows = people.map(({ name, link }) => {
    const anchor = element("a", { id: `open${link}`, href: link, target: "_blank" }, name);
    const copy = element("button", { id: `copy${link}`, hidden: !navigator.clipboard }, words.copy);
    copy.onclick = async () => {
      await navigator.clipboard.writeText(anchor.href);
      copy.textContent = words.copied;
    };
    return element("div", { className: "row" }, anchor, copy);
  });
  return element("article", {}, element("h3", {}, title), element("small", {}, about.join(" · ")), ...rows);
}

refresh();
addEventListener("pageshow", (event) => event.persisted && refresh());
byId("seats").oninput = byId("seats").onchange = () => chosen?.options.update();
byId("game").onchange = chooseGame;
byId("players").onchange = byId("options").oninput = check;
document.querySelector("form").onsubmit = create;
byId("game").append(...(await patiently("/api/games")).map((game) => option(game.name, game.title)));
await chooseGame();
