// Plays any game by clicks against bots. The engine runs in the page, under Pyodide.
const $ = (id) => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
addEventListener("error", (event) => ($("problem").textContent = event.message));

const { loadPyodide } = await import("./node_modules/pyodide/pyodide.mjs");
const pyodide = await loadPyodide();
const wheels = (await (await fetch("wheels.txt")).text()).trim().split(/\s+/);
await pyodide.loadPackage(wheels.map((name) => new URL(`wheels/${name}`, location).href));
const engine = pyodide.pyimport("boardrules").Engine();

function call(method, params = {}) {
  const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
  const { result, error } = JSON.parse(engine.handle(request));
  if (error) throw new Error(error.message);
  return result;
}

const seat = 0;
let table, clicks, since;

function start() {
  if (table) call("close", { table });
  [table, clicks, since] = ["mine", [], 0];
  $("events").replaceChildren();
  goOn(call("new", { table, game: $("game").value }));
}

// The bots play until the person is to act.
function goOn(status) {
  while (!status.result && !status.actors.includes(seat)) {
    const bot = { table, seat: status.actors[0] };
    status = call("apply", { ...bot, action: call("choose", bot).action });
  }
  draw();
}

function click(id) {
  const { action, violation } = call("pick", { table, seat, clicks: [...clicks, id] });
  clicks = action || violation ? [] : [...clicks, id]; // a wrong click starts the move again
  if (action) goOn(call("apply", { table, seat, action }));
  else draw(violation);
}

function draw(violation) {
  const [parts, narrow] = [["prompt", "events", "picture"], innerWidth < 600];
  const screen = call("screen", { table, seat, since, parts, narrow });
  const { targets, prompt } = call("pick", { table, seat, clicks });
  since = screen.moves;
  $("prompt").textContent = (prompt ?? screen.prompt).message;
  $("problem").textContent = violation?.message ?? "";
  for (const { message } of screen.events) $("events").prepend(element("li", { textContent: message }));

  $("buttons").replaceChildren();
  for (const { id, label } of targets.filter(({ id }) => id.startsWith("button:"))) {
    $("buttons").append(element("button", { textContent: label, onclick: () => click(id) }));
  }
  $("picture").innerHTML = screen.picture;
  for (const shape of $("picture").querySelectorAll("[data-target]")) {
    const id = shape.dataset.target;
    shape.classList.toggle("legal", targets.some((target) => target.id === id));
    shape.classList.toggle("picked", clicks.includes(id));
    shape.onclick = () => click(id);
  }
}

for (const { name, title } of call("games")) $("game").add(new Option(title, name));
Object.assign($("start"), { onclick: start, disabled: false });
start();
