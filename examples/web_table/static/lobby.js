import { byId, call, element } from "./common.js";

const games = await call("/api/games");
const option = (value, text = value) => element("option", { value }, String(text));

function chooseGame() {
  const game = games.find((each) => each.name === byId("game").value);
  const { players, ...options } = game.options;
  byId("players").replaceChildren(...game.players.map((count) => option(count)));
  byId("players").value = players;
  byId("options").value = JSON.stringify(options);
  laySeats();
}

function laySeats() {
  const seats = byId("seats");
  const wanted = Number(byId("players").value);
  while (seats.children.length > wanted) seats.lastChild.remove();
  for (let seat = seats.children.length; seat < wanted; seat++) {
    const name = { value: `Player ${seat + 1}`, ariaLabel: `Name of seat ${seat}`, maxLength: 40 };
    const kinds = [option("", "a person"), option("heuristic", "a bot"), option("random", "random moves")];
    const kind = element("select", { ariaLabel: `Who plays seat ${seat}` }, ...kinds);
    seats.append(element("p", {}, element("input", { ...name, required: true }), " ", kind));
  }
}

async function create(event) {
  event.preventDefault();
  const seats = [...byId("seats").children].map((row) => ({
    name: row.querySelector("input").value,
    bot: row.querySelector("select").value || null,
  }));
  try {
    const options = JSON.parse(byId("options").value || "{}");
    const links = await call("/api/tables", { game: byId("game").value, seats, options });
    const items = links.flatMap((link, seat) => {
      if (link === null) return [];
      const href = location.origin + link;
      const anchor = element("a", { href, target: "_blank" }, href);
      return element("li", {}, `For ${seats[seat].name} alone: `, anchor);
    });
    byId("links").replaceChildren(...items);
    byId("message").textContent = "";
  } catch (error) {
    byId("message").textContent = error.message;
  }
}

byId("game").append(...games.map((game) => option(game.name, game.title)));
byId("game").onchange = chooseGame;
byId("players").onchange = laySeats;
document.querySelector("form").onsubmit = create;
chooseGame();
