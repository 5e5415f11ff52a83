// What a notebook's page tells a learner who has just come to it.

import { readStored } from "./belongings.js";
import { ROOT } from "./download.js";
import { SITE } from "./site.js";
import { dismiss, notify } from "./notices.js";
import "./safe_keeping.js";
import { readLearners } from "./seat.js";
import { folder, folderWatchers, learner } from "./tab.js";

const KNOWN_MEMBERS = `pawlab members - ${ROOT.pathname}`;

/** Joining a class on the first card loads the page again, before the card can show the personal code. */
async function offerPersonalCode() {
  const learners = await readLearners();
  const [member, known] = [learners.member(learner), sessionStorage.getItem(KNOWN_MEMBERS)];
  sessionStorage.removeItem(KNOWN_MEMBERS);
  folderWatchers.add(() => folder.isForAnother && sessionStorage.setItem(KNOWN_MEMBERS, learners.members.map(({ id }) => id).join(" ")));
  if (!member || known === null || known.split(" ").includes(learner)) return;
  const text = `Your personal code is ${member.personal_code}. Write it down, and keep it to yourself. It opens your work on any computer.`;
  notify("personal code", text, { actions: { "Hide it": () => dismiss("personal code") } });
}

/** Someone who follows a lesson's own link would not see the front page's question. */
async function pointToStrayCode() {
  const path = new URLSearchParams(location.search).get("path");
  if (!(await readLearners()).claims.some(({ owner, state }) => owner === learner && state === "offered")) return;
  const { strays } = await readStored(SITE.notebooks);
  if (!strays.some(({ state, notebooks }) => state === "offered" && notebooks.some((one) => one.path === path))) return;
  const actions = { "Have a look": () => location.assign(ROOT), "Not now": () => dismiss("strays") };
  notify("strays", "This browser has other code for this notebook, which may be yours. The front page asks.", { actions });
}

await Promise.allSettled([offerPersonalCode(), pointToStrayCode()]);
