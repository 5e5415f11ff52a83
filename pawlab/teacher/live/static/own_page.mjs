// A member's own page, over the front page. It has no address, so no history keeps it for the next learner.

import { call } from "./membership.mjs";

/** @param {{key: string, class_id: string}} member */
export async function openOwnPage({ key, class_id }) {
  const { html } = await call("page", { key, class_id, site: new URL("../", import.meta.url).href });
  const source = new Blob([html], { type: "text/html" });
  const frame = Object.assign(document.createElement("iframe"), { title: "My page", src: URL.createObjectURL(source) });
  frame.addEventListener("load", () => {
    for (const link of frame.contentDocument?.querySelectorAll("a[href^=http]") ?? []) link.setAttribute("target", "_top");
  });
  const dialog = Object.assign(document.createElement("dialog"), { id: "own-page", ariaLabel: "My page" });
  const close = Object.assign(document.createElement("button"), { textContent: "Close my page", onclick: () => dialog.close() });
  dialog.addEventListener("close", () => {
    URL.revokeObjectURL(frame.src);
    dialog.remove();
  });
  dialog.append(close, frame);
  document.querySelector("#live-class > .buttons")?.append(dialog);
  if (dialog.isConnected) dialog.showModal();
}
