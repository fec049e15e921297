import { byId, make, plural, reconcile, setText } from "./dom.js";
import { showFindings } from "./findings.js";
import { matches, pickOut, pictureQuery, pictureURL, showGallery } from "./gallery.js";
import { showRules } from "./rules.js";

const mostErrorsPinned = 3;

let game = {};
let gameID = new URLSearchParams(location.search).get("game");
let chosenRule = "";
let closeupKey = "";
let changedCount = 0;

const gameURL = () => `games/${encodeURIComponent(gameID)}`;
const shownPieces = (view) => (game.components ?? []).flatMap((c) => c.pieces).filter((piece) => matches(piece, view));

function currentView() {
  const view = { rule: chosenRule, vision: byId("vision").value, zoom: byId("zoom").valueAsNumber / 100 };
  for (const name of ["backs", "trim", "safe", "fold"]) view[name] = byId(name).checked;
  view.search = byId("search").value.trim().toLowerCase().replace(/\s+/g, " ");
  view.ruleSearch = byId("rule-search").value.trim().toLowerCase();
  view.pictureQuery = pictureQuery(view);
  return view;
}

function tryConstants(set) {
  fetch(`${gameURL()}/set`, { method: "PUT", body: JSON.stringify(set) });
}

const ruleActions = {
  choose(name) {
    chosenRule = chosenRule === name ? "" : name;
    render();
  },
  set(name, value) {
    game.set = { ...game.set, [name]: value };
    if (value === "") delete game.set[name];
    tryConstants(game.set);
  },
};

function notice(id, text) {
  byId(id).hidden = !text;
  setText(byId(id).firstElementChild, text);
}

function showStatus(view) {
  const findings = game.findings ?? [];
  const errors = findings.filter((f) => f.severity === "error");
  const warnings = findings.filter((f) => f.severity === "warning" && f.code !== "draft");
  const parts = [errors.length && plural(errors.length, "error"), warnings.length && plural(warnings.length, "warning")].filter(Boolean);
  if (!parts.length) parts.push(game.checked ? "No faults" : game.components ? "Checking…" : "Laying out…");
  if (changedCount) parts.push(`${plural(changedCount, "piece")} changed`);
  byId("status").className = errors.length ? "error" : warnings.length ? "warning" : "good";
  setText(byId("status"), parts.join(" · "));

  // The first errors stay in sight; the rest, and warnings of no one piece, head the gallery.
  const pieces = new Set((game.components ?? []).flatMap((c) => c.pieces.map((p) => p.id)));
  const pinned = errors.slice(0, mostErrorsPinned);
  showFindings(byId("errors"), pinned);
  showFindings(byId("findings"), findings.filter((f) => !pinned.includes(f) && !pieces.has(f.piece)));

  const tried = Object.entries(game.set ?? {}).map(([name, value]) => `${name} = ${value}`).join(", ");
  notice("trying", tried && `Trying ${tried}.`);
  const filters = [view.rule && `depending on ${view.rule}`, view.search && `with “${view.search}”`].filter(Boolean).join(" and ");
  notice("filter", filters && `${plural(shownPieces(view).length, "piece")} ${filters}.`);
  byId("home").ariaDisabled = String(errors.length > 0);
}

function showCloseup(view) {
  const piece = shownPieces(view).find((p) => p.key === closeupKey);
  if (!piece) return byId("closeup").close();
  setText(byId("closeup").querySelector("strong"), piece.id);
  reconcile(byId("closeup").querySelector(".sides"), piece.sides, (side) => side.name, () => make("img"), (image, side) => {
    Object.assign(image, { src: pictureURL(game, side, view), alt: side.name === "face" ? piece.text : "Its back" });
  });
}

function openCloseup(key) {
  closeupKey = key;
  byId("closeup").showModal();
  showCloseup(currentView());
}

function render() {
  const view = currentView();
  document.title = `${game.title} · pnp`;
  setText(byId("title"), game.title);
  setText(byId("percent"), `${byId("zoom").value}%`);
  byId("home").href = `${gameURL()}/download/home.pdf`;
  byId("proof").href = `${gameURL()}/download/proof.pdf`;
  const changed = showGallery(game, view, openCloseup);
  if (changed.size) {
    changedCount = changed.size;
    pickOut(changed);
  }
  showRules(game, view, ruleActions);
  showStatus(view);
  if (byId("closeup").open) showCloseup(view);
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
      game = await (await fetch(gameURL())).json();
      render();
    }
  } finally {
    loading = false;
  }
}

function onKey(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (byId("closeup").open && step) {
    const pieces = shownPieces(currentView());
    closeupKey = pieces.at((pieces.findIndex((p) => p.key === closeupKey) + step) % pieces.length).key;
    showCloseup(currentView());
  } else if (event.key === "/" && !event.target.matches("input")) {
    event.preventDefault();
    byId("search").focus();
  }
}

async function start() {
  const games = await (await fetch("games")).json();
  if (!games.some((g) => g.id === gameID)) gameID = games[0].id;
  byId("game").append(...games.map((g) => make("option", { value: g.id, selected: g.id === gameID }, g.id)));
  byId("game").hidden = games.length < 2;
  byId("game").addEventListener("change", (event) => location.assign(`?${new URLSearchParams({ game: event.target.value })}`));
  byId("panel").open = matchMedia("(min-width: 800px)").matches;

  for (const id of ["search", "rule-search", "backs", "trim", "safe", "fold", "vision", "zoom"]) byId(id).addEventListener("input", render);
  byId("actual").addEventListener("click", () => { byId("zoom").value = 100; render(); });
  byId("trying").lastElementChild.addEventListener("click", () => tryConstants({}));
  byId("filter").lastElementChild.addEventListener("click", () => { byId("search").value = chosenRule = ""; render(); });
  byId("home").addEventListener("click", (event) => event.target.ariaDisabled === "true" && event.preventDefault());
  document.addEventListener("keydown", onKey);

  const events = new EventSource("events");
  events.onmessage = load;
  events.onerror = () => Object.assign(byId("status"), { className: "error", textContent: "pnp serve has stopped" });
}

start();
