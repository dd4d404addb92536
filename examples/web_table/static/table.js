// One seat's table. It sends the ids that were clicked, and shows what comes back.
import * as board from "./board.js";
import { Offline, byId, call, element, pause, write } from "./common.js";
import { words } from "./words.js";

const POLL_MS = 800;
const PACE_MS = 1100; // between the moves of others
const HOLD_MS = 500; // a click this soon after a new prompt was meant for the old one
const phone = matchMedia("(max-width: 700px)");

let table; // the server's latest word
let frame; // what is on screen: `table`, or an earlier moment
let picked = []; // the clicks of a half-made move
let targets = []; // what can follow them
let title; // of the game
let skipping = false;

const ask = (path, body, query) =>
  call(`/api${location.pathname}${path}`, body, { narrow: phone.matches, ...query });

// Jobs take turns, so a reply is never overtaken by an older one.
let queue = Promise.resolve();
let jobs = 0;
function inTurn(job) {
  jobs++;
  queue = queue.then(job).catch(complain).finally(() => jobs--);
  return queue;
}

function complain(error) {
  if (error instanceof Offline) byId("offline").hidden = false;
  else write("message", error.message);
}

let holds = 0;
async function holding(until) {
  document.body.classList.toggle("held", ++holds > 0);
  await until;
  document.body.classList.toggle("held", --holds > 0);
}

async function poll() {
  const news = await ask("", null, { known: table?.version ?? "" });
  byId("offline").hidden = true;
  if (news) await receive(news);
}

// The server has played the bots already. Their moves are shown one by one.
async function receive(news) {
  if (!title) {
    const about = await call(`/api/games/${encodeURIComponent(news.game)}`);
    write("title", (title = about.title));
    write("about", about.description);
  }
  const moment = (each) => each && `${each.prompt} ${each.targets.length > 0}`;
  const cutOff = frame !== table && !table?.over; // the connection was lost between two frames
  const fresh = cutOff || moment(news) !== moment(table);
  if (fresh) for (const id of ["message", "advice"]) write(id, "");
  if (table && fresh) {
    skipping = false;
    for (const moves of news.stops.slice(0, -1).filter((each) => each > frame.moves)) {
      if (skipping || document.hidden) break;
      show(await ask(`/frames/${moves}`));
      await pause(PACE_MS);
    }
  }
  table = news;
  if (fresh) [picked, targets] = [[], table.targets];
  else if (!picked.length) targets = table.targets;
  byId("replay").value = byId("replay").max = table.stops.length - 1;
  show(table);
  if (fresh) {
    board.reveal();
    holding(pause(HOLD_MS));
  }
}

function show(next) {
  if (next !== frame) tell(next.feed);
  frame = next;
  const live = frame === table;
  const turn = live && targets.length > 0;
  document.title = `${turn ? `● ${words.turn} · ` : table.over ? `${words.over} · ` : ""}${title}`;
  document.body.classList.toggle("turn", turn);
  document.body.classList.toggle("over", table.over);
  write("name", table.name);
  write("turn", turn ? words.turn : "");
  write("asked", table.over ? table.asked : frame.asked);
  byId("hint").hidden = !(turn && table.hints);
  byId("resign").hidden = table.over;
  byId("end").hidden = !table.over;
  byId("standings").replaceChildren(...table.standings.map(standing));
  board.drawPicture(frame.picture);
  board.drawButtons(buttons(live));
  board.mark(live ? targets : [], live ? picked : []);
}

function tell(feed) {
  const line = (event) => element("li", { className: event.latest ? "latest" : "" }, event.text);
  byId("feed").replaceChildren(...feed.map(line));
  byId("feed").scrollTop = byId("feed").scrollHeight;
  write("latest", feed.filter((event) => event.latest).map((event) => event.text).join(" · "));
}

function standing({ names, scores, won }) {
  const cells = [names.join(" + "), won ? `★ ${words.won}` : "", scores.join(" + ")];
  return element("tr", { className: won ? "won" : "" }, ...cells.map((text) => element("td", {}, text)));
}

function buttons(live) {
  if (table.over) return [{ id: "page:again", label: table.again ? words.join : words.again, className: "main" }];
  if (!live) return [{ id: "page:skip", label: words.skip }];
  const offered = targets.filter(({ id }) => id.startsWith("button:")).map(({ id, label }) =>
    id === "button:pass" && table.cost
      ? { id, label: `${label} (−${table.cost})`, className: "costly" }
      : { id, label, className: "main" },
  );
  if (picked.length) return [...offered, { id: "page:cancel", label: words.cancel }];
  const back = { id: "page:retract", label: `${words.retract}: ${table.retractable}` };
  return table.retractable ? [...offered, back] : offered;
}

function offer(clicks, following) {
  [picked, targets] = [clicks, following];
  show(table);
  board.reveal();
}

async function pick(clicks) {
  const step = await ask("/pick", { picked: clicks.map(({ id }) => id) });
  if (step.move === null) return offer(clicks, step.targets);
  await receive(await ask("", { move: step.move, prompt: table.prompt }));
}

async function act(click) {
  const among = (list) => list.some(({ id }) => id === click.id);
  write("message", "");
  if (click.id === "page:again") return location.assign((await ask("/again", {})).again);
  if (click.id === "page:retract") return receive(await ask("/retract", {}));
  if (among(targets)) return pick([...picked, click]);
  // A second tap puts a thing down again, and the start of another move replaces this one.
  if (click.id === "page:cancel" || among(picked)) return offer([], table.targets);
  return pick(among(table.targets) ? [click] : [...picked, click]);
}

board.listen((click, byKey) => {
  if (click.id === "page:skip") return (skipping = true);
  if (holds || !table || (table.over ? click.id !== "page:again" : frame !== table)) return;
  const seen = table.prompt;
  holding(inTurn(async () => {
    if (table.prompt !== seen) return;
    const before = picked;
    await act(click);
    if (byKey && picked !== before && table.prompt === seen && targets.length) board.focusFirst();
  }));
});

byId("hint").onclick = async () => {
  const seen = table.prompt;
  byId("hint").disabled = true;
  write("advice", `${words.hint}…`);
  const advice = await ask("/hint").catch(complain);
  byId("hint").disabled = false;
  write("advice", advice && table.prompt === seen ? `${words.hint}: ${advice.text}` : "");
};

byId("resign").onclick = () => {
  if (!confirm(words.sure)) return;
  skipping = true;
  inTurn(async () => receive(await ask("/resign", {})));
};

byId("replay").oninput = () => inTurn(async () => {
  const moves = table.stops[byId("replay").value];
  if (byId("replay").value === byId("replay").max) show(table);
  else if (moves !== frame.moves) show(await ask(`/frames/${moves}`));
});

inTurn(poll);
setInterval(() => jobs || inTurn(poll), POLL_MS);
