// The page's end of shell.py: it shows each screen that Python publishes, and sends back events.

const PATIENCE = 4000;

/**
 * @typedef {object} Page One kind of widget's own part.
 * @property {(screen: any) => void} show
 * @property {(advice: string) => void} showSilence Python has not answered in time.
 * @property {(lost: Element) => void} [refocus] The new screen has taken away what had the focus.
 * @property {() => void} [close]
 * @property {HTMLElement} [measured] Python lays its drawing out for this element's width.
 * @property {number} [patience]
 *
 * @typedef {(event: object) => void} Send
 */

/**
 * A widget's module. Python answers all that a page will `ask`, and perhaps not what it will `tell`.
 * @param {(view: {model: any, el: HTMLElement, ask: Send, tell: Send, signal: AbortSignal}) => Page} makePage
 */
function shell(makePage) {
  /** @param {{model: any, el: HTMLElement}} widget */
  function render({ model, el }) {
    const view = Math.random().toString(36).slice(2);
    const listeners = new AbortController();
    let silence = 0;
    let width = 0;

    /** @type {Send} */
    function tell(event) {
      try {
        model.send(event);
      } catch {
        // The kernel is gone, which the page reports when no answer comes.
      }
    }

    /** @type {Send} */
    function ask(event) {
      tell(event);
      silence ||= setTimeout(() => {
        silence = 0;
        // After a restart, the step view runs the cells by itself.
        const ifRestarted = el.closest(".pawlab-steps") ? "" : ` If it has restarted, choose ${RUN_ALL}.`;
        page.showSilence(`It may be busy.${ifRestarted}`);
      }, page.patience ?? PATIENCE);
    }

    function show() {
      const screen = JSON.parse(model.get("screen"));
      const focused = el.contains(document.activeElement) ? document.activeElement : null;
      clearTimeout(silence);
      silence = 0;
      page.show(screen);
      if (focused && (!focused.isConnected || focused.closest("[hidden]"))) page.refocus?.(focused);
      el.dataset.serial = screen.serial;
    }

    // Python's first answer shows that it is there, and the view takes the place of its still picture.
    function onScreen() {
      el.classList.add("pawlab-alive");
      show();
    }

    el.classList.add("pawlab-controls");
    const page = makePage({ model, el, ask, tell, signal: listeners.signal });
    keepKeys(el, listeners.signal);
    const sizes = new ResizeObserver(([{ target }]) => {
      if (target.clientWidth && target.clientWidth !== width) tell({ action: "width", value: (width = target.clientWidth) });
    });
    if (page.measured) sizes.observe(page.measured);
    if (model.get("screen")) show();
    model.on("change:screen", onScreen);
    tell({ action: "shown", view });

    return () => {
      page.close?.();
      model.off("change:screen", onScreen);
      clearTimeout(silence);
      sizes.disconnect();
      listeners.abort();
      tell({ action: "gone", view });
    };
  }
  return { render };
}
