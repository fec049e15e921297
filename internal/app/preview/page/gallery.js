import { byId, make, reconcile, setText } from "./dom.js";
import { showFindings } from "./findings.js";

const pixelsPerPoint = 96 / 72;
// Below actual size, a token is still shown at least this wide, in points.
const smallestShown = 64;

export function pictureQuery(view) {
  const query = new URLSearchParams(["trim", "safe", "fold"].filter((guide) => view[guide]).map((guide) => [guide, ""]));
  if (view.vision) query.set("vision", view.vision);
  return String(query);
}

export const pictureURL = (game, side, view) => `games/${encodeURIComponent(game.id)}/pictures/${side.picture}?${view.pictureQuery}`;

export function matches(piece, view) {
  const found = !view.search || `${piece.name} ${piece.text}`.toLowerCase().replace(/\s+/g, " ").includes(view.search);
  return found && (!view.rule || piece.sides.some((side) => side.rules?.includes(view.rule)));
}

const inSight = new WeakSet();
const sight = new IntersectionObserver((entries) => entries.forEach((e) => e.isIntersecting ? inSight.add(e.target) : inSight.delete(e.target)));

function createPiece(open) {
  const sides = make("button", { type: "button", className: "sides" });
  const caption = make("figcaption", {}, make("strong"), make("span", { className: "tag" }), make("span", { className: "source" }));
  const figure = make("figure", {}, sides, caption, make("ul", { className: "findings" }));
  sides.addEventListener("click", () => open(figure.dataset.key));
  sight.observe(figure);
  return figure;
}

// What each figure shows. Writing even the same values to a large deck's figures has the browser restyle them all.
const showing = new WeakMap();

function updatePiece(figure, piece, game, view, findings) {
  const shown = piece.sides.filter((side) => side.name === "face" || view.backs && view.firstWithBack.get(side.picture) === piece);
  const hidden = !matches(piece, view);
  // A draft is tagged as one, which says all that its finding would.
  const own = (findings.get(piece.id) ?? []).filter((f) => f.code !== "draft");
  const state = JSON.stringify([piece, shown.length, view.pictureQuery, hidden, own]);
  if (showing.get(figure) === state) return;
  showing.set(figure, state);

  const [sides, caption, list] = figure.children;
  reconcile(sides, shown, (side) => side.name, () => make("img", { decoding: "async" }), (image, side) => {
    const url = pictureURL(game, side, view);
    // A lazy picture is not asked for until the page has been laid out again.
    if (image.getAttribute("src") !== url) Object.assign(image, { loading: inSight.has(figure) ? "eager" : "lazy", src: url });
    image.alt = side.name === "face" ? `${piece.name}: ${piece.text}` : "Its back";
  });
  const look = piece.sides.map((side) => side.picture).join();
  if (view.changed.compare && figure.dataset.look !== look) view.changed.keys.add(piece.key);
  figure.dataset.look = look;
  figure.classList.toggle("stale", piece.stale);
  figure.hidden = hidden;
  const tags = [piece.quantity !== 1 && `× ${piece.quantity}`, piece.draft && "draft", piece.stale && "last good picture"];
  [piece.name, tags.filter(Boolean).join(" · "), piece.source].forEach((text, i) => setText(caption.children[i], text));
  showFindings(list, own);
}

function createSection() {
  return make("section", {}, make("h2", {}, make("span"), make("small")), make("div", { className: "pieces" }));
}

// Returns the keys of the pieces whose pictures differ from those that were showing.
export function showGallery(game, view, open) {
  const components = game.components ?? [];
  const findings = Map.groupBy(game.findings ?? [], (f) => f.piece);
  const changed = { compare: byId("components").children.length > 0, keys: new Set() };
  reconcile(byId("components"), components, (c) => c.id, createSection, (section, c) => {
    const [heading, pieces] = section.children;
    section.id = `component-${c.id}`;
    [c.id, c.about].forEach((text, i) => setText(heading.children[i], text));
    const bleed = view.trim ? 2 * c.bleed : 0;
    const scale = Math.max(view.zoom, view.zoom < 1 ? smallestShown / Math.max(c.width, c.height) : 0);
    pieces.style.setProperty("--width", `${(c.width + bleed) * scale * pixelsPerPoint}px`);
    pieces.style.setProperty("--ratio", (c.width + bleed) / (c.height + bleed));
    pieces.classList.toggle("spreads", c.book && !view.search && !view.rule);
    pieces.classList.toggle("exact", view.zoom >= 1);
    // A back that several pieces share is shown once, beside the first of them.
    const firstWithBack = new Map(c.pieces.filter((p) => matches(p, view)).reverse().map((p) => [p.sides[1]?.picture, p]));
    const shown = { ...view, changed, firstWithBack };
    reconcile(pieces, c.pieces, (p) => p.key, () => createPiece(open), (figure, p) => updatePiece(figure, p, game, shown, findings));
    section.hidden = [...pieces.children].every((figure) => figure.hidden);
  });
  reconcile(byId("contents"), components, (c) => c.id,
    (c) => make("li", {}, make("a", { href: `#component-${c.id}` }, make("span", {}, c.id), make("small"))),
    (item, c) => setText(item.querySelector("small"), String(c.pieces.filter((p) => matches(p, view)).length)));
  return changed.keys;
}

export function pickOut(keys) {
  for (const figure of document.querySelectorAll("figure")) figure.classList.toggle("changed", keys.has(figure.dataset.key));
}
