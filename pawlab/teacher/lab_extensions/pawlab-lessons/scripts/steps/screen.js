// Puts one step of a notebook on screen, with the rail and the bars round it, or takes them away.

import { MarkdownCell, ToolbarButton } from "../jupyter.js";
import { CodeBox } from "./code_box.js";
import { Foot } from "./foot.js";
import { Head } from "./head.js";
import { Rail } from "./rail.js";

/** @import { CodeCell } from "@jupyterlab/cells" */
/** @import { Widget } from "@lumino/widgets" */
/** @import { StepView } from "./view.js" */

const MARGIN = 12;
const ROOM_FOR_THE_RAIL = 1240;
// An output takes this long to find its height, as its widgets are drawn.
const SETTLING = 1500;

export class Screen {
  /** @type {WeakMap<CodeCell, CodeBox>} */
  #boxes = new WeakMap();
  /** @type {AbortController | undefined} */
  #following;
  #usualConfig;
  #boardTimer = 0;

  /** @param {StepView} view */
  constructor(view) {
    this.view = view;
    const { panel } = view;
    this.notebook = panel.content;
    this.#usualConfig = this.notebook.notebookConfig;
    this.rail = new Rail(view);
    this.head = new Head(view);
    this.foot = new Foot(view, this.rail.opener);
    panel.toolbar.insertItem(0, "pawlab-steps", new ToolbarButton({ label: "Step view", className: "pawlab-to-steps", tooltip: "Show one step at a time", onClick: () => view.choose(true) }));
    panel.node.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && this.#showReplyTo(target));
    panel.node.addEventListener("keyup", ({ key, target }) => key === "Enter" && this.#showReplyTo(target));
    // A board arrives some time after its cell has run.
    const sizes = new ResizeObserver(() => view.isOn && (this.#layOut(), this.foot.drawMore()));
    for (const node of [this.notebook.viewportNode, this.#scroller]) sizes.observe(node);
    panel.disposed.connect(() => sizes.disconnect());
  }

  get #scroller() {
    return this.notebook.outerNode;
  }

  /** @param {CodeCell} cell */
  boxOf(cell) {
    const box = this.#boxes.get(cell) ?? new CodeBox(this.view, cell);
    this.#boxes.set(cell, box);
    return box;
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    const { panel, app, codeCells } = this.view;
    const shell = /** @type {{menu?: Widget, collapseLeft?: () => void}} */ (app.shell);
    panel.toggleClass("pawlab-steps", isOn);
    panel.toolbar.setHidden(isOn);
    this.notebook.viewportNode.role = isOn ? "group" : "feed";
    // Only a page that is one notebook has this menu. JupyterLab's is for its other tabs too.
    shell.menu?.setHidden(isOn);
    // A cell out of sight must stay in the page, or its live code would stop.
    const usual = this.#usualConfig;
    this.notebook.notebookConfig = isOn && usual.windowingMode === "full" ? { ...usual, windowingMode: "none" } : usual;
    for (const cell of this.notebook.widgets) if (cell.model.type === "raw") cell.ready.then(() => cell.editor?.setOption("readOnly", isOn));
    if (isOn) {
      panel.node.prepend(this.rail.node);
      panel.node.append(this.foot.node);
      this.#scroller.prepend(this.head.node);
      for (const cell of this.notebook.widgets) if (cell instanceof MarkdownCell) cell.rendered = true;
      if (panel.isVisible && panel.node.clientWidth < ROOM_FOR_THE_RAIL) shell.collapseLeft?.();
      return;
    }
    for (const { node } of [this.rail, this.foot, this.head]) node.remove();
    for (const cell of codeCells) this.#boxes.get(cell)?.putBack();
    this.notebook.activeCellIndex = this.notebook.widgets.findIndex(({ model }) => model.id === this.view.step.id);
    this.notebook.activate();
    requestAnimationFrame(() => this.notebook.scrollToItem(this.notebook.activeCellIndex, "start"));
  }

  draw() {
    const { step, progress, runner, panel, standing } = this.view;
    for (const cell of this.notebook.widgets) {
      const cause = standing.blocked[cell.model.id];
      cell.toggleClass("pawlab-here", step.cells.includes(cell.model.id));
      cell.toggleClass("pawlab-blocked", Boolean(cause) && !step.cells.includes(cause));
    }
    const code = this.view.codeCells.filter(({ model }) => step.cells.includes(model.id));
    code.forEach((cell, place) => this.boxOf(cell).draw(`Code ${code.length > 1 ? `${place + 1} ` : ""}of ${progress.nameOf(step)}`));
    for (const part of [this.rail, this.head, this.foot]) part.draw();
    this.#layOut();
    this.notebook.node.ariaBusy = String(runner.isBusy);
    panel.node.dataset.pawlabStep = runner.isBusy ? "" : step.id;
  }

  /** A step's one board stands beside the rest. While cells run it may be gone for a moment. */
  #layOut() {
    const { panel, runner } = this.view;
    // Run stays above the live output that is pinned to the foot of the step.
    const output = this.notebook.node.querySelector(".pawlab-here .jp-Cell-outputWrapper:has(.pawlab-beside)");
    this.#scroller.style.setProperty("--pinned", `${output && getComputedStyle(output).position === "sticky" ? output.clientHeight : 0}px`);
    const boards = [...this.notebook.node.querySelectorAll(".pawlab-here .pawlab-board:not(:has(.pawlab-explorer))")];
    const { dataset } = panel.node;
    clearTimeout(this.#boardTimer);
    if (boards.length || dataset.pawlabBoards !== "one") dataset.pawlabBoards = ["none", "one"][boards.length] ?? "several";
    else if (!runner.isBusy) this.#boardTimer = setTimeout(() => (dataset.pawlabBoards = "none"), SETTLING);
  }

  /** @param {string} [cellId] The cell to show, if not the top. */
  arrive(cellId) {
    const { panel } = this.view;
    this.#following?.abort();
    this.rail.open(false);
    panel.node.dataset.pawlabBoards = this.view.expectsABoard ? "one" : "none";
    this.draw();
    this.#scroller.scrollTop = 0;
    const cell = this.view.codeCells.find(({ model }) => model.id === cellId);
    /** @type {HTMLElement | null | undefined} */
    const control = cell && (this.boxOf(cell).run.offsetParent ? this.boxOf(cell).run : cell.outputArea.node.querySelector("input"));
    if (panel.isVisible) (control ?? this.head.title).focus({ preventScroll: true });
    if (cell) this.#keepInView(() => cell.inputArea?.node, () => cell.outputArea.node);
    this.rail.node.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {CodeCell} cell */
  showOutputOf(cell) {
    // An error is read beside its code.
    const hasError = cell.model.outputs.toJSON().some((output) => output.output_type === "error");
    if (this.view.step.cells.includes(cell.model.id)) this.#keepInView(() => (hasError ? cell.inputArea?.node : cell.outputArea.node), () => cell.outputArea.node);
  }

  /** What a card says to an answer or a hint comes under its buttons.
   * @param {EventTarget | null} pressed */
  #showReplyTo(pressed) {
    const card = pressed instanceof Element && pressed.matches("button, input[type=text]") && pressed.closest(".pawlab-card");
    if (this.view.isOn && card) this.#keepInView(() => pressed, () => card.querySelector(".pawlab-notes") ?? card);
  }

  /** Shows as much as it can down to `last`, and never loses the top of `first`. The learner's own scrolling ends it.
   * @type {(first: () => Element | undefined, last: () => Element) => void} */
  #keepInView(first, last) {
    this.#following?.abort();
    const { signal } = (this.#following = new AbortController());
    const stop = this.#following.abort.bind(this.#following);
    const sizes = new ResizeObserver(() => {
      const room = this.#scroller.getBoundingClientRect();
      const top = first();
      const above = top?.isConnected ? top.getBoundingClientRect().top - room.top - MARGIN : 0;
      this.#scroller.scrollTop += Math.min(above, Math.max(0, last().getBoundingClientRect().bottom + MARGIN - room.bottom));
    });
    sizes.observe(this.notebook.viewportNode);
    signal.addEventListener("abort", () => sizes.disconnect());
    for (const type of ["wheel", "pointerdown", "keydown"]) this.notebook.node.addEventListener(type, stop, { signal, capture: true, passive: true });
    setTimeout(stop, SETTLING);
  }
}
