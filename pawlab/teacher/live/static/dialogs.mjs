// The teacher's questions about one learner or one entry. Names stay text.

const dialog = document.querySelector("dialog");

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const button = (label, onclick) => Object.assign(element("button", { type: "button" }, label), { onclick });

export const row = (...children) => element("p", { class: "row" }, ...children);
export const report = (error) => (dialog.querySelector("[role=alert]").textContent = error.message);
export const thenClose = (work) => () => work().then(() => dialog.close(), report);

export function open(title, ...children) {
  const close = Object.assign(button("Close", () => dialog.close()), { autofocus: true });
  dialog.replaceChildren(element("h2", { id: "dialog-title" }, title), ...children, element("p", { role: "alert" }), row(close));
  dialog.open ? close.focus() : dialog.showModal();
}

// A personal code must not stay in the page.
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

export const pageLink = (number) => element("a", { class: "button", href: `learner-${number}` }, "Open their page");

export function aboutLearner({ number, name, is_removed }, change) {
  const input = element("input", { maxlength: 60, value: name, "aria-label": "Name", autocomplete: "off" });
  const rename = thenClose(() => change({ do: "rename", number, name: input.value }));
  // In a form, the browser tells Enter from the Enter that ends a composition.
  const renaming = element("form", {}, row(input, element("button", {}, "Rename")));
  renaming.onsubmit = (event) => {
    event.preventDefault();
    rename();
  };
  const code = element("strong", { class: "code", role: "status" });
  const lookUp = () => change({ do: "look up", number }).then(({ personal_code }) => (code.textContent = personal_code), report);
  const setRemoved = thenClose(() => change({ do: "remove", number, is_removed: !is_removed }));
  const askToDelete = () =>
    open(
      `Delete ${name} for good?`,
      element("p", {}, "Their name, code and work are erased from the class. This cannot be undone."),
      row(button("Yes, delete", thenClose(() => change({ do: "delete", number })))),
    );
  open(
    name,
    row(is_removed ? "" : pageLink(number), button("Show personal code", lookUp), code),
    renaming,
    is_removed ? row(button("Put back", setRemoved), button("Delete for good", askToDelete)) : row(button("Remove from the class", setRemoved)),
  );
}
