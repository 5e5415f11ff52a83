// The front page's panel for a live class: joining, going on with a personal code, and signing out.

import { news, readManifest } from "../pawlab/database.mjs";
import { element } from "../pawlab/front_lists.mjs";
import { isSame } from "../pawlab/workbook.mjs";
import { Refusal, call, readMembership } from "./membership.mjs";
import { bringOutNotebooks } from "./own_notebooks.mjs";

const NO_STORAGE = "This browser's storage is full or switched off, so it cannot keep you signed in. Tell your teacher.";

const panel = element("section", { id: "live-class", class: "panel", "aria-label": "Your class" });
const { class_id } = await readManifest();
const newKey = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
const firstWord = (name) => name.split(" ")[0];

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

// `send` gets what was typed, and returns the server's welcome and whose work here comes along.
function form(label, send, ...children) {
  const submit = element("button", { class: "primary" }, label);
  const made = element("form", {}, ...children.slice(0, -1), submit, children.at(-1));
  made.onsubmit = async (event) => {
    event.preventDefault();
    if (submit.disabled) return;
    submit.disabled = true;
    try {
      const { welcome, earlier, isNew } = await send(Object.fromEntries(new FormData(made)));
      await (await readMembership()).signIn(welcome, key, earlier);
      key = newKey();
      await refresh(isNew);
    } catch (error) {
      say(error);
    }
    submit.disabled = false;
  };
  return made;
}

function askName(membership) {
  const { guest, invitation } = membership;
  const code = box("class_code", "Class code", { maxlength: 20, class: "code", value: invitation.class_id === class_id ? invitation.code : "" });
  const bring = guest.name && element("label", { class: "bring" }, element("input", { type: "checkbox", name: "bring" }), `I am ${guest.name}: bring the work that I did here.`);
  const name = box("name", "Your first name", { maxlength: 60 });
  if (bring) name.oninput = ({ target }) => (bring.firstChild.checked = isSame(firstWord(target.value.trim()), firstWord(guest.name)));
  async function join({ name, class_code, bring }) {
    const welcome = await call("join", { name, class_code, key });
    await membership.invite(class_id, welcome.joining_code);
    return { welcome, earlier: bring ? guest : !guest.name && guest, isNew: true };
  }
  const other = button("I have a personal code", () => askCode(membership), "plain");
  fill("Join your class", element("p", {}, "Your teacher will see your answers as you give them."), form("Join", join, name, code, bring, other));
}

function askCode(membership) {
  const { guest } = membership;
  async function resume({ personal_code }) {
    const welcome = await call("resume", { personal_code, key });
    return { welcome, earlier: isSame(firstWord(guest.name), firstWord(welcome.name)) && guest };
  }
  const code = box("personal_code", "Your personal code", { maxlength: 20, class: "code" });
  const other = button("I am new here", () => askName(membership), "plain");
  fill("Welcome back!", element("p", {}, "Your personal code brings back your work. Your teacher can look it up."), form("Go on", resume, code, other));
}

function greet(membership, showsCode) {
  const { name, personal_code } = membership.member;
  const advice = " Write it down, and keep it to yourself. It opens your work on any computer.";
  const signOut = () => readMembership().then((now) => now.signOut()).then(() => refresh()).catch(say);
  fill(
    `You are signed in as ${name}.`,
    showsCode && element("p", {}, "Your personal code is ", element("strong", { id: "personal-code" }, personal_code), advice),
    element(
      "p",
      { class: "buttons" },
      button(showsCode ? "Hide my code" : "My personal code", () => greet(membership, !showsCode)),
      button(`Sign ${name} out`, signOut),
    ),
  );
}

// So that the list of lessons shows what was done on other computers.
async function fetchWork({ key, name }) {
  const reply = await call("sync", { key, class_id, run: "", revision: 0, documents: [] });
  if (reply.name === name) await (await readMembership()).addMissing(reply.folder, reply.documents);
}

async function refresh(isNew = false) {
  const membership = await readMembership();
  await bringOutNotebooks(membership);
  const member = membership.member?.class_id === class_id ? membership.member : undefined;
  const who = JSON.stringify([member?.name, member?.key, membership.guest]);
  if (who === shownFor && !isNew) return;
  shownFor = who;
  document.body.dataset.class = member ? "joined" : "asking";
  if (!member) return askName(membership);
  greet(membership, isNew);
  await fetchWork(member).catch(say);
}

const kept = "Your work is saved in this browser, and sent to your teacher while a lesson is open. You can also download it.";
document.querySelector("#work-title + .panel").prepend(element("p", { class: "when-joined" }, kept));
document.querySelector("main").prepend(panel);
news.addEventListener("message", ({ data: { path } }) => path?.includes("/names/") && refresh().catch(say));
try {
  const code = new URLSearchParams(location.search).get("class");
  if (code) await (await readMembership()).invite(class_id, code.slice(0, 20));
  await refresh();
} catch (error) {
  fill("Join your class");
  say(error);
}
