// The teacher's view of one learner. It follows their work, but never swaps what she is typing in.

import { ask, byId, repeat, setText } from "./asking.mjs";
import { isEdited, partFrom, wire } from "./comments.mjs";

const REST = 2000;

const number = location.pathname.split("-").at(-1);
let version = "";
/** @type {Record<string, string>} */
let latest = {};
/** @type {Map<string, string>} */
const shown = new Map();
/** The parts whose forms have been sent. @type {Set<Element | null>} */
const sent = new Set();

/** @param {HTMLFormElement} form */
function onSent(form) {
  const part = /** @type {Element} */ (form.closest("main > *"));
  sent.add(part);
  shown.delete(part.id);
  wake();
}

/** @param {Element} part */
const isInUse = (part) => [...part.querySelectorAll("form")].some((form) => isEdited(form) || form.contains(document.activeElement));

async function update() {
  const areSent = new Set(sent);
  const news = await ask(`parts-${number}?since=${version}`);
  [version, latest] = [news.version, news.parts ?? latest];
  let above = document.body.firstElementChild;
  for (const [id, html] of Object.entries(latest)) {
    const old = byId(id);
    const isSent = areSent.has(old);
    if (shown.get(id) !== html && (!old || isSent || !(sent.has(old) || isInUse(old)))) {
      const [part, hadFocus] = [partFrom(html), old?.contains(document.activeElement)];
      /** @type {HTMLDetailsElement[]} */
      const before = isSent ? [] : [...(old?.querySelectorAll("details") ?? [])];
      part.querySelectorAll("details").forEach((fold, at) => (fold.open ||= Boolean(before[at]?.open)));
      wire(part, onSent);
      old ? old.replaceWith(part) : above?.after(part);
      if (hadFocus) part.querySelector("summary")?.focus({ preventScroll: true });
      shown.set(id, html);
      sent.delete(old);
    }
    above = byId(id);
  }
}

wire(document.body, onSent);
const wake = repeat(async () => setText(byId("trouble"), await update().then(() => "", (error) => error.message)), REST);
