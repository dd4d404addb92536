// One seat's table. It sends the ids that were clicked, and shows what comes back.
import * as board from "./board.js";
import { Offline, byId, call, element, enable, pause, write } from "./common.js";
import { keep } from "./kept.js";
import { language, words } from "./words.js";

const WAIT_S = 25; // how long the server keeps a request for news
const RETRY_MS = 800;
const HIDDEN_MS = 4000; // a browser has few connections, so a hidden page asks instead of waiting
const PACE_MS = 1100; // between the moves of others
const HOLD_MS = 500; // a click this soon after a new prompt was meant for the old one
const phone = matchMedia("(max-width: 700px)");

let table; // the server's latest word
let frame; // what is on screen: `table`, or an earlier moment
let picked = []; // the clicks of a half-made move
let targets = []; // what can follow them
let guidance = null; // what to click next
let hinted = []; // the ids of the hint's clicks
let title; // of the game
let skipping = false;
let waiting; // aborts the request for news
let lost = null; // the `taps` that got no reply, and the moves that the seat had `made` before them

const ask = (path, body, query, patience) =>
  call(`/api${location.pathname}${path}`, body, { narrow: phone.matches, ...query }, patience);

// Jobs take turns, so a reply is never overtaken by an older one.
let queue = Promise.resolve();
function inTurn(job) {
  queue = queue.then(job).catch(complain);
  return queue;
}

const lookAgain = () => waiting.abort("again");

function complain(error) {
  if (!(error instanceof Offline)) return write("message", error.message);
  byId("offline").hidden = false;
  lookAgain(); // a request that waits for news would not tell when the connection is back
}

// A tap without a reply may have arrived or not. It is never sent again: `settle` says which.
async function tapped(job) {
  const { made } = table;
  try {
    if (lost) throw new Offline();
    return await job();
  } catch (error) {
    if (error instanceof Offline) {
      lost = { made: lost?.made ?? made, taps: (lost?.taps ?? 0) + 1 };
      write("message", words.unconfirmed);
    }
    complain(error);
  }
}

function settle() {
  write("message", Math.abs(table.made - lost.made) < lost.taps ? words.notMade : "");
  lost = null;
}

let holds = 0;
async function holding(until) {
  document.body.classList.toggle("held", ++holds > 0);
  await until;
  document.body.classList.toggle("held", --holds > 0);
}

// Waits for news, for good. What comes while the table changes may be stale, and is asked for again.
async function listen() {
  document.addEventListener("visibilitychange", lookAgain);
  phone.addEventListener("change", lookAgain);
  addEventListener("online", lookAgain);
  for (;;) {
    await queue;
    const [before, doubted, isOffline] = [table, lost, lost || !byId("offline").hidden];
    const query = { known: table?.version ?? "", wait: document.hidden || isOffline ? 0 : WAIT_S };
    try {
      const news = await ask("", null, query, (waiting = new AbortController()));
      byId("offline").hidden = true;
      await inTurn(async () => {
        if (news && table === before) await receive(news);
        if (lost && lost === doubted) settle();
      });
      if (document.hidden) await pause(HIDDEN_MS);
    } catch (error) {
      if (waiting.signal.reason === "again") continue;
      complain(error);
      await pause(error instanceof Offline ? RETRY_MS : HIDDEN_MS);
    }
  }
}

// The news may hold several moves of others. They are shown one by one.
async function receive(news) {
  if (!title) {
    const about = await call(`/api/games/${encodeURIComponent(news.game)}`);
    write("title", (title = about.title));
    byId("rules").append(...news.house_rules.map((line) => element("li", {}, line)));
    keep(title, [{ name: news.name, link: location.pathname }]);
  }
  const moment = (each) => each && `${each.prompt} ${each.targets.length > 0}`;
  const cutOff = frame !== table && !table?.over; // the connection was lost between two frames
  const fresh = cutOff || moment(news) !== moment(table);
  if (fresh) forget();
  if (table && fresh && !news.aid) {
    skipping = false;
    for (const moves of news.stops.slice(0, -1).filter((each) => each > frame.moves)) {
      if (skipping || document.hidden) break;
      show(await ask(`/frames/${moves}`));
      await pause(PACE_MS);
    }
  }
  table = news;
  if (fresh) [picked, targets, guidance] = [[], table.targets, null];
  else if (!picked.length) targets = table.targets;
  byId("replay").value = byId("replay").max = table.stops.length - 1;
  show(table);
  if (fresh) {
    board.reveal();
    if (!table.aid) holding(pause(HOLD_MS));
  }
}

