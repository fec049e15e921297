// @ts-check
/** @import { Game } from "./model.js" */
import { find } from "./elements.js";
import { gameURL } from "./model.js";
import { notice } from "./status.js";

const home = find("#home", HTMLButtonElement);
const proof = find("#proof", HTMLButtonElement);
const bar = find("#download", HTMLElement);

/** @type {AbortController | undefined} */
let making;

/** @param {"making" | "failed"} state @param {string} text */
function report(state, text) {
  notice("download", text);
  bar.classList.toggle("error", state === "failed");
  find("progress", HTMLProgressElement, bar).hidden = state !== "making";
  find("button", HTMLButtonElement, bar).textContent = state === "making" ? "Cancel" : "Dismiss";
}

/** @param {string} game @param {string} file @param {AbortSignal} signal */
async function save(game, file, signal) {
  const response = await fetch(`${gameURL(game)}/download/${file}`, { signal }).catch(() => {
    throw new Error("pnp serve has stopped");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: `${game}-${file}` });
  link.click();
  const longEnoughToSave = 60_000;
  setTimeout(() => URL.revokeObjectURL(link.href), longEnoughToSave);
}

/** @param {string} game @param {string} file @param {string} name */
async function download(game, file, name) {
  making?.abort();
  making = new AbortController();
  const { signal } = making;
  report("making", `Making the ${name}…`);
  try {
    await save(game, file, signal);
    notice("download", "");
  } catch (error) {
    if (!signal.aborted) report("failed", `The ${name} was not made: ${error instanceof Error ? error.message : error}`);
  }
}

/** @param {string} game */
export function offerDownloads(game) {
  // While it is disabled it still asks, as the answer says why.
  home.addEventListener("click", () => download(game, "home.pdf", "home PDF"));
  proof.addEventListener("click", () => download(game, "proof.pdf", "proof"));
  find("button", HTMLButtonElement, bar).addEventListener("click", () => {
    making?.abort();
    notice("download", "");
  });
}

/** @param {Game} game */
export function showDownloads(game) {
  home.ariaDisabled = String(!game.printsAtHome);
}
