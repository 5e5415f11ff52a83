// Makes a turn (the words, the picture and the buttons) fit the part of the page that can be seen.

const NARROW_BELOW = 600;
const STACKED_BELOW = 820; // Any narrower, the buttons would leave the words beside them no room.
// Rather than shrink a picture under either of these, let the page scroll.
const SMALLEST_SCALE = 0.65;
const LOWEST_PICTURE = 380;
const MARGIN = 2;
const BESIDE_HEIGHT = 562; // Beside a live cell's output, a turn leaves what it can for the cell's code.

// Every view of this board on the page: each board loads this script for itself.
const views = new Set();

// `onChange` is called when there is more or less room.
function makeFit(el, parts, onChange) {
  const sizes = new ResizeObserver(onChange);
  let scroller = null;
  let isNarrow = false;
  let wasShown = false;
  let fitted = "";
  sizes.observe(parts.bar);
  const beside = () => el.closest(".pawlab-beside");
  // A board beside an output takes the picture that suits its whole cell, and shrinks it.
  const span = () => parts.bar.offsetWidth && Math.max(parts.bar.offsetWidth, beside()?.parentNode.offsetWidth ?? 0);
  const me = { el, span, onChange };
  const others = () => [...views].filter((view) => view !== me);
  views.add(me);

  // As a CSS length. A frame that grows with its content, as in Colab, has no height to keep to.
  function room() {
    if (scroller) return `${scroller.clientHeight}px`;
    return window === window.top ? "100svh" : "9999px";
  }

  return {
    // Returns whether the board is narrow, or nothing while it has no width.
    // Its views share one picture, so the widest of them decides.
    measure() {
      const width = parts.bar.offsetWidth;
      if (!width) return;
      const was = isNarrow;
      isNarrow = [...views].every((view) => view.span() < NARROW_BELOW);
      if (isNarrow !== was) for (const view of others()) queueMicrotask(view.onChange);
      el.classList.toggle("pawlab-stacked", width < STACKED_BELOW);
      if (!scroller && (scroller = el.closest(".jp-WindowedPanel-outer"))) sizes.observe(scroller);
      const most = beside() && !isNarrow ? `min(${room()}, ${BESIDE_HEIGHT}px)` : room();
      el.parentNode.style.setProperty("--room", `calc(${most} - ${MARGIN}px)`);
      fitted = "";
      return isNarrow;
    },
    picture({ width, height }) {
      el.parentNode?.style.setProperty("--aspect", width / height);
      // Only a phone's picture has the pixels to be enlarged.
      el.parentNode?.style.setProperty("--most", width < NARROW_BELOW ? "100%" : `${width}px`);
      const least = width * Math.max(SMALLEST_SCALE, LOWEST_PICTURE / height);
      el.parentNode?.style.setProperty("--least", `${Math.min(least, beside() ? NARROW_BELOW : Infinity)}px`);
    },
    // The words' box never grows. Long words are set smaller, and what is still too long scrolls.
    words() {
      const { words, message } = parts;
      if (fitted === words.textContent) return;
      fitted = words.textContent;
      const overflows = () => words.scrollHeight > words.clientHeight + 1;
      words.classList.remove("pawlab-tight");
      const isTight = words.classList.toggle("pawlab-tight", overflows());
      const scrolls = isTight && overflows();
      words.tabIndex = scrolls ? 0 : -1;
      // A hint or a refusal was asked for, so it comes before the prompt.
      words.scrollTop = scrolls && message.dataset.tone !== "news" ? message.offsetTop : 0;
    },
    // Once, as the board appears under a cell that has just been run: never under a finger.
    reveal({ width }) {
      if (wasShown || !scroller || (width < NARROW_BELOW) !== isNarrow) return;
      if (!el.classList.contains("pawlab-alive")) return;
      wasShown = true;
      const cell = el.closest(".jp-Cell");
      const isCurrent = [cell, cell?.nextElementSibling].some((it) => it?.matches(".jp-mod-active"));
      const view = scroller.getBoundingClientRect();
      const above = parts.bar.getBoundingClientRect().top - view.top;
      const below = parts.foot.getBoundingClientRect().top - view.bottom;
      if (!isCurrent || above >= view.height) return;
      // The page holds the next cell still as the board grows, which can push its top out of sight.
      if (above < 0 || below > 0) scroller.scrollTop += Math.min(above, Math.max(0, below + 1));
    },
    // A screen reader should hear each move once: from the view in use, or else the first that is shown.
    speaks() {
      const inUse = [...views].find((view) => view.el.contains(document.activeElement));
      return !others().length || me === (inUse ?? [...views].find((view) => view.span()));
    },
    stop() {
      sizes.disconnect();
      views.delete(me);
      for (const view of views) view.onChange();
    },
  };
}