function forget() {
  hinted = [];
  for (const id of ["message", "advice"]) write(id, "");
}

function show(next) {
  if (next !== frame) tell(next.feed);
  frame = next;
  const focused = document.activeElement;
  const live = frame === table;
  const turn = live && targets.length > 0 && !table.aid;
  document.title = `${turn ? `● ${words.turn} · ` : table.over ? `${words.over} · ` : ""}${title}`;
  document.body.classList.toggle("turn", turn);
  document.body.classList.toggle("over", table.over);
  document.body.classList.toggle("aid", table.aid);
  write("name", table.left ? `${table.name} (${words.left})` : table.name);
  write("about", table.about);
  write("turn", turn ? words.turn : "");
  write("asked", table.over ? table.asked : (live && guidance) || frame.asked);
  byId("house").hidden = !table.house_rules.length || table.made > 0 || table.over;
  byId("stuck").hidden = !table.stuck;
  byId("hint").hidden = !turn;
  byId("endings").hidden = table.over || table.aid || table.left;
  byId("leave").hidden = table.people < 2;
  byId("resign").hidden = table.people > 1;
  byId("end").hidden = !table.over || table.aid;
  byId("standings").replaceChildren(...table.places.map(standing));
  const [moment, last] = [live ? table.stops.length - 1 : table.stops.indexOf(frame.moves), table.stops.length - 1];
  write("moment", words.moment.replace("#", moment).replace("#", last));
  enable(byId("previous"), moment > 0);
  enable(byId("next"), moment < last);
  board.drawPicture(frame.picture);
  board.drawButtons(buttons(live));
  board.mark(live ? targets : [], live ? picked : [], live ? hinted : []);
  if (focused.closest("[hidden]")) byId("prompt").focus({ preventScroll: true });
}

function tell(feed) {
  const line = (event) => element("li", { className: event.latest ? "latest" : "" }, event.text);
  byId("feed").replaceChildren(...feed.map(line));
  byId("feed").scrollTop = byId("feed").scrollHeight;
  write("latest", feed.filter((event) => event.latest).map((event) => event.text).join(" · "));
}

function standing({ place, name, score, won, note }) {
  const who = element("td", {}, `${place}. ${name}`, element("small", {}, note ?? ""));
  const cells = [won ? `★ ${words.won}` : "", String(score)].map((text) => element("td", {}, text));
  return element("tr", { className: won ? "won" : "" }, who, ...cells);
}

// On a score pad no button ever moves, so that a second tap cannot land on another.
function steadyButtons(again) {
  return [
    { id: "page:retract", label: words.retract, off: !table.retractable },
    { ...again, off: !table.over },
    ...table.buttons.map(({ id, label }) => ({ id, label, off: !targets.some((each) => each.id === id) })),
  ];
}

// Giving up a hand is only asked about where it could be played.
const isRash = (id) => id === "button:fold" && table.targets.length > 1;

function buttons(live) {
  const again = { id: "page:again", label: table.again ? words.join : words.again, className: "main" };
  if (table.aid) return steadyButtons(again);
  if (table.over) return table.left && !table.again ? [] : [again];
  if (!live) return [{ id: "page:skip", label: words.skip }];
  const offered = targets.filter(({ id }) => id.startsWith("button:")).map(({ id, label }) =>
    id === "button:pass" && table.cost
      ? { id, label: `${label} (−${table.cost})`, className: "costly" }
      : { id, label, className: isRash(id) ? "" : "main" },
  );
  if (picked.length) return [...offered, { id: "page:cancel", label: words.cancel }];
  const back = { id: "page:retract", label: `${words.retract}: ${table.retractable}` };
  return table.retractable ? [...offered, back] : offered;
}

