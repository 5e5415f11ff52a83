// The front page: it keeps itself up to date, and carries out what the learner presses.

import { AT_RISK, countAtRisk, noteCopy } from "./at_risk.js";
import { readStored, takeCopy } from "./belongings.js";
import { news, storage } from "./database.js";
import { SITE } from "./site.js";
import { GO_ACROSS, KEPT_APART, NO_WAY_ACROSS, carryAcross, isFromFrame, isKeptApart, takeFromFrame } from "./framed.js";
import { counted, element, hasWork, parts } from "./front_lists.js";
import { download, load, packed } from "./moving.js";
import { changes, linkTo, reset } from "./notebooks.js";
import { isOutOfDate, keepCopy } from "./offline.js";
import { importRelease } from "./release_0_1.js";
import { changeLearners } from "./seat.js";
import { Refusal, readWork } from "./work_file.js";

const REFRESH_AFTER = 300;
const NOTHING = { name: "", lessons: [], notebooks: [], claimed: [], files: [], games: [], guests: [], strays: [] };
const NO_STORAGE =
  "This browser's storage is switched off, so nothing that you do here will be saved. " +
  "Tell your teacher, and download your work from a lesson's Hand in card before you leave it.";
const FAILED = "That could not be finished, because this browser's storage is full or switched off. Nothing was lost.";

const byId = (id) => document.getElementById(id);
const note = (text, isProblem) => element("p", { class: isProblem ? "note problem" : "note" }, text);

const advice = (text, key, label) => element("p", { class: "note advice" }, element("span", {}, text), key && element("button", { "data-key": `${key} ` }, label));

const listed = SITE.notebooks;
let timer, shownFor;
let ofFrame = isKeptApart() && [KEPT_APART, "across", GO_ACROSS];
let refreshed = importRelease().catch(console.error);

function say(text, isProblem = false) {
  byId("said").replaceChildren(note(text, isProblem));
  byId("said").scrollIntoView({ block: "nearest" });
}

// What has not changed is left alone, so that neither a click nor a screen reader is disturbed.
function fill(id, children) {
  const [part, focused] = [byId(id), document.activeElement?.dataset.key];
  const fresh = element("div", {}, ...children);
  if (fresh.innerHTML === part.innerHTML) return;
  part.replaceChildren(...children);
  if (part.matches("section > *")) part.parentElement.hidden = !children.length;
  [...part.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === focused)?.focus();
}

let looks = 0;

// It may wait for the host, and so nothing waits for it.
async function showAdvice(stored) {
  const look = ++looks;
  const isAtRisk = stored && (await countAtRisk(stored).catch(console.error));
  if (look === looks) fill("advice", [ofFrame, isAtRisk && [AT_RISK, "backup", "Download it"]].filter(Boolean).map((words) => advice(...words)));
}

async function show() {
  const stored = await readStored(listed).catch(console.error);
  if (stored?.id !== shownFor) byId("said").replaceChildren();
  shownFor = stored?.id;
  const troubles = stored ? [] : [NO_STORAGE];
  fill("trouble", troubles.map((text) => note(text, true)));
  showAdvice(stored);
  for (const id of ["download", "load"]) byId(id).disabled = !stored;
  for (const [id, children] of Object.entries(parts(listed, stored ?? NOTHING))) fill(id, children);
  document.body.dataset.pawlab = "ready";
}

function refresh() {
  return (refreshed = refreshed.then(show).catch(console.error));
}

function refreshSoon() {
  if (!document.hidden) timer ??= setTimeout(() => ((timer = undefined), refresh()), REFRESH_AFTER);
}

async function carryOut(action) {
  try {
    const words = await action();
    await refresh();
    if (words) say(words);
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    await refresh(); // Or one that is still to come could clear these words.
    say(error instanceof Refusal ? error.message : FAILED, true);
  }
}

// Another tab may have changed the seat since the page was drawn.
async function shownWork() {
  const stored = await readStored(listed);
  if (stored.id === shownFor) return stored;
  await refresh();
  throw new Refusal("Someone else has sat down at this browser, so nothing was done.");
}

async function downloadAll() {
  const stored = await shownWork();
  if (!hasWork(stored)) return "You have no work in this browser yet.";
  const { file, leftOut } = packed(stored);
  download(file);
  noteCopy(stored.id, { ...stored, files: stored.files.filter(({ path }) => !leftOut.includes(path)) });
  const rest = leftOut.length ? ` It had no room for ${counted(leftOut.length, "file")}, such as “${leftOut.at(-1)}”: download those below.` : "";
  return `Your work is in “${file.name}”, with your downloads. Keep it somewhere safe, such as your Drive.${rest}`;
}

async function goAcross() {
  const pack = () => shownWork().then((stored) => (hasWork(stored) ? packed(stored) : {}));
  const outcome = await carryAcross(pack);
  ofFrame = outcome ? [outcome, "across", GO_ACROSS] : [NO_WAY_ACROSS, "backup", "Download my work"];
}

