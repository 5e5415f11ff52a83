// What a learner sees of the teacher's pace. It lies over the lesson, and touches nothing in it.

import { button, element } from "./elements.js";

const BRIEF = 10000;

/** JupyterLab may have several lessons open, and they share one dialog.
 * @type {Set<object>} */
const paused = new Set();
/** @type {HTMLDialogElement | undefined} */
let dialog;
/** @type {HTMLLinkElement | undefined} */
let styles;

function addStyles() {
  styles ??= document.head.appendChild(Object.assign(element("link", ""), { rel: "stylesheet", href: new URL("pacing.css", import.meta.url).href }));
}

function newDialog() {
  const [title, why] = ["Your teacher has paused the class", "Look up and listen. Your work is safe."];
  const made = element("dialog", "pawlab-paused", element("h2", "", title), element("p", "", why));
  const attributes = { role: "alertdialog", "aria-label": `${title}. ${why}`, tabindex: "-1", closedby: "none", "data-lm-suppress-shortcuts": "true" };
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  // A browser that does not know `closedby` lets a second Escape close it anyway.
  made.oncancel = (event) => event.preventDefault();
  made.onclose = () => paused.size && !made.open && made.showModal();
  return document.body.appendChild(made);
}

/** A modal dialog makes all else inert, and gives the focus back when it closes.
 * @type {(lesson: object, isPaused: boolean) => void} */
export function setPaused(lesson, isPaused) {
  paused[isPaused ? "add" : "delete"](lesson);
  if (!paused.size) return dialog?.close();
  addStyles();
  if (!(dialog ??= newDialog()).open) dialog.showModal();
}

/** @type {(panel: HTMLElement, words: string, how: {goThere?: () => unknown, isBrief?: boolean}) => void} */
export function notify(panel, words, { goThere, isBrief }) {
  addStyles();
  panel.querySelector(".pawlab-called")?.remove();
  const notice = element("div", "pawlab-called", Object.assign(element("p", "", words), { role: "alert" }));
  if (goThere) notice.append(button("", "Go there", goThere));
  notice.append(button("", "OK", () => notice.remove()));
  panel.append(notice);
  if (isBrief) setTimeout(() => notice.remove(), BRIEF);
}
