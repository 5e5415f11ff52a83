// The list of steps: their names, which are done, and where the learner is.

import { button, element, setText } from "./elements.js";

/** @import { StepView } from "./view.js" */

const STATES = { new: "not begun", seen: "visited", open: "not finished", done: "done", error: "has an error" };
const SIGNS = { new: "", seen: "", open: "", done: "✓", error: "!" };

export class Rail {
  /** @param {StepView} view */
  constructor(view) {
    this.view = view;
    this.list = element("ol", "");
    this.whole = button("pawlab-whole", "", () => view.choose(false));
    this.whole.append(element("span", "pawlab-dot", "≡"), element("span", "pawlab-step-name", "Whole notebook"));
    this.whole.ariaLabel = this.whole.title = "Whole notebook";
    this.node = element("nav", "pawlab-rail", this.list, this.whole);
    this.node.ariaLabel = "Steps";
    /** Where there is no room for the rail, this brings it out. */
    this.opener = button("pawlab-pill pawlab-rail-opener", "Steps", () => this.open(!this.node.classList.contains("pawlab-open")));
    this.opener.ariaExpanded = "false";
    this.node.addEventListener("keydown", ({ key }) => key === "Escape" && (this.open(false), this.opener.focus()));
    view.panel.content.node.addEventListener("pointerdown", () => this.open(false));
  }

  /** @param {boolean} isOpen */
  open(isOpen) {
    this.node.classList.toggle("pawlab-open", isOpen);
    this.opener.ariaExpanded = String(isOpen);
    if (isOpen) /** @type {HTMLElement | null} */ (this.list.querySelector("[aria-current]"))?.focus();
  }

  draw() {
    const { view, list } = this;
    const { steps, step: here, progress } = view;
    // Going further is one line, until the learner does.
    const firstFurther = steps.findIndex(({ isFurther }) => isFurther);
    const shown = firstFurther < 0 || here.isFurther ? steps : steps.slice(0, firstFurther + 1);
    while (list.children.length > shown.length) list.lastElementChild?.remove();
    shown.forEach((step, place) => {
      const line = /** @type {HTMLButtonElement} */ ((list.children[place] ?? this.#addLine(place)).firstElementChild);
      const [name, state] = [place === firstFurther ? "Going further" : progress.nameOf(step), progress.stateOf(step)];
      setText(line.children[0], SIGNS[state] || (step.isFurther ? "+" : String(place + 1)));
      setText(line.children[1], name);
      line.parentElement?.classList.toggle("pawlab-further", place === firstFurther);
      line.dataset.state = state;
      line.title = name;
      line.ariaLabel = `${place + 1}. ${name}, ${STATES[state]}`;
      line.ariaCurrent = step === here ? "step" : null;
      line.disabled = !view.mayGoTo(step);
    });
    this.whole.disabled = Boolean(view.limited);
  }

  /** @param {number} place */
  #addLine(place) {
    const line = button("", "", () => this.view.askAndGo(this.view.steps[place]));
    line.append(element("span", "pawlab-dot"), element("span", "pawlab-step-name"));
    return this.list.appendChild(element("li", "", line));
  }
}
