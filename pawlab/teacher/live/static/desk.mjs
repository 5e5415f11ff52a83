// The teacher's box for results from the desk. It shows how each row reads before she saves it.

import { button, element, open, report, row } from "./dialogs.mjs";

/**
 * @typedef {(fields: object) => Promise<any>} Change
 * @typedef {{pool: string, title: string, meaning: string, text: string}} Sheet
 * @typedef {{read: string[][], remarks: string[], left_out: string[][], other_words: string[]}} Reading
 */

const REST = 200;
const MOST_LISTED = 100;
const NO_POOL = "This lesson pools no results. Choose another.";
const UNSAVED = "These changes are not saved yet.";

/** @type {(title: string, looks: string, lines: (string | Node)[][]) => HTMLElement[]} */
function listOf(title, looks, lines) {
  const items = lines.slice(0, MOST_LISTED).map((parts) => element("li", {}, ...parts));
  if (lines.length > items.length) items.push(element("li", {}, `And ${lines.length - items.length} more.`));
  return lines.length ? [element("h3", {}, `${title}: ${lines.length}`), element("ul", { class: looks }, ...items)] : [];
}

/** @param {Reading} reading */
const drawn = ({ read, remarks, left_out, other_words }) => [
  ...listOf("Not counted", "left-out", left_out.map(([why, ...around]) => [why, around.length ? element("pre", {}, around.join("\n")) : ""])),
  ...listOf("Results read", "read", read.map(([name, result]) => [element("bdi", {}, name), " ", element("b", {}, result)])),
  ...remarks.map((text) => element("p", { class: "note" }, text)),
  ...listOf("Other words, not counted", "other-words", other_words.map((text) => [text])),
];

/** @type {(lesson: string, sheet: Sheet, change: Change) => HTMLElement} */
function boxFor(lesson, sheet, change) {
  // What is not saved yet outlasts Escape and a reload, but not the tab, since it holds names.
  const draft = `pawlab desk ${location.pathname} ${lesson} ${sheet.pool}`;
  const [base, text] = JSON.parse(sessionStorage.getItem(draft) ?? "null") ?? [sheet.text, sheet.text];
  const box = Object.assign(element("textarea", { rows: 12, spellcheck: "false", wrap: "off" }), { value: text });
  const reading = element("div", { class: "reading", tabindex: 0, role: "group", "aria-label": "How the rows are read" });
  const state = element("span", { role: "status" });
  const asked = () => ({ do: "desk", lesson, pool: sheet.pool, text: box.value });
  let [saved, requests, timer] = [base, 0, 0];

  function keepDraft() {
    state.textContent = box.value === saved ? "" : UNSAVED;
    if (box.value === saved) sessionStorage.removeItem(draft);
    else sessionStorage.setItem(draft, JSON.stringify([saved, box.value]));
  }

  async function read() {
    const request = ++requests;
    const reply = await change(asked());
    if (request !== requests || !box.isConnected) return;
    reading.replaceChildren(...drawn(reply));
    report({ message: "" });
  }

  async function save() {
    // A reading that is on its way would take the place of what this has to say.
    clearTimeout(timer);
    const [sent, request] = [asked(), ++requests];
    const reply = await change({ ...sent, before: saved });
    saved = reply.changed ? reply.text : sent.text;
    keepDraft();
    report({ message: reply.changed ?? "" });
    if (reply.changed) return reading.replaceChildren(element("h3", {}, "Saved in the other tab"), element("pre", {}, saved));
    if (request === requests) reading.replaceChildren(...drawn(reply));
    state.textContent ||= `Saved: ${reply.read.length} counted${reply.left_out.length ? `, and ${reply.left_out.length} not` : ""}.`;
    location.hash = `${lesson}-pools`;
  }

  /** @param {Error} error */
  const fail = (error) => box.isConnected && report(error);
  box.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => read().catch(fail), REST);
    keepDraft();
  };
  keepDraft();
  read().catch(fail);
  const label = element("label", {}, element("b", {}, sheet.title), `${sheet.meaning} You can paste from a spreadsheet too.`, box);
  return element("div", { class: "sheet" }, label, reading, row(button("Save", () => save().catch(fail)), state));
}

/** @type {(lessons: {id: string, title: string}[], current: string, change: Change) => void} */
export function openDesk(lessons, current, change) {
  const options = [{ id: "", title: "Choose a lesson" }, ...lessons].map(({ id, title }) => element("option", { value: id }, title));
  const choice = Object.assign(element("select", { "aria-label": "Lesson" }, ...options), { value: lessons.some(({ id }) => id === current) ? current : "" });
  const sheets = element("div", { class: "desk" });

  async function show() {
    const lesson = choice.value;
    sheets.replaceChildren();
    if (!lesson) return;
    /** @type {{sheets: Sheet[]}} */
    const reply = await change({ do: "desk", lesson });
    if (lesson !== choice.value) return;
    sheets.replaceChildren(...reply.sheets.map((sheet) => boxFor(lesson, sheet, change)), reply.sheets.length ? "" : NO_POOL);
  }

  choice.onchange = () => show().catch(report);
  open("Results from the desk", row(choice), sheets);
  show().then(() => sheets.querySelector("textarea")?.focus(), report);
}
