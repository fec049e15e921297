// @ts-check
// After its first view of a game, the page is sent only what differs; see update.go.
/** @import { Component, Edition, Finding, Game, Piece } from "./model.js" */

/** @template T @typedef {{head: number, middle: T[], tail: number}} Splice */
/** @typedef {Omit<Edition, "pieces"> & {pieces: Splice<Piece>}} EditionUpdate */
/** @typedef {Omit<Component, "home" | "order"> & {home: EditionUpdate, order: EditionUpdate | null}} ComponentUpdate */
/** @typedef {Omit<Game, "components" | "findings"> & {since: number, components: ComponentUpdate[], findings: Splice<Finding>}} Update */

/** @template T @param {T[]} old @param {Splice<T>} splice */
const spliced = (old, { head, middle, tail }) => [...old.slice(0, head), ...middle, ...old.slice(old.length - tail)];

/** @param {Edition | null | undefined} old @param {EditionUpdate} update @returns {Edition} */
const edition = (old, update) => ({ ...update, pieces: spliced(old?.pieces ?? [], update.pieces) });

/** Returns the game that the server's answer describes. @param {Game | undefined} old @param {Game | Update} answer @returns {Game} */
export function updated(old, answer) {
  if (!("since" in answer)) return answer;
  const earlier = new Map(old?.components?.map((c) => [c.id, c]));
  const components = answer.components.map((c) => (
    { ...c, home: edition(earlier.get(c.id)?.home, c.home), order: c.order && edition(earlier.get(c.id)?.order, c.order) }));
  return { ...answer, components, findings: spliced(old?.findings ?? [], answer.findings) };
}
