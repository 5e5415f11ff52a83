// The teacher's page: the report, with its parts swapped as they change, and the room's controls.

import { ask, byId, repeat, setText } from "./asking.mjs";
import { openDesk } from "./desk.mjs";
import { aboutLearner, button, element } from "./dialogs.mjs";
import { aboutEntry, askForSheet } from "./entries.mjs";
import { PaceBoard } from "./pace_board.mjs";
import { preview } from "./preview.mjs";

const REST = 250;

let since = "";
let lesson = "";
let room = { shown: { items: [] }, learners: [] };
let questions = {};
let commented = [];
let isPressing = false;
let refused = "";

// A link to a lesson, or to an item in it, chooses that lesson. With none, it follows the class.
const wantedLesson = () => location.hash.match(/^#(lesson-[a-z0-9]+)/)?.[1] ?? "";

async function change(fields) {
  const reply = await ask("change", fields);
  wake();
  return reply;
}

const press = (fields) => change(fields).then(() => (refused = ""), (error) => (refused = error.message));
const previewShown = (with_answers) => preview({ lesson: room.shown.lesson, items: room.shown.items, with_answers }, change);
const board = new PaceBoard(press, change);

function markCommented() {
  for (const control of document.querySelectorAll("button.reply")) {
    const { learner, document } = control.previousElementSibling.dataset;
    setText(control, commented.includes(`${learner} ${document.replace("answer-", "written-")}`) ? "✓ Commented" : "Comment");
  }
}

function markShown() {
  const { items } = room.shown;
  for (const control of document.querySelectorAll("button.show")) {
    const isShown = items.includes(control.dataset.shows);
    control.setAttribute("aria-pressed", isShown);
    setText(control, isShown ? "Showing" : "Show");
  }
}

// Written and wrong answers can be shown together. A chart or a whole question stands alone.
function toggle(item) {
  const isAnswer = (id) => document.querySelector(`li[data-item="${id}"]`);
  const [id, { items }] = [item.dataset.item, room.shown];
  const others = items.filter((other) => other !== id && isAnswer(other) && isAnswer(id));
  if (items.includes(id)) press({ do: "take off", item: id });
  else preview({ lesson, items: [...others, id], with_answers: false }, change);
}

function addControls(part) {
  for (const item of part.querySelectorAll("[data-item]")) {
    const control = element("button", { class: "show", "data-shows": item.dataset.item, id: `show-${item.dataset.item}` });
    (item.querySelector(":scope > h4") ?? item).append(control);
  }
  for (const name of part.querySelectorAll("bdi[data-document]")) {
    Object.assign(name, { role: "button", tabIndex: 0, id: `entry-${name.dataset.learner}-${name.dataset.document}` });
    if (name.closest(".writings")) name.after(element("button", { class: "reply", id: `reply-${name.id}` }, "Comment"));
  }
  for (const name of part.querySelectorAll("tr[data-learner] > th > bdi")) {
    const { learner } = name.closest("tr").dataset;
    name.replaceChildren(element("a", { href: `learner-${learner}`, id: `${part.id}-page-${learner}` }, ...name.childNodes));
  }
}

function swap(id, html, parent) {
  const [old, template] = [byId(id), document.createElement("template")];
  template.innerHTML = html; // The server has escaped all that learners typed.
  const part = template.content.firstElementChild;
  const opened = new Set([...(old?.querySelectorAll("details[open]") ?? [])].map((fold) => fold.id));
  const focused = old?.contains(document.activeElement) && document.activeElement.id;
  for (const fold of part.querySelectorAll("details")) fold.open ||= opened.has(fold.id);
  addControls(part);
  old ? old.replaceWith(part) : parent.append(part);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

function showRoom() {
  const { learners, removed, is_open, shown } = room;
  const joined = learners.filter((one) => !one.is_removed);
  setText(byId("count"), `${joined.length} joined, ${joined.filter((one) => one.is_here).length} connected now.`);
  setText(byId("joining"), is_open ? "Joining is open." : "Joining is closed.");
  Object.assign(byId("open"), { hidden: false, textContent: is_open ? "Close joining" : "Open joining" });
  const focused = document.activeElement.id;
  const chip = (one) => Object.assign(element("button", { id: `learner-${one.number}` }, element("bdi", {}, one.name)), { onclick: () => aboutLearner(one, change) });
  const rows = [
    ...learners.filter((one) => one.is_removed).map((one) => element("li", {}, chip(one))),
    ...removed.map((entry) => {
      const what = `${entry.folder.replace("-", " ")}, ${entry.document.replace(/^share-.*/, "pooled result").replace(/[-_]/g, " ")} `;
      return element("li", {}, element("bdi", {}, entry.name), `: ${what}`, button("Put back", () => press({ do: "restore entry", ...entry })));
    }),
  ];
  byId("removed").hidden = !rows.length;
  setText(byId("removed").firstChild, `Removed: ${rows.length}`);
  byId("removed").lastChild.replaceChildren(...rows);
  if (focused && document.activeElement === document.body) byId(focused)?.focus({ preventScroll: true });
  byId("showing").hidden = !shown.items.length;
  setText(byId("answers"), shown.with_answers ? "Without answers…" : "With answers…");
  setText(byId("unseen"), `Read ${shown.unseen} new…`);
  byId("unseen").hidden = !shown.unseen;
}

async function update() {
  let news = await ask(`news?since=${since}&lesson=${wantedLesson()}`);
  if (!since.startsWith(news.run)) {
    setText(byId("link"), (await ask("invitation")).link);
    board.forgetLessons();
  }
  const isAnother = news.lesson !== lesson;
  if (isAnother && since) news = await ask(`news?lesson=${news.lesson}`);
  await board.load((news.class ?? room).lessons.find(({ id }) => id === news.lesson));
  // Swapping what is under a pressed button would lose the click.
  if (isPressing) return;
  since = `${news.run}.${news.version}`;
  lesson = news.lesson;
  if (isAnother) byId("lessons").replaceChildren(lesson && element("article", { class: "lesson", id: lesson }));
  for (const [id, html] of Object.entries({ ...news.class_parts, ...news.lesson_parts })) swap(id, html, byId(lesson));
  if (news.class) {
    room = news.class;
    showRoom();
  }
  questions = news.questions ?? questions;
  if (news.class || news.questions || isAnother) board.show(room, lesson, questions);
  markShown();
  commented = news.commented ?? commented;
  markCommented();
  for (const link of byId("lesson-links").querySelectorAll("a")) link.ariaCurrent = link.hash === `#${lesson}`;
  if (isAnother && wantedLesson()) byId(location.hash.slice(1))?.scrollIntoView();
}

const wake = repeat(async () => {
  const trouble = await update().then(() => room.problem || refused, (error) => error.message);
  setText(byId("trouble"), trouble);
}, REST);

function onClick({ target }) {
  const name = target.matches(".reply") ? target.previousElementSibling : target.closest("bdi[data-document]");
  const learner = room.learners.find(({ number }) => `${number}` === name?.dataset.learner);
  if (target.matches("button.show")) toggle(target.closest("[data-item]"));
  else if (learner) aboutEntry(learner, { lesson, document: name.dataset.document }, change);
}

byId("lessons").addEventListener("click", onClick);
byId("lessons").addEventListener("keydown", (event) => {
  if (!event.target.matches("bdi") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  onClick(event);
});
byId("open").onclick = () => press({ do: "open", is_open: !room.is_open });
byId("desk").onclick = () => openDesk(room.lessons ?? [], lesson, change);
byId("take-comments").onclick = askForSheet;
byId("stop-showing").onclick = () => press({ do: "stop showing" });
byId("answers").onclick = () => previewShown(!room.shown.with_answers);
byId("unseen").onclick = () => previewShown(room.shown.with_answers);
addEventListener("pointerdown", ({ button }) => (isPressing = button === 0));
for (const type of ["pointerup", "pointercancel", "blur", "contextmenu"]) addEventListener(type, () => (isPressing = false));
addEventListener("hashchange", wake);
document.addEventListener("visibilitychange", wake);
