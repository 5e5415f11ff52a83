// The top of the teacher's page: the lesson's steps, who is on each, and the buttons that set the pace.

import { setText } from "./asking.mjs";
import { aboutLearner, element } from "./dialogs.mjs";
import { preview } from "./preview.mjs";
import { standingOf } from "./standing.mjs";

/** @type {typeof import("../../lab_extensions/pawlab-lessons/scripts/steps/outline.js")} */
const { nameOf, stepsOf } = await import(new URL("steps/outline.js", import.meta.url).href);

const LONGEST_TEXT = 100;

/**
 * @typedef {import("./standing.mjs").Step} Step
 * @typedef {import("./standing.mjs").Lesson} Lesson
 * @typedef {import("./standing.mjs").Learner} Learner
 * @typedef {import("./standing.mjs").Standing} Standing
 * @typedef {{lesson: string, title: string, step: string, number: number}} Limit
 * @typedef {{learners: Learner[], lessons: Lesson[], pace: {is_paused: boolean, limit: Limit | null, minutes_left: number}}} Room
 * @typedef {Record<string, {title: string, item: string}>} Questions
 */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

/** @type {(looks: string, text: string | number) => HTMLElement} */
const span = (looks, text) => element("span", { class: looks }, String(text));

/** Only what has changed is replaced, so that the focus and a screen reader stay where they are.
 * @type {(list: HTMLElement, children: HTMLElement[]) => void} */
