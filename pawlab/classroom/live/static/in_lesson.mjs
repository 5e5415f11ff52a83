// A lesson's page in a live class: it says whether the work has been sent, and leaves when
// someone else signs in.

import { ROOT, news } from "../pawlab/database.mjs";
import { readMembership, statuses } from "./membership.mjs";
import { bringOutNotebooks } from "./own_notebooks.mjs";

const WORDS = { sent: "✓ Sent to your teacher", sending: "Sending…", unsent: "Saved here, not sent yet", refused: "Not being sent" };

const sign = Object.assign(document.createElement("span"), { className: "pawlab-sending", hidden: true });

statuses.onmessage = ({ data }) => {
  const status = JSON.parse(data);
  sign.hidden = !status;
  if (!status) return;
  Object.assign(sign, { textContent: WORDS[status.state], title: `${status.title} ${status.advice}` });
  sign.dataset.state = status.state;
  if (!sign.isConnected) document.getElementById("top-panel")?.append(sign);
};

let member;

async function followLearner() {
  const [before, membership] = [member, await readMembership()];
  member = membership.member?.class_code;
  if ((!before || before === member) && (await bringOutNotebooks(membership, false))) return;
  document.body.style.visibility = "hidden";
  // It has saved as it went. One more save could land among the next learner's notebooks.
  const context = window.jupyterapp?.shell.currentWidget?.context;
  if (context) Object.assign(context, { save: async () => {} }).model.dirty = false;
  location.replace(ROOT);
}

news.addEventListener("message", ({ data: { path } }) => path?.includes("/names/") && followLearner());
followLearner();
