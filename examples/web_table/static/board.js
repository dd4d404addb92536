// The picture and the buttons: drawing them, marking targets, and the keyboard.
import { byId, element, isOff } from "./common.js";

const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const all = (selector = "[data-target]") => [...document.querySelectorAll(selector)];
const DOCK_PX = 175; // the usual height of the dock, with a margin
const SMALLEST = 0.62;
const wide = matchMedia("(min-width: 1000px)");
const drawn = {};
let focused; // the key of the target that last had the focus

// An id can occur twice, as two equal cards do. A key tells them apart.
function replace(id, content, nodes) {
  if (drawn[id] === content) return;
  drawn[id] = content;
  const hadFocus = byId(id).contains(document.activeElement);
  byId(id).replaceChildren(...nodes());
  const seen = {};
  for (const each of all()) {
    const target = each.dataset.target;
    each.dataset.key = `${target}#${(seen[target] = (seen[target] ?? 0) + 1)}`;
    if (!each.matches("button, [tabindex]")) each.setAttribute("tabindex", -1);
  }
  // The prompt looks after the focus while its target is away.
  if (hadFocus || document.activeElement === byId("prompt")) {
    const same = all().find((each) => each.dataset.key === focused);
    (same ?? byId("prompt")).focus({ preventScroll: true });
  }
}

export function drawPicture(svg) {
  replace("picture", svg, () => [new DOMParser().parseFromString(svg, "image/svg+xml").documentElement]);
  fit();
}

// The top and the bottom of all that can be tapped in the picture, on the screen.
function extent() {
  const boxes = all("#picture [data-target]").map((each) => each.getBoundingClientRect());
  return [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
}

// A picture shrinks a little if all its targets then fit above the dock.
function fit() {
  const picture = byId("picture").firstChild;
  picture.style.maxWidth = "";
  const [top, bottom] = extent();
  const scale = (innerHeight - DOCK_PX) / (bottom - top);
  if (!wide.matches && scale < 1 && scale >= SMALLEST) {
    picture.style.maxWidth = `${picture.getBoundingClientRect().width * scale}px`;
  }
}

export function drawButtons(buttons) {
  const made = ({ id, label, className, off = false }) =>
    element("button", { "data-target": id, className, "aria-disabled": off }, label);
  byId("actions").classList.toggle("many", buttons.length > 3);
  replace("actions", JSON.stringify(buttons), () => buttons.map(made));
}

export function mark(targets, picked, hinted) {
  for (const each of all("#picture [data-target]")) {
    const legal = targets.some(({ id }) => id === each.dataset.target);
    each.classList.toggle("legal", legal);
    each.classList.toggle("picked", picked.some(({ key }) => key === each.dataset.key));
    each.setAttribute("tabindex", legal ? 0 : -1);
  }
  const left = [...hinted]; // of two equal cards, a hint may need only one
  for (const each of all()) {
    const index = left.indexOf(each.dataset.target);
    each.classList.toggle("hinted", index >= 0 && left.splice(index, 1).length > 0);
  }
}

export const hasTwin = (id) => all().filter((each) => each.dataset.target === id).length > 1;

export function focusFirst() {
  all(".legal, #actions button").find((each) => !isOff(each))?.focus();
}

// On a small screen, targets may be out of sight or behind the dock.
export function reveal() {
  document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`);
  const [top, bottom] = extent();
  const floor = innerHeight - (wide.matches ? 0 : byId("dock").offsetHeight) - 4;
  if (bottom > top && bottom - top <= floor) return scrollBy(0, Math.min(top - 4, Math.max(bottom - floor, 0)));
  for (const each of all(".legal, #picture .hinted").reverse()) each.scrollIntoView({ block: "nearest" });
}

// Tab goes to the legal targets, the arrows to all of them, and Enter or Space clicks.
export function listen(onClick) {
  const click = (target, byKey) => onClick({ id: target.dataset.target, key: target.dataset.key }, byKey);
  document.addEventListener("focusin", ({ target }) => (focused = target.dataset.key ?? focused));
  document.addEventListener("click", (event) => {
    const target = event.target.closest("[data-target]");
    // The second half of a double click would put down what the first has picked up.
    if (target && !(event.detail > 1 && target.matches(".picked"))) click(target, false);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") onClick({ id: "page:cancel" }, true);
    if (!event.target.dataset.target || event.altKey) return;
    if (event.key in ARROWS) {
      const targets = all();
      targets[targets.indexOf(event.target) + ARROWS[event.key]]?.focus();
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat && !isOff(event.target)) click(event.target, true);
    event.preventDefault();
  });
}