function fill(list, children) {
  const focused = list.contains(document.activeElement) && document.activeElement?.id;
  children.forEach((child, at) => {
    if (!list.children[at]) list.append(child);
    else if (!list.children[at].isEqualNode(child)) list.children[at].replaceWith(child);
  });
  while (list.children.length > children.length) list.lastElementChild?.remove();
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

export class PaceBoard {
  /** By their notebooks' paths.
   * @type {Map<string, Step[]>} */
  #known = new Map();
  /** @type {Room} */
  #room = { learners: [], lessons: [], pace: { is_paused: false, limit: null, minutes_left: 0 } };
  /** @type {Questions} */
  #questions = {};
  /** @type {Lesson | undefined} */
  #lesson;
  /** @type {Step[]} */
  #steps = [];
  /** The place of the step that she has clicked. */
  #chosen = 0;

  /** @param {(fields: object) => unknown} press It tells of a refusal on the page, and `change` throws it.
   * @param {import("./preview.mjs").Change} change */
  constructor(press, change) {
    /** @type {Record<string, () => unknown>} */
    const actions = {
      pause: () => press({ do: "pause", is_paused: !this.#room.pace.is_paused }),
      bring: () => press({ do: "bring", to: this.#target(this.#chosen) }),
      limit: () => press({ do: "limit", to: this.#target(this.#chosen) }),
      release: () => press({ do: "limit", to: null }),
      "open-next": () => press({ do: "limit", to: this.#target((this.#chosen = this.#last + 1)) }),
      pose: () => preview({ lesson: this.#lesson?.id ?? "", items: this.#asked(this.#chosen).map(({ item }) => item), with_answers: false }, change),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    byId("paced-lesson").onchange = () => (location.hash = byId("paced-lesson").value);
    addEventListener("click", ({ target }) => {
      const { step, tile } = /** @type {HTMLElement} */ (target).closest("button")?.dataset ?? {};
      const learner = this.#room.learners.find(({ number }) => `${number}` === tile);
      if (learner) aboutLearner(learner, change);
      if (!step) return;
      this.#chosen = Number(step);
      this.#draw();
    });
  }

  /** A server that has started again may have another edition. */
  forgetLessons() {
    this.#known.clear();
  }

  /** @param {Lesson} [lesson] */
  async load(lesson) {
    if (!lesson || this.#known.has(lesson.path)) return;
    const response = await fetch(`../${lesson.file}`);
    /** @type {{cells: {id: string, cell_type: string, source: string | string[]}[]}} */
    const { cells } = response.ok ? await response.json() : { cells: [] };
    this.#known.set(lesson.path, stepsOf(cells.map(({ id, cell_type, source }) => ({ id, type: cell_type, source: [source].flat().join("") }))));
  }

  /** @type {(room: Room, lessonId: string, questions: Questions) => void} */
  show(room, lessonId, questions) {
    const lesson = room.lessons.find(({ id }) => id === lessonId);
    const isAnother = lesson?.id !== this.#lesson?.id;
    [this.#room, this.#lesson, this.#questions] = [room, lesson, questions];
    this.#steps = this.#known.get(lesson?.path ?? "") ?? [];
    if (isAnother || !this.#steps[this.#chosen]) this.#chosen = Math.max(0, this.#last);
    this.#draw();
  }

  /** The place of the last step that is open, or -1 with no limit in this lesson. */
  get #last() {
    const { limit } = this.#room.pace;
    return this.#steps.findIndex(({ cells }) => limit && limit.lesson === this.#lesson?.lesson && cells.includes(limit.step));
  }

  /** Its questions, which are known once a learner has opened the lesson.
   * @param {number} at */
  #asked(at) {
    return this.#steps[at].questions.filter((name) => Object.hasOwn(this.#questions, name)).map((name) => this.#questions[name]);
  }

  /** @param {number} at */
  #name(at) {
    return nameOf(this.#steps[at], this.#asked(at).map(({ title }) => title));
  }

  /** @param {number} at */
  #target(at) {
    const [name, title] = [this.#name(at), this.#lesson?.title ?? ""].map((text) => text.slice(0, LONGEST_TEXT));
    return { ...this.#lesson, title, name, step: this.#steps[at].id, number: at + 1, later: this.#steps.slice(at + 1).map(({ id }) => id) };
  }

  #draw() {
    const { learners, lessons } = this.#room;
    const joined = learners.filter((one) => !one.is_removed).sort((one, other) => one.name.localeCompare(other.name));
    const standings = joined.map((one) => standingOf(one, this.#lesson, this.#steps, lessons));
    const stuck = standings.filter(({ why }) => why).length;
    const choices = [...(this.#lesson ? [] : [{ id: "", title: "Choose a lesson" }]), ...lessons];
    fill(byId("paced-lesson"), choices.map(({ id, title }) => element("option", { value: id }, title)));
    byId("paced-lesson").value = this.#lesson?.id ?? "";
    fill(byId("steps"), this.#steps.map((step, at) => this.#stepTile(at, standings.filter((one) => one.step === step))));
    fill(byId("learners"), joined.map((one, at) => this.#learnerTile(one, standings[at])));
    setText(byId("stuck"), stuck ? `${stuck} may need you.` : joined.length ? "Nobody seems stuck." : "");
    byId("stuck").classList.toggle("some", stuck > 0);
    this.#drawButtons();
  }

  #drawButtons() {
    const { is_paused, limit, minutes_left } = this.#room.pace;
    const [last, step] = [this.#last, this.#steps[this.#chosen]];
    const held = limit ? `Held at step ${limit.number}${last < 0 ? ` of ${limit.title}` : ""}.` : "";
    byId("pace").classList.toggle("paused", is_paused);
    setText(byId("pause"), is_paused ? "End the pause" : "Pause all screens");
    setText(byId("pace-now"), `${is_paused ? "Screens are paused. " : ""}${held}` || "Everyone goes at their own pace.");
    setText(byId("pace-ends"), is_paused || limit ? `Ends by itself in ${minutes_left} min` : "");
    setText(byId("open-next"), `Open step ${last + 2} ▸`);
    byId("open-next").hidden = last < 0 || last + 1 === this.#steps.length;
    byId("release").hidden = !limit;
    byId("step-tools").hidden = !step;
    if (!step) return;
    setText(byId("chosen-step"), `Step ${this.#chosen + 1}`);
    byId("pose").hidden = !this.#asked(this.#chosen).length;
  }

  /** @type {(at: number, here: Standing[]) => HTMLElement} */
  #stepTile(at, here) {
    const [name, isClosed] = [this.#name(at), this.#last >= 0 && at > this.#last];
    const beads = ["stuck", "working", "done"].map((state) => ({ state, count: here.filter((one) => one.state === state).length })).filter(({ count }) => count);
    const label = [`Step ${at + 1}: ${name}`, ...beads.map(({ state, count }) => `${count} ${state}`), ...(isClosed ? ["closed"] : [])].join(", ");
    const about = { id: `step-${at}`, "data-step": at, "aria-pressed": at === this.#chosen, "aria-label": label, title: label, class: isClosed ? "closed" : "" };
    const counts = beads.map(({ state, count }) => span(`bead ${state}`, count));
    return element("li", {}, element("button", about, element("span", { class: "head" }, element("b", {}, `${at + 1}`), ...counts), span("name", name)));
  }

  /** @type {(learner: Learner, standing: Standing) => HTMLElement} */
  #learnerTile({ number, name }, { state, step, where, why }) {
    const at = step ? this.#steps.indexOf(step) : -1;
    const about = { id: `learner-${number}`, "data-tile": number, class: state, title: `${name}: ${where}. ${why ?? ""}` };
    return element("button", about, element("bdi", {}, name), " ", span(`bead ${state}`, step ? at + 1 : ""), " ", span("where", why ?? where));
  }
}
