// How the teacher's page and the projector's talk to the server.

import { tooLarge } from "./too_large.mjs";

const STOPPED = "The class is not answering. Start it again with the same command, and this page goes on by itself. Learners can keep working.";

// A cookie holds the token from here on, so that no screen shows it.
history.replaceState(null, "", location.pathname + location.hash);

export const byId = (id) => document.getElementById(id);

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export async function ask(path, fields) {
  const post = fields && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
  const reply = await fetch(path, { ...post, signal: AbortSignal.timeout(60000) })
    .then((response) => response.json().catch(() => tooLarge(response)))
    .catch(() => {});
  if (reply?.format !== "pawlab-class") throw new Error(STOPPED);
  if (reply.refusal) throw new Error(reply.message);
  return reply;
}

// Calls `step` for ever, with a rest between. Returns a function that ends the rest.
export function repeat(step, rest) {
  let wake;
  (async () => {
    for (;;) {
      const woken = new Promise((resolve) => (wake = resolve));
      await step();
      await Promise.race([woken, new Promise((resolve) => setTimeout(resolve, rest))]);
    }
  })();
  return () => wake();
}
