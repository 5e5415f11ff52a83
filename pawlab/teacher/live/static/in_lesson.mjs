// A lesson's page in a live class: it says whether the work has been sent.

import { statuses } from "./membership.mjs";

import("./outside_lessons.mjs");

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
