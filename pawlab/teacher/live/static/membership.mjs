// Who is signed in to a class in this browser. It reads and writes the documents of
// workbook/members.py, so that a learner can join before Python has loaded.

import { ROOT } from "site/download.js";
import { changeLearners, readLearners } from "site/seat.js";
import { WORKBOOK, isId, parsed } from "site/workbook.js";
import { tooLarge } from "./too_large.mjs";

const UNREACHABLE = "The class cannot be reached. Check your connection, or ask your teacher.";

// The kernel says here whether its work has been sent.
export const statuses = new BroadcastChannel(`pawlab class - ${ROOT.pathname}`);

export class Refusal extends Error {}

export async function call(verb, fields) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, signal: AbortSignal.timeout(15000) };
  const reply = await fetch(new URL(`class/${verb}`, ROOT), { ...request, body: JSON.stringify({ protocol: 2, ...fields }) })
    .then(async (response) => parsed(await response.arrayBuffer()) ?? tooLarge(response))
    .catch(() => {});
  if (reply?.format !== "pawlab-class") throw new Refusal(UNREACHABLE);
  if (reply.refusal) throw new Refusal(reply.message, { cause: reply.refusal });
  return reply;
}

const plainCode = (code) => code.normalize("NFKC").toUpperCase().replace(/[^A-Z0-9]/g, "");

const withCode = (learners, class_id, code) =>
  learners.members.find((member) => member.class_id === class_id && plainCode(member.personal_code) === plainCode(code));

// What this browser knows of a member lets a class that was restored from a backup enrol them again.
export async function resume(class_id, personal_code, key) {
  const learners = await readLearners();
  const member = withCode(learners, class_id, personal_code);
  const { name, class_code } = learners.label(member?.id);
  return call("resume", { personal_code, key, ...(member && { name, class_code, joining_code: member.joining_code }) });
}

export const invite = (class_id, code) => changeLearners((learners) => learners.write("members/invitation", { class_id, code }));

export const signOut = (id) => changeLearners((learners) => learners.current.id === id && learners.sitNewcomer());

// The work of the guest who was in the seat stays theirs, unless the member says that it is their own.
export function signIn({ learner, name, class_code, class_id, joining_code, personal_code }, key) {
  if (!isId(learner)) throw new Refusal(UNREACHABLE);
  return changeLearners((learners) => {
    const [id, guest] = [withCode(learners, class_id, personal_code)?.id ?? learner, learners.current.id];
    learners.write(`members/member-${id}`, { ...learners.member(id), id, link: ROOT.href, class_id, joining_code, personal_code, key, is_settled: false });
    learners.name({ id, name, class_code });
    const onOffer = learners.claims.filter(({ owner, state }) => owner === guest && state === "offered").map(({ source }) => source);
    for (const source of guest && !learners.member(guest) ? [guest, ...onOffer] : []) {
      if (source !== id && !learners.stateOf(id, source)) learners.claim(id, source, "offered");
    }
    learners.sit(id);
  });
}

// So that the list of lessons shows what was done on other computers. It adds only lessons that
// this browser has nothing of, since only Python can merge.
export async function fetchWork({ id, key, class_id, personal_code }) {
  const sync = () => call("sync", { key, class_id, run: "", revision: 0, documents: [] });
  const { documents } = await sync().catch((error) => {
    if (error.cause !== "unknown") throw error;
    return resume(class_id, personal_code, key).then(sync);
  });
  await changeLearners((learners) => {
    const lessons = new Set([...learners.files.keys()].map((path) => path.split("/").slice(0, 3).join("/")));
    const missing = documents.filter(({ key }) => !lessons.has(`${WORKBOOK}${id}/${key.split("/")[0]}`));
    for (const { key, fields } of missing) learners.write(`${id}/${key}`, fields);
  });
}
