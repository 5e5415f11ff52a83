// The report reads whole without this. It only remembers the switch, and prepares for printing.
(() => {
  const hide = document.getElementById("hide-names");
  try {
    // A reload in front of the class must not bring the names back.
    if (hide && sessionStorage.getItem("pawlab-hide-names")) hide.checked = true;
    hide?.addEventListener("change", () => {
      sessionStorage.setItem("pawlab-hide-names", hide.checked ? "yes" : "");
    });
  } catch {
    // A browser may deny storage to a file.
  }

  document.addEventListener("click", (event) => {
    const lesson = event.target.closest("[data-print]")?.closest(".lesson");
    if (!lesson) return;
    lesson.classList.add("only");
    print();
  });

  let opened = [];
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("details:is(.printed, .who):not([open])");
    for (const fold of folded) fold.open = true;
    opened.push(...folded);
  });
  addEventListener("afterprint", () => {
    for (const fold of opened) fold.open = false;
    opened = [];
    document.querySelector(".lesson.only")?.classList.remove("only");
  });
})();
