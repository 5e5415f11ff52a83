// The front page's panel for a live class: joining, going on with a personal code, and signing out.

import { news, storage } from "site/database.js";
import { CLASS_ID as class_id } from "site/site.js";
import { element } from "site/front_lists.js";
import { importRelease } from "site/release_0_1.js";
import { isSeat, randomHex, readLearners } from "site/seat.js";
import { Refusal, call, fetchWork, invite, resume, signIn, signOut } from "./membership.mjs";
import { openOwnPage } from "./own_page.mjs";

const NO_STORAGE = "This browser's storage is full or switched off, so it cannot keep you signed in. Tell your teacher.";

const panel = element("section", { id: "live-class", class: "panel", "aria-label": "Your class" });
const newKey = () => randomHex(32);

// The key stays until it is accepted, so that a lost reply does not make a second learner.
let key = newKey();
let shownFor;

function button(label, onclick, looks = "") {
  return Object.assign(element("button", { type: "button", class: looks }, label), { onclick });
}

function box(name, label, attributes = {}) {
  const input = element("input", { name, required: "", autocomplete: "off", spellcheck: "false", ...attributes });
  return element("label", {}, element("span", {}, label), input);
}

function say(error) {
  if (!(error instanceof Refusal)) console.error(error);
  const words = error instanceof Refusal ? error.message : NO_STORAGE;
  panel.querySelector("[role=alert]").replaceChildren(element("p", { class: "note problem" }, words));
}

function fill(title, ...children) {
  panel.replaceChildren(element("h2", { tabindex: -1 }, title), ...children.filter(Boolean), element("div", { role: "alert" }));
  (panel.querySelector("input") ?? (document.activeElement === document.body && panel.firstChild))?.focus?.({ preventScroll: true });
}

// `send` gets what was typed, and returns the server's welcome.
function form(label, send, ...children) {
  const submit = element("button", { class: "primary" }, label);
  const made = element("form", {}, ...children.slice(0, -1), submit, children.at(-1));
  made.onsubmit = async (event) => {
    event.preventDefault();
    if (submit.disabled) return;
    submit.disabled = true;
    try {
      const { welcome, isNew } = await send(Object.fromEntries(new FormData(made)));
      await signIn(welcome, key);
      key = newKey();
      await refresh(isNew);
    } catch (error) {
      say(error);
    }
    submit.disabled = false;
  };
  return made;
}

function askName(invitation) {
  const code = box("class_code", "Class code", { maxlength: 20, class: "code", value: invitation?.class_id === class_id ? invitation.code : "" });
  const name = box("name", "Your first name", { maxlength: 60 });
  async function join({ name, class_code }) {
    const welcome = await call("join", { name, class_code, key });
    await invite(class_id, welcome.joining_code);
    return { welcome, isNew: true };
  }
  const other = button("I have a personal code", () => askCode(invitation), "plain");
  fill("Join your class", element("p", {}, "Your teacher will see your answers as you give them."), form("Join", join, name, code, other));
}

function askCode(invitation) {
  const goOn = async ({ personal_code }) => ({ welcome: await resume(class_id, personal_code, key) });
  const code = box("personal_code", "Your personal code", { maxlength: 20, class: "code" });
  const other = button("I am new here", () => askName(invitation), "plain");
  fill("Welcome back!", element("p", {}, "Your personal code brings back your work. Your teacher can look it up."), form("Go on", goOn, code, other));
}

function greet(member, showsCode) {
  const { id, name, personal_code } = member;
  const advice = " Write it down, and keep it to yourself. It opens your work on any computer.";
  fill(
    `You are signed in as ${name}.`,
    showsCode && element("p", {}, "Your personal code is ", element("strong", { id: "personal-code" }, personal_code), advice),
    element(
      "p",
      { class: "buttons" },
      button("My page", () => openOwnPage(member).catch(say)),
      button(showsCode ? "Hide my code" : "My personal code", () => greet(member, !showsCode)),
      button(`Sign ${name} out`, () => signOut(id).then(() => refresh()).catch(say)),
    ),
  );
}

async function refresh(isNew = false) {
  const learners = await readLearners();
  const member = { ...learners.member(learners.current.id), ...learners.current };
  const isJoined = member.class_id === class_id;
  const who = JSON.stringify(isJoined && [member.name, member.key]);
  if (who === shownFor && !isNew) return;
  shownFor = who;
  document.body.dataset.class = isJoined ? "joined" : "asking";
  if (!isJoined) return askName(learners.read("members/invitation"));
  greet(member, isNew);
  await fetchWork(member).catch(say);
}

const kept = "Your work is saved in this browser, and sent to your teacher while a lesson is open. You can also download it.";
document.querySelector("#work-title + .panel").prepend(element("p", { class: "when-joined" }, kept));
document.querySelector("main").prepend(panel);
storage.addEventListener("write", () => refresh().catch(say));
news.addEventListener("message", ({ data: { path } }) => path && (isSeat(path) || path.includes("/learners/")) && refresh().catch(say));
try {
  await importRelease().catch(console.error);
  const code = new URLSearchParams(location.search).get("class");
  if (code) await invite(class_id, code.slice(0, 20));
  await refresh();
} catch (error) {
  fill("Join your class");
  say(error);
}
