// The projector's page: how to join, or what the teacher has chosen to show. It is sent no name.

import { ask, byId, repeat, setText } from "./asking.mjs";

const REST = 500;
const PRIVATE = "Only this computer can open this link. Start the class with --host 0.0.0.0 to let others in.";

let invitation, shown;

async function update() {
  if (!invitation) {
    invitation = await ask("invitation");
    setText(byId("link"), invitation.link);
    setText(byId("code"), invitation.code);
    byId("picture").src = invitation.picture;
  }
  const { html, joined, is_open } = await ask("projected");
  setText(byId("title"), is_open ? "Join the class" : "Joining is closed");
  setText(document.querySelector(".step"), `Open this link, and type your ${is_open ? "first name" : "personal code"}.`);
  setText(byId("joined"), `${joined} joined`);
  if (html !== shown) byId("shown").innerHTML = shown = html; // The server has escaped all that learners typed.
  return invitation.is_private ? PRIVATE : "";
}

repeat(async () => {
  const trouble = await update().catch((error) => {
    invitation = undefined; // It may come back with another link.
    return error.message;
  });
  setText(byId("trouble"), trouble);
}, REST);
