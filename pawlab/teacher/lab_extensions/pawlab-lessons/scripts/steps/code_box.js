// A code cell in the step view: its name, its fold, and Run and Reset.

import { button, element, setText } from "./elements.js";
import { hasPlainStart, isHandsOn, onlyShows } from "./reading.js";

/** @import { CodeCell } from "@jupyterlab/cells" */
/** @import { StepView } from "./view.js" */

const OPTIONS = { lineWrap: true, tabFocusable: true };

export class CodeBox {
  /** What Reset took away, and from whose work, until the next edit.
   * @type {{source: string, work: string} | undefined} */
  #beforeReset;
  /** @type {string | undefined} */
  #lastRun;
  #isOpened = false;
  #isOwnText = false;
  /** Until then Tab passes through the box, and does not indent. */
  #isTypedIn = false;
  /** @type {Record<string, unknown> | undefined} */
  #usualOptions;

  /** @param {StepView} view
   * @param {CodeCell} cell */
  constructor(view, cell) {
    this.view = view;
    this.cell = cell;
    this.shared = cell.model.sharedModel;
    this.run = button("pawlab-pill pawlab-run", "Run", () => (view.runner.running === cell ? view.interrupt() : this.runIt()));
    this.reset = button("pawlab-pill", "Reset", () => this.#reset());
    this.fold = button("pawlab-link", "Show code", () => ((this.#isOpened = !this.#isOpened), view.draw()));
    this.bar = element("div", "pawlab-code-bar", this.run, this.reset, this.fold);
    this.shared.changed.connect((_, { sourceChange, executionCountChange }) => {
      if (executionCountChange?.newValue) this.#lastRun = this.shared.source;
      if (sourceChange) this.#beforeReset = undefined;
      if (sourceChange) this.#isOwnText = Boolean(cell.editor?.hasFocus());
      if (view.isOn && (sourceChange || executionCountChange)) this.draw();
    });
    cell.ready.then(() => {
      const editor = cell.editorWidget?.node;
      cell.inputArea?.node.append(this.bar);
      editor?.addEventListener("pointerdown", () => (this.#isTypedIn = true));
      editor?.addEventListener("focusout", () => (this.#isTypedIn = false));
      view.draw();
    });
  }

  /** As it was handed out, and as it is now. */
  get onlyShows() {
    return onlyShows(this.view.givenCode(this.cell)) && this.shared.source === this.view.givenCode(this.cell);
  }

  get runsByItself() {
    return this.onlyShows || this.cell.inputHidden || isHandsOn(this.shared.source);
  }

  /** A site's Python can harm nothing, and all that is on it is the teacher's or the learner's. */
  get isTrusted() {
    const { view, shared } = this;
    return view.isOnASite || this.#isOwnText || hasPlainStart(shared.source) || view.memory.visit.trusted.includes(shared.source);
  }

  runIt() {
    return this.view.runner.runByHand(this.cell);
  }

  /** Whether a key in the box is neither the editor's nor Jupyter's.
   * @param {KeyboardEvent} event */
  takesKey(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const isHelping = Boolean(document.querySelector(".jp-mod-completer-active, .jp-Tooltip"));
    const [isRun, isLeaving] = [key === "Enter" && (shiftKey || ctrlKey || metaKey || altKey), key === "Escape" && !isHelping];
    if (isRun || isLeaving) event.preventDefault();
    if (isRun) this.runIt();
    if (isLeaving) this.run.focus();
    if (!isRun && !["Tab", "Shift"].includes(key)) this.#isTypedIn = true;
    // An arrow at the edge would go on into the next cell, and open it.
    const { editor } = this.cell;
    const edge = { ArrowUp: 0, ArrowDown: (editor?.lineCount ?? 0) - 1 }[key];
    const isAtTheEdge = !isHelping && edge !== undefined && editor?.getCursorPosition().line === edge;
    return isRun || isLeaving || isAtTheEdge || (key === "Tab" && !this.#isTypedIn);
  }

  get #undone() {
    return this.#beforeReset?.work === this.view.standing.work ? this.#beforeReset.source : undefined;
  }

  #reset() {
    const [source, undone] = [this.shared.source, this.#undone];
    this.shared.setSource(undone ?? this.view.givenCode(this.cell));
    this.#beforeReset = undone === undefined ? { source, work: this.view.standing.work } : undefined;
    this.#isOwnText = undone !== undefined;
    this.shared.execution_count = null;
    this.view.runner.catchUp();
  }

  /** @param {string} [name] */
  draw(name) {
    const { cell, view, run, reset, fold } = this;
    const hasFailed = view.standing.failed.includes(cell.model.id) || view.runner.isStuck(cell);
    const canFold = this.onlyShows && !hasFailed && !view.standing.is_unknown;
    const isFolded = canFold && !this.#isOpened && !cell.editor?.hasFocus();
    cell.toggleClass("pawlab-folded", isFolded);
    fold.hidden = !canFold;
    fold.ariaExpanded = String(!isFolded);
    setText(fold, `${isFolded ? "Show" : "Hide"} ${/\bplay_/.test(this.shared.source) ? "the table's code" : "code"}`);
    setText(run, view.runner.running === cell ? "Stop" : "Run");
    run.classList.toggle("pawlab-gold", !cell.model.executionCount || (this.#lastRun ?? this.shared.source) !== this.shared.source);
    setText(reset, this.#undone === undefined ? "Reset" : "Undo reset");
    reset.disabled = this.#undone === undefined && this.shared.source === view.givenCode(cell);
    if (!name || !cell.editor) return;
    const { editor } = cell;
    this.#usualOptions ??= Object.fromEntries(Object.keys(OPTIONS).map((option) => [option, editor.getOption(option)]));
    if (Object.keys(OPTIONS).some((option) => !editor.getOption(option))) editor.setOptions(OPTIONS);
    Object.assign(this.bar, { role: "group", ariaLabel: name });
    editor.host.querySelector(".cm-content")?.setAttribute("aria-label", `${name}. Shift+Enter runs it, and Escape leaves it.`);
  }

  /** For the whole notebook. */
  putBack() {
    if (this.#usualOptions) this.cell.editor?.setOptions(this.#usualOptions);
    this.#usualOptions = undefined;
    this.cell.editor?.host.querySelector(".cm-content")?.setAttribute("aria-label", "Code");
  }
}
