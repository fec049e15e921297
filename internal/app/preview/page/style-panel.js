// @ts-check
// The Style panel. The server says which controls there are, and keeps what is tried.

import { make, reconcile, setText } from "./dom.js";
import { ask, sentenceOf, write } from "./editor-write.js";
import { find, isWide } from "./elements.js";
import { makeControl, showControl } from "./style-controls.js";

/** @import { Control } from "./style-controls.js" */
/** @typedef {{title: string, controls: Control[]}} Group */
/** @typedef {{components: string[], component: string, groups: Group[], unsaved: boolean, bare: boolean, obstacle: string, folder: string}} Style See styling.go. */

const panel = find("#style", HTMLDetailsElement);
const components = find("#style-component", HTMLSelectElement);
const save = find("#style-save", HTMLButtonElement);
const reset = find("#style-reset", HTMLButtonElement);
const failure = find("#style-failure", HTMLElement);

let game = "";
let revision = 0;
/** The revision that was last saved over, whose controls are out of date. */
let replaced = -1;
/** The component whose controls are shown. */
let component = "";
/** @type {Map<string, string>} Why a control's value was turned down. */
const refusals = new Map();
/** @type {Map<string, () => Promise<unknown>>} What is yet to be asked, in order. */
const waiting = new Map();
let isAsking = false;

/**
 * Asks one thing at a time, and then shows the panel. A request replaces one that waits under the same name,
 * so dragging through colours does not pile them up.
 * @param {string} name @param {() => Promise<unknown>} request
 */
async function enqueue(name, request) {
  waiting.delete(name);
  waiting.set(name, request);
  if (isAsking) return;
  isAsking = true;
  while (waiting.size > 0) {
    for (const [name, next] of waiting) {
      waiting.delete(name);
      await next().catch((/** @type {Error} */ error) => setText(failure, sentenceOf(error)));
    }
    // The header says so if the server has stopped.
    const style = await ask(game, `style?${new URLSearchParams({ component: components.value })}`).catch(() => null);
    if (style && waiting.size === 0 && revision !== replaced) show(/** @type {Style} */ (style));
  }
  isAsking = false;
}

const refresh = () => enqueue("", async () => {});

/** @param {string} control @param {string} value */
function choose(control, value) {
  const body = JSON.stringify({ component, control, value });
  enqueue(`${component} ${control}`, async () => {
    refusals.delete(control);
    setText(failure, "");
    await ask(game, "style", { method: "PUT", body }).catch((/** @type {Error} */ error) => refusals.set(control, sentenceOf(error)));
  });
}

/** @param {HTMLButtonElement} button @param {() => Promise<unknown>} request */
function onPress(button, request) {
  button.addEventListener("click", () => {
    // The click may itself have ended the typing of a first choice.
    if (button.ariaDisabled === "true" && !isAsking) return;
    enqueue(button.id, () => {
      setText(failure, "");
      return request().finally(() => refusals.clear());
    });
  });
}

/** @param {Style} style */
function noteOn(style) {
  if (style.obstacle) return style.obstacle;
  if (style.bare) return "Saving makes a game.yaml.";
  if (style.folder) return `This folder is now a game. From here on, name the folder and not the file: pnp build ${style.folder}`;
  return "Saving changes game.yaml.";
}

/** @param {Style} style */
function show(style) {
  if (panel.hidden && style.bare) panel.open = isWide();
  panel.hidden = style.components.length === 0;
  if (component !== style.component) refusals.clear();
  component = style.component;
  reconcile(components, style.components, String, (/** @type {string} */ id) => new Option(id, id));
  components.value = component;
  components.hidden = style.components.length < 2;
  reconcile(find("#style-groups", HTMLElement), style.groups, (/** @type {Group} */ group) => `${component} ${group.title}`, makeGroup, showGroup);
  find("#style-unsaved", HTMLElement).hidden = !style.unsaved;
  // With :has() in its place, each save would restyle every piece.
  document.body.classList.toggle("trying-style", style.unsaved);
  setText(find("#style-note", HTMLElement), noteOn(style));
  save.ariaDisabled = String(style.obstacle !== "" || !(style.unsaved || style.bare));
  reset.ariaDisabled = String(!style.unsaved);
}

/** @param {Group} group */
const makeGroup = (group) => make("div", { className: "style-group" }, make("h3", {}, group.title), make("ul"));

/** @param {HTMLElement} element @param {Group} group */
function showGroup(element, group) {
  reconcile(
    find("ul", HTMLElement, element),
    group.controls,
    (/** @type {Control} */ control) => control.id,
    (/** @type {Control} */ control) => makeControl(control, (value) => choose(control.id, value)),
    (/** @type {HTMLElement} */ row, /** @type {Control} */ control) => showControl(row, control, refusals.get(control.id) ?? ""),
  );
}

/** @param {import("./model.js").Game} shown */
export function showStyle(shown) {
  if (shown.revision === revision) return;
  ({ id: game, revision } = shown);
  refresh();
}

components.addEventListener("change", () => {
  document.getElementById(`component-${components.value}`)?.scrollIntoView();
  refresh();
});
onPress(save, async () => {
  const [refusal] = refusals.values();
  if (refusal) throw new Error(`${refusal} Nothing was saved.`);
  const saved = revision;
  await write(game, "style", {});
  replaced = saved;
});
onPress(reset, () => ask(game, "style", { method: "DELETE" }));
