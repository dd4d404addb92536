// Plays games by clicks against bots, through `boardrules serve`. It knows no rule of any game.
// `node node_client.mjs` lists the games, and `node node_client.mjs keezen qenj` plays those.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

async function startEngine() {
  const child = spawn("boardrules", ["serve"], { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  return {
    async call(method, params = {}) {
      child.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\n");
      const line = await lines.next(); // replies come in the order of the requests
      if (line.done) throw new Error("the engine has stopped");
      const { result, error } = JSON.parse(line.value);
      if (error) throw new Error(error.message);
      return result;
    },
    stop: () => child.stdin.end(),
  };
}

const table = "mine";
const seat = 0;
const seed = 7; // the same game on every run; leave it out for fresh dice and cards
const RESTART_AFTER = 5; // moves
let engine = await startEngine();

// A UI would wait for a person's click. This takes the first target each time.
async function clickMove() {
  const clicks = [];
  for (;;) {
    const { action, targets } = await engine.call("pick", { table, seat, clicks });
    if (action) return action;
    clicks.push(targets[0].id);
  }
}

async function restart() {
  const { record } = await engine.call("save", { table });
  engine.stop();
  engine = await startEngine();
  const { moves } = await engine.call("load", { table, record, seed });
  console.log(`A new engine goes on after ${moves} moves`);
}

async function play(game) {
  await engine.call("new", { table, game, seed });
  for (let since = 0; ; ) {
    const screen = await engine.call("screen", { table, seat, since, parts: ["events", "prompt"] });
    for (const event of screen.events) console.log(event.message);
    if (screen.result) break;
    if (since < RESTART_AFTER && screen.moves >= RESTART_AFTER) await restart();
    since = screen.moves;

    const [actor] = screen.actors;
    if (actor === seat) {
      await engine.call("apply", { table, seat, action: await clickMove(), at: screen.prompt.id });
    } else {
      const { action } = await engine.call("choose", { table, seat: actor, seed });
      await engine.call("apply", { table, seat: actor, action });
    }
  }
  await engine.call("close", { table });
}

try {
  const games = process.argv.slice(2);
  for (const game of games) await play(game);
  if (games.length === 0) {
    for (const { name, title } of await engine.call("games")) console.log(`${name}: ${title}`);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  engine.stop();
}
