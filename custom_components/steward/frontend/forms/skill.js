import { ask, latestOnly } from "../api.js";
import { openDialog } from "../dialog.js";
import { debounced, h } from "../dom.js";
import { field } from "../parts.js";

export const whereBroken = ({ file, line, text }) => `${file}, line ${line}: ${text}`;

const code = (name, value, props) =>
  h("textarea.code", { name, spellcheck: "false", autocapitalize: "off", maxlength: 100000, ...props }, value);

export function newSkill(page) {
  const naming = openDialog(page, {
    title: "New skill",
    verb: "Continue",
    view: () => field("Name", h("input", { name: "name", required: true, maxlength: 64 }), "Such as “pool care”. It also names the skill's folder."),
    async submit(form) {
      const name = form.get("name").trim().toLowerCase().replace(/\s+/g, "-");
      const draft = await ask("skills/template", { name });
      naming.node.close();
      openEditor(page, draft, true);
    },
  });
}

export async function editSkill(page, { name, title, bundled }) {
  const draft = await ask("skills/read", { name });
  if (!bundled) return openEditor(page, draft, false);
  openDialog(page, {
    title,
    wide: true,
    view: () => [h("p.quiet", {}, "This skill comes with Steward. To adapt it, add house notes."), h("pre", { tabindex: 0 }, draft.text)],
  });
}

function openEditor(page, draft, isNew) {
  const { name } = draft;
  const validate = latestOnly("skills/validate");
  const files = (form) => ({ name, ...Object.fromEntries(form) });
  let verdict = ["Checking…"];
  async function check() {
    try {
      const { problem } = await validate(files(new FormData(dialog.node.firstChild)));
      verdict = problem ? [whereBroken(problem), "bad"] : ["This skill is valid.", "good"];
    } catch (error) {
      verdict = [error.message, "bad"];
    }
    dialog.draw();
  }
  const oninput = debounced(check, 250);
  const dialog = openDialog(page, {
    title: `steward/skills/${name}`,
    wide: true,
    view: () => [
      field("SKILL.md", code("text", draft.text, { rows: 14, oninput })),
      h("p.callout", { role: "status", class: verdict[1] }, verdict[0]),
      h(
        "details",
        { open: Boolean(draft.console) },
        h("summary", {}, "Live facts (optional)"),
        field("Console template", code("console", draft.console, { rows: 5, oninput }), "Jinja, rendered each time the skill loads."),
      ),
    ],
    submit: (form) => page.act("skills/save", { ...files(form), new: isNew }, "Skill saved and loaded."),
  });
  // Escape would throw away a whole page of writing.
  dialog.node.oncancel = (event) => {
    const typed = files(new FormData(dialog.node.firstChild));
    if (typed.text !== draft.text || typed.console !== draft.console) event.preventDefault();
  };
  check();
}
