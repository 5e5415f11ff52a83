// What a learner sees of the teacher's pace. It lies over the lesson, and touches nothing in it.

const BRIEF = 10000;

/** JupyterLab may have several lessons open, and they share one dialog.
 * @type {Set<object>} */
const paused = new Set();
/** @type {HTMLDialogElement | undefined} */
let dialog;
/** @type {HTMLLinkElement | undefined} */
let styles;

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, fields: object, ...children: (Node | string)[]) => HTMLElementTagNameMap[Tag]} */
function element(tag, fields, ...children) {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
}

function addStyles() {
  styles ??= document.head.appendChild(element("link", { rel: "stylesheet", href: new URL("pacing.css", import.meta.url).href }));
}

function newDialog() {
  const made = element(
    "dialog",
    { className: "pawlab-paused", tabIndex: -1, role: "alertdialog" },
    element("h2", { id: "pawlab-paused-title" }, "Your teacher has paused the class"),
    element("p", { id: "pawlab-paused-why" }, "Look up and listen. Your work is safe, and you will go on from here."),
  );
  const attributes = { "aria-labelledby": "pawlab-paused-title", "aria-describedby": "pawlab-paused-why", "data-lm-suppress-shortcuts": "true", closedby: "none" };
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

/** @type {(panel: HTMLElement, words: string, how: {link?: string, isBrief?: boolean}) => void} */
export function notify(panel, words, { link, isBrief }) {
  addStyles();
  panel.querySelector(".pawlab-called")?.remove();
  const notice = element("div", { className: "pawlab-called" }, element("p", { role: "alert" }, words));
  if (link) notice.append(element("a", { href: link }, "Go there"));
  notice.append(element("button", { type: "button", onclick: () => notice.remove() }, "OK"));
  panel.append(notice);
  if (isBrief) setTimeout(() => notice.remove(), BRIEF);
}
