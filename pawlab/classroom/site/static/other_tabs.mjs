// A lesson's page, when another tab has reset its notebook or loaded work. It must not save the
// notebook that it holds over the new one, and only a new Python takes loaded lessons in.

import { changes } from "./notebooks.mjs?v=EDITION";

changes.onmessage = ({ data: { replaced, hasArrivals } }) => {
  const context = () => window.jupyterapp?.shell.currentWidget?.context;
  const isReplaced = replaced.includes(context()?.path ?? new URLSearchParams(location.search).get("path"));
  if (!isReplaced && !hasArrivals) return;
  if (isReplaced && context()) context().save = async () => {};

  async function reopen() {
    // A tab out of sight waits, since several Pythons starting at once would stall a small laptop.
    if (document.hidden && context()) return;
    if (context()?.model.dirty) await context().save().catch(console.error);
    if (isReplaced && context()) context().model.dirty = false;
    location.reload();
  }
  document.addEventListener("visibilitychange", reopen);
  reopen();
};
