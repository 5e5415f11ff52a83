// The teacher's boxes for a comment and a score. What she has not sent yet outlasts a reload.

import { ask } from "./asking.mjs";

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
const box = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** The work as the form was drawn for it, and what she had said. @param {HTMLFormElement} form */
const drawnFor = (form) => ({ ...JSON.parse(form.dataset.comment ?? "{}"), learner: form.dataset.learner });

/** @param {HTMLFormElement} form */
const typedIn = (form) => ({ text: box(form, "text").value, score: box(form, "score").value });

/** @param {HTMLFormElement} form */
export function isEdited(form) {
  const [before, now] = [drawnFor(form), typedIn(form)];
  return before.text !== now.text || before.score !== now.score;
}

/** @type {(form: HTMLFormElement, words: string) => void} */
function say(form, words) {
  const status = form.querySelector("[role=status]");
  if (status) status.textContent = words;
}

/** @type {<T>(form: HTMLFormElement, use: (key: string) => T) => T | undefined} */
function withDraft(form, use) {
  const { learner, lesson, piece } = drawnFor(form);
  try {
    return use(`pawlab comment ${learner} ${lesson} ${piece}`);
  } catch {
    return undefined; // A browser may deny storage, and the boxes still work.
  }
}

/** @param {HTMLFormElement} form */
function keepDraft(form) {
  withDraft(form, (key) => (isEdited(form) ? sessionStorage.setItem(key, JSON.stringify(typedIn(form))) : sessionStorage.removeItem(key)));
  say(form, isEdited(form) ? "Not sent yet." : "");
}

/** Makes the forms in it work. @type {(part: Element, onSent: (form: HTMLFormElement) => void) => void} */
export function wire(part, onSent) {
  for (const form of part.querySelectorAll("form")) {
    const draft = withDraft(form, (key) => JSON.parse(sessionStorage.getItem(key) ?? "null"));
    if (draft) {
      for (const name of ["text", "score"]) box(form, name).value = draft[name];
      form.closest("details")?.setAttribute("open", "");
      keepDraft(form);
    }
    /** @param {{text: string, score: string}} said */
    const send = async (said) => {
      const before = JSON.stringify(typedIn(form));
      try {
        await ask("comment", { ...drawnFor(form), ...said });
      } catch (error) {
        say(form, `Not sent. ${/** @type {Error} */ (error).message}`);
        return;
      }
      // She may have typed on while it was on its way.
      if (before === JSON.stringify(typedIn(form))) withDraft(form, (key) => sessionStorage.removeItem(key));
      onSent(form);
    };
    form.addEventListener("input", () => keepDraft(form));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      send(typedIn(form));
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    });
    form.querySelector("[data-deletes]")?.addEventListener("click", () => send({ text: "", score: "" }));
  }
}

/** The server has escaped all that anyone typed. @param {string} html */
export function partFrom(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  return /** @type {HTMLElement} */ (document.adoptNode(template.content).firstElementChild);
}

/** Sends the comments in an xlsx. Returns what to tell her. @param {File} file @returns {Promise<string>} */
export async function sendSheet(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoded = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return (await ask("comment", { file: encoded, name: file.name })).news;
}
