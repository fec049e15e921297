import { changesSince } from "./changes.js";
import { closeupKey, openCloseup, showCloseup } from "./closeup.js";
import { byId, make, reconcile, setText } from "./dom.js";
import { offerDownloads, showDownloads } from "./downloads.js";
import { followWrites } from "./editor-undo.js";
import { isShortcut, isWide } from "./elements.js";
import { pictureQuery, showGallery } from "./gallery.js";
import { gameURL } from "./model.js";
import { followNews } from "./news.js";
import { goTo, keepingPlace, measureBars, recall, remember } from "./place.js";
import { showRules } from "./rules.js";
import { select } from "./search.js";
import { setTrouble, showStatus } from "./status.js";
import { showStepper } from "./stepper.js";
import { showStyle } from "./style-panel.js";
import { updated } from "./update.js";

let game;
// The game as it was before the last save or tried value.
let before;
let gameID = new URLSearchParams(location.search).get("game");
let chosenRule = "";
// What this tab showed before it was reloaded, until there are pieces to show it with.
let memory;
let galleryWidth = 0;

function currentView() {
  const view = { rule: chosenRule, vision: byId("vision").value, zoom: byId("zoom").valueAsNumber / 100, room: galleryWidth };
  for (const name of ["backs", "trim", "safe", "fold"]) view[name] = byId(name).checked;
  view.version = byId("ordered").checked ? "order" : "home";
  view.search = byId("search").value.trim();
  view.ruleSearch = byId("rule-search").value.trim().toLowerCase();
  view.pictureQuery = pictureQuery(view);
  return view;
}

// Each waits for the last, so that they arrive in the order that they were typed.
let trying = Promise.resolve();
function tryConstants(set) {
  game.set = set;
  trying = trying.then(() => fetch(`${gameURL(gameID)}/set`, { method: "PUT", body: JSON.stringify(set) })).catch(showStopped);
}

const ruleActions = {
  choose(name) {
    chosenRule = chosenRule === name ? "" : name;
    render();
  },
  set(name, value) {
    const set = { ...game.set, [name]: value };
    if (value === "") delete set[name];
    tryConstants(set);
  },
};

function showStopped() {
  setTrouble("pnp serve has stopped");
}

function render() {
  if (!game) return;
  const view = currentView();
  const components = select(game, view);
  const changes = changesSince(before, game, view.version);
  document.title = `${game.title} · pnp`;
  setText(byId("title"), game.title);
  setText(byId("percent"), `${byId("zoom").value}%`);
  showGallery(game, components, { ...view, changed: changes.changed }, openCloseup);
  showStatus(game, components, view, changes);
  showRules(game, view, ruleActions);
  showDownloads(game);
  showStepper();
  showStyle(game);
  showCloseup(game, components, view);
}

// The best matches come first, so a search starts from the top.
function search() {
  render();
  if (byId("gallery").getBoundingClientRect().top < 0) scrollTo(0, 0);
}

async function listGames() {
  const games = await (await fetch("games")).json();
  reconcile(byId("game"), games, (g) => g.id, (g) => make("option", { value: g.id, selected: g.id === gameID }, g.id));
  byId("game").hidden = !games.some((g) => g.id !== gameID);
  return games;
}

async function loadGame() {
  const response = await fetch(`${gameURL(gameID)}?since=${game?.stamp ?? ""}`);
  if (!response.ok) return setTrouble(`${gameID} is no longer there`);
  const next = updated(game, await response.json());
  if (next.revision !== game?.revision) before = game;
  game = next;
  setTrouble("");
  render();
  if (memory && game.components) {
    goTo(memory.place);
    if (memory.closeup) openCloseup(memory.closeup);
    memory = undefined;
  }
}

// One request at a time, and one more if news came meanwhile, so that an old answer never replaces a newer.
let loading = false;
let outdated = false;
async function load() {
  outdated = true;
  if (loading) return;
  loading = true;
  try {
    while (outdated) {
      outdated = false;
      await loadGame();
      await listGames();
    }
  } finally {
    loading = false;
  }
}

function onKey(event) {
  if (event.key === "/" && isShortcut(event)) {
    event.preventDefault();
    byId("search").focus();
  }
}

async function start() {
  const games = await listGames();
  if (!games.some((g) => g.id === gameID)) gameID = games[0].id;
  byId("game").hidden = games.length < 2;
  byId("game").addEventListener("change", (event) => location.assign(`?${new URLSearchParams({ game: event.target.value })}`));
  byId("panel").open = isWide();
  memory = recall(gameID);
  chosenRule = memory?.rule ?? "";
  addEventListener("pagehide", () => memory || remember(gameID, chosenRule, closeupKey()));

  for (const id of ["at-home", "ordered", "backs", "trim", "safe", "fold", "vision", "zoom"]) byId(id).addEventListener("input", () => keepingPlace(render));
  byId("search").addEventListener("input", search);
  byId("rule-search").addEventListener("input", render);
  byId("actual").addEventListener("click", () => { byId("zoom").value = 100; keepingPlace(render); });
  byId("reset").addEventListener("click", () => tryConstants({}));
  byId("filter").lastElementChild.addEventListener("click", () => { byId("search").value = chosenRule = ""; keepingPlace(render); });
  document.addEventListener("keydown", onKey);
  offerDownloads(gameID);
  followWrites(gameID);
  measureBars();
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === galleryWidth) return;
    galleryWidth = contentRect.width;
    requestAnimationFrame(render);
  }).observe(byId("components"));
  galleryWidth = byId("components").getBoundingClientRect().width;

  followNews(() => load().catch((error) => { showStopped(); throw error; }), showStopped);
}

start();