// It goes on to the frame's lesson, unless this page has a question first.
async function comeAcross() {
  let words;
  const path = await takeFromFrame(async (file) => (words = await loadAll([file], { isKept: false })));
  if (path && !(await readStored(listed)).strays.some(({ state }) => state === "offered")) location.replace(linkTo(path));
  return words;
}

// `isKept` says that the learner has the files themselves.
async function loadAll(files, { isKept = true } = {}) {
  const works = await Promise.all(files.map(readWork));
  const outcomes = await load(works, listed);
  if (isKept) outcomes.forEach(({ owner }, place) => noteCopy(owner.id, works[place]));
  const names = [...new Set(outcomes.map(({ owner }) => owner.name).filter(Boolean))];
  const lessons = new Set(works.flatMap((work) => work.lessons.map(({ lesson }) => lesson)));
  const offered = outcomes.filter(({ isOffered }) => isOffered);
  const whose = names.length ? `${names.join(" and ")}'s` : offered.length ? "The" : "Your";
  const kept = outcomes.some(({ oldCopies }) => oldCopies.length) ? " The code that was here before is under “Old copies and files”." : "";
  const { name, strays } = await readStored(listed);
  const isAskedHere = offered.every(({ owner }) => strays.some(({ id }) => id === owner.id));
  const asking = isAskedHere ? " Say at the top of this page whether it is yours." : ` The next lesson that you open will ask${name ? "" : ", once you have given your name,"} whether it is yours.`;
  return `${whose} work is loaded${lessons.size ? `: ${counted(lessons.size, "lesson")}` : ""}.${kept}${offered.length ? asking : ""}`;
}

async function askToReset(path, question, yes, keepsCode = false) {
  const [dialog, learner] = [document.querySelector("dialog"), shownFor];
  const { title } = listed.find((entry) => entry.path === path);
  byId("question").textContent = question;
  byId("which").textContent = title;
  byId("yes").textContent = yes;
  const change = keepsCode ? "You get your teacher's new text, and your code comes with you." : "The text and code go back to what your teacher gave.";
  byId("consequence").textContent = `${change} Your answers and games stay. The copy that you have now is kept on this page, under “Old copies and files”.`;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  if (dialog.returnValue !== "yes") return;
  await reset(path, { learner, keepsCode });
  await refresh();
  // The button that had the focus has gone.
  const link = [...document.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === `open ${path}`);
  link?.focus();
  byId("said").replaceChildren(note(`“${title}” is ${keepsCode ? "up to date" : "as your teacher gave it"}. Your old copy is under “Old copies and files”.`));
}

const keyOf = ({ learner, path }) => (learner ? `${learner}/${path}` : path);

async function downloadOne(list, key, bytesOf) {
  const found = (await shownWork())[list].find((one) => keyOf(one) === key);
  if (found) download(new File([bytesOf(found)], found.path.split("/").pop()));
}

async function openCopy(key) {
  const { id, claimed } = await shownWork();
  const found = claimed.find((one) => keyOf(one) === key);
  if (found) location.assign(linkTo(await takeCopy(id, found, listed)));
}

// The button that had the focus goes.
async function changeAndFocus(change, heading) {
  await changeLearners(change);
  await refresh();
  Object.assign(byId(heading), { tabIndex: -1 }).focus();
}

const answer = (state) => (source) =>
  changeAndFocus((learners) => learners.claim(shownFor, source, state), state === "offered" ? "strays-title" : "others-title");

const ACTIONS = {
  reset: (path) => askToReset(path, "Reset this notebook?", "Yes, reset it"),
  update: (path) => askToReset(path, "Get the new notebook?", "Yes, get the new one", true),
  notebook: (key) => downloadOne("notebooks", key, ({ content }) => JSON.stringify(content, null, 1)),
  file: (key) => downloadOne("files", key, ({ bytes }) => bytes),
  copy: openCopy,
  backup: downloadAll,
  across: goAcross,
  leave: () => changeAndFocus((learners) => learners.sitNewcomer(), "greeting"),
  sit: (id) => changeAndFocus((learners) => learners.member(id) || learners.sit(id), "greeting"),
  theirs: answer("theirs"),
  declined: answer("declined"),
  offered: answer("offered"),
};

document.addEventListener("click", ({ target, detail }) => {
  if (detail > 1) return; // A double click's second half would land on the button that takes this one's place.
  const [, action, path] = target.closest("button[data-key]")?.dataset.key.match(/^(\w+) (.*)/s) ?? [];
  if (action) carryOut(() => ACTIONS[action](path));
});
byId("download").onclick = () => carryOut(downloadAll);
byId("load").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  const files = [...target.files];
  target.value = ""; // Or choosing the same file again would do nothing.
  if (files.length) carryOut(() => loadAll(files));
};
news.onmessage = changes.onmessage = refreshSoon;
for (const event of ["write", "close"]) storage.addEventListener(event, refreshSoon);
document.addEventListener("visibilitychange", refreshSoon);
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
addEventListener("storage", refreshSoon);
refresh().then(() => isFromFrame() && carryOut(comeAcross));
document.addEventListener("visibilitychange", async () => !document.hidden && (await isOutOfDate()) && location.reload());
// While the learner reads, or the teacher talks.
refreshed.then(() => keepCopy({ isEarly: true }));
