// The bar under a step: Back and Next, or at the end the way on.

import { button, element, setText } from "./elements.js";
import { lessonAfter } from "./next_lesson.js";

/** @import { StepView } from "./view.js" */

const NEARLY = 40;

export class Foot {
  #hasLooked = false;

  /** @param {StepView} view
   * @param {HTMLElement} opener */
  constructor(view, opener) {
    this.view = view;
    /** @param {number} by */
    const move = (by) => view.askAndGo(view.steps[view.steps.indexOf(view.step) + by]);
    this.back = button("pawlab-pill", "Back", () => move(-1));
    this.next = button("pawlab-pill pawlab-next", "Next", () => move(1));
    this.stop = button("pawlab-pill pawlab-stop", "Stop", () => view.interrupt());
    view.panel.sessionContext.statusChanged.connect(() => this.#drawStop());
    this.lesson = element("a", "pawlab-pill pawlab-gold pawlab-next-lesson");
    this.status = Object.assign(element("p", "pawlab-step-foot-status"), { role: "status" });
    const scroller = view.panel.content.outerNode;
    this.more = button("pawlab-link pawlab-more", "↓ More below", () => scroller.scrollBy({ top: scroller.clientHeight / 2, behavior: "smooth" }));
    scroller.addEventListener("scroll", () => this.drawMore(), { passive: true });
    this.node = element("div", "pawlab-step-foot", opener, this.more, this.status, this.stop, this.back, this.next, this.lesson);
    Object.assign(this.node, { role: "navigation", ariaLabel: "Back and Next" });
  }

  draw() {
    const { view, next, status } = this;
    const { steps, step, limited } = view;
    const after = steps[steps.indexOf(step) + 1];
    const isEnd = !after || after.isFurther !== step.isFurther;
    this.back.disabled = step === steps[0];
    next.hidden = !after;
    next.disabled = Boolean(after) && !view.mayGoTo(after);
    next.classList.toggle("pawlab-gold", !isEnd);
    setText(next, isEnd ? "Going further" : "Next");
    if (isEnd && !this.#hasLooked) this.#findLesson().catch(() => (this.#hasLooked = false));
    this.lesson.hidden = !isEnd || !this.lesson.href || Boolean(limited);
    this.#drawStop();
    const isHeld = limited && step === limited.step;
    status.classList.toggle("pawlab-working", !isHeld && view.runner.isBusy);
    setText(status, isHeld ? limited.why : "");
  }

  /** Code that never ends may be in another step, or from before a reload. */
  #drawStop() {
    const { runner, panel, isOnASite } = this.view;
    // A site's runner also waits for Python to arrive.
    this.stop.hidden = !(panel.sessionContext.session?.kernel?.status === "busy" || (runner.isBusy && !isOnASite));
  }

  drawMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.view.panel.content.outerNode;
    const isAtTheEnd = scrollHeight - scrollTop - clientHeight < NEARLY;
    if (isAtTheEnd && document.activeElement === this.more) this.next.focus();
    this.more.hidden = isAtTheEnd;
  }

  async #findLesson() {
    const { app, panel } = this.view;
    this.#hasLooked = true;
    const next = await lessonAfter(app.serviceManager.contents, panel.context.path);
    if (!next) return;
    const address = new URL(location.href);
    if (this.view.isOnASite) address.search = `path=${encodeURIComponent(next.path)}`;
    else address.pathname = address.pathname.replace(/[^/]*$/, encodeURIComponent(next.path.split("/").at(-1) ?? ""));
    this.lesson.href = address.href;
    this.lesson.replaceChildren("Next lesson", element("span", "", `: ${next.title}`));
    this.lesson.onclick = async (event) => {
      event.preventDefault();
      await panel.context.save().catch(console.error);
      // JupyterLab has tabs of its own. Elsewhere a page is one notebook.
      if ("mode" in app.shell) await app.commands.execute("docmanager:open", { path: next.path });
      else location.assign(address);
    };
    this.view.draw();
  }
}
