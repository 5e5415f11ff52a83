// The teacher's questions about one answer in the report, and about an xlsx of comments.

import { ask } from "./asking.mjs";
import { partFrom, sendSheet, wire } from "./comments.mjs";
import { button, element, open, pageLink, report, row, thenClose } from "./dialogs.mjs";

/** @type {(learner: {number: number, name: string}, entry: {lesson: string, document: string}, change: (fields: object) => Promise<unknown>) => void} */
export function aboutEntry({ number, name }, entry, change) {
  const work = element("div", {});
  const warning = "A removed entry leaves the report, the marks and the class's chart, whatever they send in its place, until you put it back. It stays in their own workbook.";
  const removing = row(pageLink(number), button("Remove this entry", thenClose(() => change({ do: "remove entry", number, ...entry }))));
  open(name, work, removing, element("p", { class: "note" }, warning));

  /** @param {{parts: Record<string, string>, entry: string}} reply */
  function show(reply) {
    if (!reply.entry) return; // It is a pooled result.
    work.append(partFrom(reply.parts[reply.entry]));
    work.querySelector(".boxes")?.setAttribute("open", "");
    wire(work, () => work.closest("dialog")?.close());
    work.querySelector("textarea")?.focus();
  }
  ask(`parts-${number}?${new URLSearchParams(entry)}`).then(show, (error) => work.isConnected && report(error));
}

export function askForSheet() {
  const file = element("input", { type: "file", accept: ".xlsx", "aria-label": "The xlsx" });
  const news = element("p", { role: "status" });
  file.onchange = async () => {
    const [chosen] = file.files;
    news.textContent = "";
    report({ message: "" });
    if (chosen) await sendSheet(chosen).then((words) => (news.textContent = words), report);
    file.value = "";
  };
  const advice = "Download the marks as an xlsx, type in its sheet Feedback, save it, and choose it here. To delete a comment, use the learner's page.";
  open("Send comments from an xlsx", element("p", {}, advice), row(file), news);
}
