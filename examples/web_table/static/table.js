import { byId, call, element } from "./common.js";

const MOST_BUTTONS = 12;
const POLL_MS = 700;
const path = `/api${location.pathname}`;
let table = { moves: -1 };

function show(news) {
  if (news.moves <= table.moves) return; // nothing new, or an answer that was overtaken
  const sameChoice = news.prompt === table.prompt && news.actions.length === table.actions.length;
  table = news;
  const picture = new DOMParser().parseFromString(table.picture, "image/svg+xml");
  byId("name").textContent = table.name;
  byId("picture").replaceChildren(picture.documentElement);
  byId("log").replaceChildren(...table.log.toReversed().map((line) => element("li", {}, line)));
  if (!sameChoice) offer([]);
}

// A long list of moves is narrowed part by part, by their notation alone.
function offer(chosen) {
  const parts = (move) => move.match(/[^\s>+]+[\s>+]*/g);
  const moves = table.actions.filter((move) => chosen.every((part, i) => parts(move)[i] === part));
  const depth = moves.length > MOST_BUTTONS ? chosen.length + 1 : Infinity;
  const groups = Map.groupBy(moves, (move) => parts(move).slice(0, depth).join(""));
  const buttons = [...groups].map(([start, [move, ...others]]) =>
    others.length
      ? element("button", { onclick: () => offer(parts(start)) }, `${start}…`)
      : element("button", { onclick: () => play(move) }, move),
  );
  if (chosen.length) buttons.push(element("button", { onclick: () => offer([]) }, "Back"));
  const idle = table.over ? "The game is over." : "Waiting for the others…";
  byId("actions").replaceChildren(...(buttons.length ? buttons : [idle]));
}

async function play(move) {
  byId("actions").replaceChildren();
  byId("message").textContent = "";
  try {
    show(await call(path, { move, prompt: table.prompt }));
  } catch (error) {
    byId("message").textContent = error.message;
    offer([]);
  }
}

let failed = false;
while (!table.over) {
  try {
    show(await call(path));
    if (failed) byId("message").textContent = "";
    failed = false;
  } catch (error) {
    byId("message").textContent = error.message;
    failed = true;
  }
  await new Promise((resume) => setTimeout(resume, POLL_MS));
}