function offer(clicks, following, asked = null) {
  [picked, targets, guidance] = [clicks, following, asked];
  show(table);
  board.reveal();
}

async function pick(clicks) {
  const step = await ask("/pick", { picked: clicks.map(({ id }) => id) });
  if (step.move === null) return offer(clicks, step.targets, step.asked);
  await receive(await ask("", { move: step.move, prompt: table.prompt }));
}

async function act(click) {
  const among = (list) => list.some(({ id }) => id === click.id);
  write("message", "");
  if (click.id === "page:again") return location.assign((await ask("/again", {})).again);
  if (click.id === "page:retract") return receive(await ask("/retract", {}));
  if (click.id === "page:cancel") return offer([], table.targets);
  if (isRash(click.id) && !confirm(words.sureToFold)) return;
  // A second tap puts a thing down again, with all that was picked after it.
  const again = picked.findIndex(({ key }) => key === click.key);
  if (again >= 0 && (board.hasTwin(click.id) || !among(targets))) return pick(picked.slice(0, again));
  // The start of another move replaces this one.
  return pick(!among(targets) && among(table.targets) ? [click] : [...picked, click]);
}

// Entries on a score pad come quickly, and all count. Only a repeat of the same tap is held.
let lastEntry = {};
function enter(click) {
  const isRepeat = click.key === lastEntry.key && performance.now() - lastEntry.time < HOLD_MS;
  if (isRepeat || (table.over && click.id === "page:cancel")) return;
  lastEntry = { key: click.key, time: performance.now() };
  inTurn(() => tapped(() => act(click)));
}

board.listen((click, byKey) => {
  if (click.id === "page:skip") return (skipping = true);
  if (table?.aid) return enter(click);
  if (holds || !table || (table.over ? click.id !== "page:again" : frame !== table)) return;
  const seen = table.prompt;
  holding(inTurn(async () => {
    if (table.prompt !== seen) return;
    const before = picked;
    await tapped(() => act(click));
    if (byKey && picked !== before && table.prompt === seen && targets.length) board.focusFirst();
  }));
});

byId("hint").onclick = async () => {
  const seen = table.prompt;
  enable(byId("hint"), false);
  write("message", "");
  write("advice", `${words.hint}…`);
  const advice = await tapped(() => ask("/hint"));
  enable(byId("hint"), true);
  if (!advice || table.prompt !== seen || !targets.length) return write("advice", "");
  const chance = advice.chance?.toLocaleString(language, { style: "percent" });
  write("advice", `${words.hint}: ${advice.text}${chance ? ` (${words.chance.replace("#", chance)})` : ""}`);
  hinted = advice.clicks;
  offer([], table.targets);
};

for (const [id, question] of [["leave", "sureToLeave"], ["resign", "sureToResign"], ["stop", "sureToStop"]]) {
  byId(id).onclick = () => {
    if (!confirm(words[question])) return;
    skipping = true;
    inTurn(() => tapped(async () => receive(await ask(`/${id}`, {}))));
  };
}

byId("replay").oninput = () => inTurn(async () => {
  const moves = table.stops[byId("replay").value];
  write("message", "");
  if (byId("replay").value === byId("replay").max) return show(table);
  if (moves === frame.moves) return;
  const then = await tapped(() => ask(`/frames/${moves}`));
  if (then) show(then);
  else byId("replay").value = table.stops.indexOf(frame.moves);
});

for (const [id, step] of [["previous", -1], ["next", 1]]) {
  byId(id).onclick = () => {
    byId("replay").stepUp(step);
    byId("replay").oninput();
  };
}

byId("house").ontoggle = board.reveal;

listen();
