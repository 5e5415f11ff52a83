// Who is signed in to a class in this browser. It reads and writes the documents of
// course/workbook/members.py, so that a learner can join before Python has loaded.

import { ROOT, openFiles } from "../pawlab/database.mjs";
import { WORKBOOK, isLearner, isSame, parsed } from "../pawlab/workbook.mjs";

const NAMES = "names/learners-browser";
const NOBODY = { name: "", class_code: "" };
const UNREACHABLE = "The class cannot be reached. Check your connection, or ask your teacher.";

// The kernel says here whether its work has been sent.
export const statuses = new BroadcastChannel(`pawlab class - ${ROOT.pathname}`);

export class Refusal extends Error {}

export async function call(verb, fields) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, signal: AbortSignal.timeout(15000) };
  const reply = await fetch(new URL(`class/${verb}`, ROOT), { ...request, body: JSON.stringify({ protocol: 1, ...fields }) })
    .then(async (response) => parsed(await response.arrayBuffer()))
    .catch(() => {});
  if (reply?.format !== "pawlab-class") throw new Refusal(UNREACHABLE);
  if (reply.refusal) throw new Refusal(reply.message);
  return reply;
}

const isOne = (one, other) => isSame(one.name, other.name) && isSame(one.class_code, other.class_code);
const learnerOf = ({ name, class_code }) => ({ name, class_code });

export async function readMembership() {
  const database = await openFiles();
  const files = await database.readAll();
  // NAME~2.json takes the place of NAME.json, which is then damaged.
  const pathOf = (key, edition = 2) =>
    files.has(`${WORKBOOK}${key}~${edition}.json`) ? pathOf(key, edition + 1) : `${WORKBOOK}${key}${edition > 2 ? `~${edition - 1}` : ""}.json`;
  const read = (key) => files.has(pathOf(key)) && parsed(files.get(pathOf(key)).bytes);
  function write(documents) {
    const record = (fields) => new TextEncoder().encode(JSON.stringify({ ...fields, format: "pawlab-workbook", version: 1 }));
    return database.write(new Map(documents.map(([key, fields]) => [pathOf(key), { bytes: record(fields), changed: Date.now() }])));
  }

  const keys = [...files.keys()].map((path) => path.match(/^pawlab-work\/(members\/member-[a-z0-9]+)/)?.[1]);
  const members = new Map([...new Set(keys)].filter((key) => key && isLearner(read(key))).map((key) => [key, read(key)]));
  const memberOf = (learner) => [...members.values()].find((one) => isOne(one, learner));
  const names = [read(NAMES)?.learners ?? []].flat().filter(isLearner);
  const others = names.filter((one) => !memberOf(one));
  const current = names[0] ?? NOBODY;

  return {
    member: memberOf(current),
    // Whoever is working here outside any class.
    guest: memberOf(current) ? NOBODY : learnerOf(current),
    invitation: read("members/invitation") || {},
    invite: (class_id, code) => write([["members/invitation", { class_id, code }]]),
    signOut: () => write([[NAMES, { learners: others }]]),

    // `earlier` is whose work here comes along. Python moves it, and follows a corrected name.
    signIn({ id, name, class_code, class_id, joining_code, personal_code }, key, earlier) {
      const fresh = { name, class_code, class_id, joining_code, personal_code, earlier: NOBODY, is_bringing: false };
      const bringing = earlier ? { earlier, is_bringing: true } : {};
      const member = { ...(members.get(`members/member-${id}`) ?? fresh), ...bringing, link: ROOT.href, key, is_settled: false };
      return write([[`members/member-${id}`, member], [NAMES, { learners: [learnerOf(member), ...others] }]]);
    },

    // Only lessons that this browser has nothing of. Python merges the others.
    addMissing(folder, documents) {
      const lessons = new Set([...files.keys()].map((path) => path.split("/").slice(0, 3).join("/")));
      const missing = documents.filter(({ key }) => !lessons.has(`${WORKBOOK}${folder}/${key.split("/")[0]}`));
      return write(missing.map(({ key, fields }) => [`${folder}/${key}`, fields]));
    },
  };
}
