// What this browser remembers, since it is wanted before there is a Python to read the workbook.

/**
 * @typedef {object} Visit
 * @property {string} step The id of the one that was left.
 * @property {number} time Of the learner's own last move.
 * @property {string[]} seen
 * @property {string[]} asked The steps about which Next has asked already.
 * @property {string} work Whose work, and which try, these are about.
 * @property {Record<string, string>} running The learner's code that has not finished, by its cell.
 * @property {string[]} trusted Code that may run by itself, whoever wrote it.
 */

const VERSION = 1;
/** @type {Visit} */
const FIRST_VISIT = { step: "", time: 0, seen: [], asked: [], work: "", running: {}, trusted: [] };

export class Memory {
  #viewKey;
  #visitKey;

  /** A site names the learner whose page it is. Elsewhere that is not known so early.
   * @param {string} notebook
   * @param {string} learner
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage */
  constructor(notebook, learner, storage = () => localStorage) {
    this.storage = storage;
    this.#viewKey = `pawlab view ${learner}`;
    this.#visitKey = `pawlab step ${learner} ${notebook}`;
    const stored = this.#attempt(() => JSON.parse(storage().getItem(this.#visitKey) ?? ""));
    /** Whether this notebook has been shown in steps here before. */
    this.isKnown = stored?.version === VERSION;
    /** @type {Visit} */
    this.visit = { ...FIRST_VISIT, ...(this.isKnown && stored) };
  }

  /** A browser may refuse to keep anything.
   * @type {<T>(action: () => T) => T | undefined} */
  #attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  get prefersNotebook() {
    return this.#attempt(() => this.storage().getItem(this.#viewKey)) === "notebook";
  }

  set prefersNotebook(prefers) {
    this.#attempt(() => this.storage().setItem(this.#viewKey, prefers ? "notebook" : "steps"));
  }

  /** @param {string} step */
  see(step) {
    this.keep({ seen: [...new Set([...this.visit.seen, step])] });
  }

  /** The kernel has said whose work is open. The later of two places counts.
   * @param {string} work
   * @param {{step: string, seen: string[], time: number} | null} place As the workbook has it.
   * @param {string[]} moves Those made while Python was starting. */
  takeUp(work, place, moves) {
    const isAnothers = this.visit.work && this.visit.work !== work;
    if (isAnothers) this.keep({ asked: [], seen: moves, ...(!moves.length && { step: "", time: 0 }) });
    if (place && place.time >= this.visit.time) this.keep({ step: place.step, time: place.time });
    this.keep({ work, seen: [...new Set([...this.visit.seen, ...(place?.seen ?? [])])] });
  }

  /** @param {Partial<Visit>} changes */
  keep(changes) {
    Object.assign(this.visit, changes);
    this.#attempt(() => this.storage().setItem(this.#visitKey, JSON.stringify({ ...this.visit, version: VERSION })));
  }
}
