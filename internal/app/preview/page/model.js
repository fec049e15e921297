// @ts-check
// What the server says of a game (see view.go), and what the page's controls ask for.

/** @typedef {{name: string, picture: string, rules: string[] | null}} Side */
/** @typedef {{panels: string, width: number, height: number}} Folded A box seen from a corner. */
/**
 * @typedef {object} Piece
 * @property {string} key
 * @property {string} name
 * @property {string} source
 * @property {number} quantity
 * @property {boolean} draft
 * @property {string} text
 * @property {Side[]} sides
 * @property {Folded[]} [folded]
 * @property {boolean} stale
 */
/** @typedef {{unit: string, about: string, width: number, height: number, bleed: number, pieces: Piece[]}} Edition Lengths are in points. */
/** @typedef {{id: string, book: boolean, home: Edition, order: Edition | null}} Component */
/**
 * @typedef {object} Finding
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} message
 * @property {string} [hint]
 * @property {boolean} [unread] It kept the game from being opened.
 * @property {string} file
 * @property {number} line
 * @property {number} column
 * @property {string} excerpt
 * @property {string} key That of its piece, or empty.
 * @property {{choices: string[], word: string}} [fix]
 */
/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {Component[] | null} components
 * @property {Finding[] | null} findings
 * @property {Record<string, string> | null} set
 * @property {boolean} checked
 * @property {number} revision
 * @property {number} stamp
 * @property {boolean} printsAtHome
 * @property {string} refused
 */
/** @typedef {"home" | "order"} Version */
/** @typedef {{version: Version, search: string, rule: string, trim: boolean, pictureQuery: string}} View */
/** @typedef {Edition & {id: string, book: boolean, matches: Piece[]}} Shown One version of a component, and those of its pieces that are asked for. */

/** Where the server answers about a game. @param {string} id */
export const gameURL = (id) => `games/${encodeURIComponent(id)}`;

/** @param {Component} component @param {Version} version */
export const editionOf = (component, version) => component[version] ?? component.home;

/** @typedef {{name: string, url: string, alt: string, picture?: string, corner?: Folded}} Picture A side has a picture, and a folded box a corner. */

/** A piece's sides, and then its folded views. @param {Game} game @param {Piece} piece @param {View} view @returns {Picture[]} */
export function picturesOf(game, piece, view) {
  const urlOf = (/** @type {string} */ picture) => `${gameURL(game.id)}/pictures/${picture}?${view.pictureQuery}`;
  return [
    ...piece.sides.map(({ name, picture }) => ({ name, picture, url: urlOf(picture), alt: name === "face" ? `${piece.name}: ${piece.text}` : "Its back" })),
    ...(piece.folded ?? []).map((corner, n) => ({ name: `corner ${n}`, corner, url: `${urlOf(piece.sides[0].picture)}&corner=${n}`, alt: `Folded: ${corner.panels}` })),
  ];
}

/**
 * Returns the size of a component's pictures, which have their bleed while the trim line is on.
 * @param {Edition} edition @param {View} view
 */
export function pictureSize(edition, view) {
  const bleed = view.trim ? 2 * edition.bleed : 0;
  return { width: edition.width + bleed, height: edition.height + bleed };
}

/** A draft is tagged as one, which says all that its finding would. @param {Finding} finding */
export const isListed = (finding) => finding.code !== "draft";
