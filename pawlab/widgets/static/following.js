// A chart or a text that Python keeps up to date.

export default shell(({ el }) => {
  el.classList.add("jp-RenderedHTMLCommon");
  let shown = "";
  return {
    /** @param {{html: string}} screen */
    show({ html }) {
      if (html === shown) return;
      const wasOpen = el.querySelector("details")?.open;
      el.innerHTML = shown = html;
      el.querySelector("details")?.toggleAttribute("open", Boolean(wasOpen));
    },
    showSilence() {},
  };
});
