// @ts-check
// Where the close-up's text is written: as areas over its pictures, and as a list beside them.
/** @import { Source } from "./editor-form.js" */
/** @import { Game, Piece, Shown, View } from "./model.js" */
import { make, reconcile, setText } from "./dom.js";
import { closeEditor, editedSource, isUnsaved, openEditor, titleOf } from "./editor-form.js";
import { ask } from "./editor-write.js";
import { find, isShortcut, isWide } from "./elements.js";
import { pictureSize } from "./model.js";

const svg = "http://www.w3.org/2000/svg";
const closeup = find("#closeup", HTMLDialogElement);
const panel = find("#sources", HTMLDetailsElement);

/** @type {{game: string, query: string, piece: Piece, viewBox: string} | undefined} */
let showing;
/** @type {Source[]} */
let sources = [];
/** Names what the sources are of, or were last asked for. */
let asked = "";

/** @param {Source} source */
const keyOf = (source) => JSON.stringify([source.place, source.line, source.column, source.kind, source.name]);

/** @param {Element} element */
const sourceOf = (element) => sources.find((source) => keyOf(source) === element.closest("[data-key]")?.getAttribute("data-key"));

const buttons = () => [...panel.querySelectorAll("button")];

/** @param {string} mark A class. @param {Source} [source] */
function markAreas(mark, source) {
  for (const area of closeup.querySelectorAll(".areas path")) area.classList.toggle(mark, source !== undefined && area.getAttribute("data-key") === keyOf(source));
}

/** Only one button of the list is a stop for Tab. @param {HTMLElement | undefined} button */
function rove(button) {
  for (const other of buttons()) other.tabIndex = other === button ? 0 : -1;
}

/** @param {string} game @param {string} query */
const fetchSources = async (game, query) => /** @type {Source[]} */ (await ask(game, `sources?${query}`));

/** @param {Source} source */
function choose(source) {
  if (!showing) return;
  const { game, query } = showing;
  const constants = sources.filter((other) => other.kind === "constant" && source.reads?.includes(other.name));
  const closed = (/** @type {boolean} */ saved) => {
    markAreas("chosen");
    if (saved) find("#closeup-panel", HTMLElement).scrollTo(0, 0); // to the notice, with its Undo
    const button = buttons().find((b) => sourceOf(b) && keyOf(/** @type {Source} */ (sourceOf(b))) === keyOf(source));
    (panel.open && button ? button : find("summary", HTMLElement, panel)).focus({ preventScroll: saved });
  };
  openEditor({ game, source, constants, closed, follow: choose, reread: () => fetchSources(game, query) });
  markAreas("chosen", editedSource());
  closeup.querySelector(".areas .chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function drawAreas() {
  for (const sheet of closeup.querySelectorAll(".sheet")) {
    sheet.querySelector(".areas")?.remove();
    const layer = document.createElementNS(svg, "svg");
    layer.classList.add("areas");
    layer.ariaHidden = "true";
    layer.setAttribute("viewBox", showing?.viewBox ?? "");
    for (const source of sources) {
      const data = source.areas?.[sheet.getAttribute("data-key") ?? ""];
      if (!data) continue;
      const area = layer.appendChild(document.createElementNS(svg, "path"));
      area.setAttribute("d", data);
      area.dataset.key = keyOf(source);
      area.appendChild(document.createElementNS(svg, "title")).textContent = `${titleOf(source)} · ${source.place}`;
    }
    sheet.append(layer);
  }
  markAreas("chosen", editedSource());
}

function drawList() {
  const groups = Map.groupBy(sources, (source) => (source.areas ? "Printed here" : source.kind === "constant" ? "Rules that it reads" : "Also in its row"));
  const newButton = () => make("li", {}, make("button", { type: "button", tabIndex: -1 }, make("strong"), make("code"), make("span")));
  const updateButton = (/** @type {HTMLElement} */ item, /** @type {Source} */ source) => {
    setText(find("strong", HTMLElement, item), titleOf(source));
    setText(find("code", HTMLElement, item), source.place);
    setText(find("span", HTMLElement, item), source.printed || source.text);
  };
  reconcile(find("div", HTMLElement, panel), [...groups.keys()], String, (/** @type {string} */ title) => make("div", {}, make("h3", {}, title), make("ul")),
    (/** @type {HTMLElement} */ group, /** @type {"Printed here"} */ title) => reconcile(find("ul", HTMLElement, group), groups.get(title), keyOf, newButton, updateButton));
  rove(buttons().find((button) => button.tabIndex === 0) ?? buttons()[0]);
}

/**
 * Follows the close-up, which calls it whenever it has drawn a piece.
 * @param {Game} game @param {Shown} component @param {Piece} piece @param {View} view
 */
export async function showSources(game, component, piece, view) {
  const { width, height } = pictureSize(component, view);
  const query = String(new URLSearchParams({ piece: piece.key, version: view.version }));
  const corner = (component.width - width) / 2;
  if (query !== showing?.query) {
    if (editedSource() && !isUnsaved()) closeEditor();
    sources = [];
  }
  showing = { game: game.id, query, piece, viewBox: `${corner} ${corner} ${width} ${height}` };
  panel.hidden = piece.stale;
  const wanted = JSON.stringify([query, game.revision, piece.sides, piece.stale]);
  if (wanted !== asked) {
    asked = wanted;
    panel.ariaBusy = "true";
    for (const layer of closeup.querySelectorAll(".areas")) layer.remove();
    const answer = await fetchSources(game.id, query).catch(() => []); // the page already says that the server has gone
    if (wanted !== asked) return;
    sources = answer;
    panel.ariaBusy = "false";
    drawList();
  }
  if (panel.ariaBusy === "false") drawAreas();
}

closeup.addEventListener("click", ({ target }) => {
  const source = target instanceof Element && target.closest(".areas path, #sources button") && sourceOf(target);
  if (source) choose(source);
});
for (const type of ["focusin", "pointerover", "focusout", "pointerleave"]) {
  panel.addEventListener(type, ({ target }) => {
    const button = target instanceof Element && (type === "focusin" || type === "pointerover") ? target.closest("button") : null;
    markAreas("pointed", button ? sourceOf(button) : undefined);
  });
}
panel.addEventListener("keydown", (event) => {
  const all = buttons();
  const at = all.findIndex((button) => button === event.target);
  const next = all[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 }[event.key] ?? -1];
  if (!next) return;
  event.preventDefault();
  rove(next);
  next.focus();
});
document.addEventListener("keydown", (event) => {
  if (!closeup.open || editedSource() || event.key?.toLowerCase() !== "e" || !isShortcut(event)) return;
  event.preventDefault();
  panel.open = true;
  buttons().find((button) => button.tabIndex === 0)?.focus();
});
panel.open = isWide();
