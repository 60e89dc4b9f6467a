import { h, render } from "./dom.js";
import { actions, button, problem } from "./parts.js";

/**
 * Open a form over a page, where live updates cannot touch it.
 *
 * `view` describes its fields. `submit` gets their FormData; the dialog closes once
 * that succeeds, and otherwise shows the error and keeps what was typed.
 */
export function openDialog(page, { title, view, submit, verb = "Save", danger, wide }) {
  const node = document.createElement("dialog");
  node.className = wide ? "wide" : "";
  node.setAttribute("aria-label", title);
  let error = null;
  let busy = false;

  async function onsubmit(event) {
    event.preventDefault();
    if (busy || !submit) return;
    [busy, error] = [true, null];
    draw();
    try {
      await submit(new FormData(event.target));
      node.close();
    } catch (failure) {
      error = failure.message;
    }
    busy = false;
    draw();
  }

  const draw = () =>
    render(
      node,
      h(
        "form",
        { onsubmit, autocomplete: "off" },
        h("h2", {}, title),
        h("div.dialog-body", {}, view()),
        problem(error),
        actions(
          button(submit ? "Cancel" : "Close", () => node.close()),
          submit && h("button.primary", { class: danger && "danger", "aria-busy": busy && "true" }, verb),
        ),
      ),
    );

  node.onclose = () => {
    node.remove();
    // The button that opened it may have gone with its row.
    if (!page.getRootNode().activeElement) page.focus({ preventScroll: true });
  };
  page.getRootNode().append(node);
  draw();
  node.showModal();
  return { draw, node };
}

/** Ask before something that cannot be undone. */
export const confirm = (page, title, text, verb, submit) =>
  openDialog(page, { title, verb, submit, danger: true, view: () => h("p.quoted", {}, text) });
