// @ts-check
// The page's one way to change a game's files.
import { gameURL } from "./model.js";

/** @typedef {{token: string, undo: string}} Writing The token is empty in a read-only preview; undo describes the last write. */

/** A request that the server turned down. */
export class Refusal extends Error {
  /** @param {string} message @param {boolean} changed Whether it was because a file has changed. */
  constructor(message, changed) {
    super(message);
    this.changed = changed;
  }
}

/**
 * Asks the server for JSON.
 * @param {string} game
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<unknown>}
 */
export async function ask(game, path, options) {
  const response = await fetch(`${gameURL(game)}/${path}`, options).catch(() => {
    throw new Refusal("pnp serve has stopped, so nothing was written", false);
  });
  if (!response.ok) throw new Refusal((await response.text()).trim(), response.status === 409);
  return response.json();
}

/** @param {string} game */
export const writingOf = async (game) => /** @type {Writing} */ (await ask(game, "writing"));

/** Words a failure as a sentence, unless it starts with a file's name. @param {unknown} error */
export function sentenceOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(/^[a-z]+(?= )/, (word) => (word === "pnp" ? word : word[0].toUpperCase() + word.slice(1))).replace(/\.?$/, ".");
}

/**
 * Posts to a route that writes, and tells the document with a "written" event. It throws a Refusal if nothing was written.
 * @param {string} game
 * @param {string} path
 * @param {object} request
 */
export async function write(game, path, request) {
  const headers = { "Pnp-Token": (await writingOf(game)).token };
  const detail = /** @type {Writing} */ (await ask(game, path, { method: "POST", headers, body: JSON.stringify(request) }));
  document.dispatchEvent(new CustomEvent("written", { detail: { ...detail, path } }));
}
