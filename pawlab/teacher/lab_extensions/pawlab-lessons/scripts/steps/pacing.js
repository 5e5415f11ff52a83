// Does what the teacher of a live class asks, for as long as she can be heard.

import { notify, setPaused } from "./pacing_signs.js";

const OBEYED = "pawlab-call";
const KEPT = "Your work is just as you left it.";

/**
 * @typedef {import("./outline.js").Step} Step
 * @typedef {{lesson: string, title: string, path: string, step: string, name: string, later: string[]}} Target
 * @typedef {object} Pace
 * @property {string} [lesson] The one on this page.
 * @property {number} seconds How long this holds, unless it is heard again.
 * @property {boolean} is_paused
 * @property {Target | null} limit
 * @property {(Target & {id: string}) | null} call
 * @typedef {Pick<import("./view.js").StepView, "panel" | "steps" | "stepWith" | "go" | "show" | "limit"> & {step?: Step}} View
 */

/** The teacher's step. In an edition without it, that is the last before her later ones, or else none.
 * @type {(view: Pick<View, "steps" | "stepWith">, target: Target) => Step | undefined} */
export function stepFor(view, { step, later }) {
  const next = view.steps.findIndex(({ cells }) => cells.some((id) => later.includes(id)));
  return view.stepWith(step) ?? view.steps[next - 1];
}

export class Pacing {
  #view;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lease;
  #obeyed = "";
  /** @type {string | undefined} */
  #limit;
  /** @type {string | undefined} */
  #pausedAt;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    view.panel.disposed.connect(() => {
      clearTimeout(this.#lease);
      setPaused(this, false);
    });
  }

  /** @param {Pace | null} [pace] */
  hear(pace) {
    if (this.#view.panel.isDisposed) return;
    // The page counts for itself, since a kernel that is cut off or busy says nothing at all.
    clearTimeout(this.#lease);
    if (pace) this.#lease = setTimeout(() => this.hear(), 1000 * pace.seconds);
    this.#pause(Boolean(pace?.is_paused));
    this.#keepWithin(pace?.limit && pace.limit.lesson === pace.lesson ? stepFor(this.#view, pace.limit) : undefined);
    if (pace?.call && this.#isNew(pace.call.id)) this.#follow(pace.call, pace.call.lesson === pace.lesson);
  }

  /** @param {boolean} isPaused */
  #pause(isPaused) {
    const [{ step }, before] = [this.#view, this.#pausedAt];
    setPaused(this, isPaused);
    this.#pausedAt = isPaused ? (before ?? step?.id) : undefined;
    // The focus cannot go back to a step that the class has left meanwhile.
    if (!isPaused && step && before && before !== step.id) this.#view.go(step);
  }

  /** @param {Step} [step] */
  #keepWithin(step) {
    if (step?.id === this.#limit) return;
    const [view, before] = [this.#view, this.#view.step];
    this.#limit = step?.id;
    view.limit(step, "Your teacher will open the next step.");
    if (view.step?.id !== before?.id) notify(view.panel.node, `Your teacher has brought you back to this step. ${KEPT}`, { isBrief: true });
  }

  /** A call is obeyed once, even if the page is loaded again.
   * @param {string} id */
  #isNew(id) {
    const key = `${OBEYED} ${this.#view.panel.context.path}`;
    let last = this.#obeyed;
    this.#obeyed = id;
    try {
      last = sessionStorage.getItem(key) ?? last;
      sessionStorage.setItem(key, id);
    } catch {
      // A browser may deny storage.
    }
    return id !== last;
  }

  /** Nobody is taken out of their notebook: they are asked.
   * @type {(call: Target, isThisLesson: boolean) => void} */
  #follow(call, isThisLesson) {
    const view = this.#view;
    const step = isThisLesson && stepFor(view, call);
    if (step) {
      view.show(true);
      if (view.step !== step) view.go(step);
      notify(view.panel.node, `Your teacher has brought everyone here. ${KEPT}`, { isBrief: true });
    } else {
      const { context, node } = view.panel;
      const open = () => context.save().catch(console.error).then(() => location.assign(`?path=${encodeURIComponent(call.path)}`));
      const goThere = !isThisLesson && context.model.metadata.pawlab_site ? open : undefined;
      notify(node, `Your teacher asks everyone to go to “${call.name}” in the lesson “${call.title}”.`, { goThere });
    }
  }
}
