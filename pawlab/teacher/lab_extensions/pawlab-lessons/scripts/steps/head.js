// What stands above a step: where and who the learner is, and anything that leads to another step.

import { button, element, setText } from "./elements.js";
import { quotedIn } from "./reading.js";

/** @import { Step } from "./outline.js" */
/** @import { StepView } from "./view.js" */
/** @typedef {{text: string, label: string, act: () => unknown, isProblem?: boolean}} Notice */

const LIST = new Intl.ListFormat("en");
const UNKNOWN = "This step needs code that is not pawlab's own. Run it only if you trust whoever gave you this notebook.";

export class Head {
  #said = "";

  /** @param {StepView} view */
  constructor(view) {
    this.view = view;
    /** It takes the focus as a step opens. */
    this.title = Object.assign(element("p", "pawlab-step-title"), { tabIndex: -1 });
    this.learner = button("pawlab-link", "", () => this.#goToStart());
    this.notices = Object.assign(element("div", "pawlab-step-notices"), { role: "status" });
    this.node = element("div", "pawlab-step-head", this.title, this.learner, this.notices);
  }

  /** Whoever is not that learner must not move the learner's place. */
  #goToStart() {
    const { view } = this;
    view.go(view.stepWith(view.start?.model.id ?? "") ?? view.steps[0], { isOwnMove: false });
  }

  draw() {
    const { steps, step, progress, standing } = this.view;
    const peers = steps.filter(({ isFurther }) => isFurther === step.isFurther);
    const where = `${step.isFurther ? "Going further," : "Step"} ${peers.indexOf(step) + 1} of ${peers.length}`;
    const title = `${where}: ${progress.nameOf(step)}`;
    if (this.title.textContent !== title) this.title.replaceChildren(where, element("span", "pawlab-unseen", title.slice(where.length)));
    this.learner.hidden = !standing.work || step.card === "start";
    setText(this.learner, standing.learner ? `Not ${standing.learner}?` : "Give your name");
    const notices = this.#notices();
    const said = JSON.stringify([step.id, notices]);
    if (said === this.#said) return;
    this.#said = said;
    /** @param {Notice} notice */
    const box = ({ text, label, act, isProblem }) => element("div", isProblem ? "pawlab-step-problem" : "", element("span", "", text), button("pawlab-pill", label, act));
    this.notices.replaceChildren(...notices.map(box));
  }

  /** @returns {Notice[]} */
  #notices() {
    const { view } = this;
    const { step, progress, standing, sentFrom } = view;
    /** @type {(goal: Step) => string} */
    const called = (goal) => `“${progress.nameOf(goal)}”`;
    const cells = view.codeCells.filter(({ model }) => step.cells.includes(model.id));
    const cause = step.cells.map((id) => standing.blocked[id]).find((id) => id && !step.cells.includes(id));
    const [broken, left] = [view.stepWith(cause ?? ""), step.card === "start" && !view.hasMoved && view.stepWith(standing.place?.step ?? "")];
    const awaited = progress.awaitedBy(step, cells.flatMap(({ model }) => quotedIn(model.sharedModel.source)));
    /** @type {(Notice | false | "" | undefined)[]} */
    const notices = [
      standing.is_unknown && { text: UNKNOWN, label: "I trust it", act: () => (view.trust(), view.runner.catchUp()), isProblem: true },
      broken && { text: `This step needs some code in ${called(broken)}, which did not finish.`, label: "Go to the error", act: () => view.go(broken, { to: cause, from: step }), isProblem: true },
      step.card !== "start" && standing.attention && { text: standing.attention, label: "Have a look", act: () => this.#goToStart() },
      left && left !== step && { text: `You were at ${called(left)}.`, label: "Go on from there", act: () => view.go(left) },
      sentFrom && { text: `You came here from ${called(sentFrom)}.`, label: "Return", act: () => view.go(sentFrom) },
      awaited[0] && { text: `Part of this step waits for ${LIST.format(awaited.map(({ title }) => `“${title}”`))}.`, label: "Go back and answer", act: () => view.go(awaited[0].step, { from: step }) },
    ];
    return notices.filter((one) => typeof one === "object");
  }
}
