import { session } from "../api.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { button, field, tick } from "../parts.js";
import { picker } from "../picker.js";

const lessonText = (name, value, props) => h("textarea", { name, rows: 3, dir: "auto", ...props }, value);

/** Add a lesson: on its own, `about` a request, or as a `skill`'s house note. */
export function teach(page, { title, about, skill, personal }) {
  const devices = new Map();
  const change = (apply) => {
    apply();
    dialog.draw();
  };
  const chip = ([id, name]) =>
    button(`${name} ✕`, () => change(() => devices.delete(id)), { key: id, class: "tonal", "aria-label": `Remove ${name}` });
  const tie = () =>
    h(
      "details",
      { open: Boolean(about) },
      h("summary", {}, "Tie a phrase to devices"),
      field("Phrase", h("input", { name: "phrase", maxlength: 100, dir: "auto" }), "Such as “air circulation”. Commands with it then work without a model."),
      picker("It means", ({ entity_id, name }) => change(() => devices.set(entity_id, name)), { seen_only: true }),
      h("div.pills", {}, [...devices].map(chip)),
    );
  const dialog = openDialog(page, {
    title,
    view: () => [
      about && h("p.quoted", { dir: "auto" }, about),
      field(
        skill ? "Note" : "Lesson",
        lessonText("text", "", { autofocus: true }),
        !skill && "As you would say it: “When I say movie lights, I mean the floor lamp”.",
      ),
      !skill && tie(),
      tick("Personal: only for my own requests", { name: "personal", checked: personal }),
    ],
    async submit(form) {
      const phrase = form.get("phrase")?.trim() ?? "";
      const tied = phrase && devices.size ? `“${phrase}”: ${[...devices.values()].join(", ")}` : "";
      const { read_back } = await page.act("lessons/add", {
        text: form.get("text").trim() || tied,
        phrase,
        skill,
        entity_ids: [...devices.keys()],
        personal: form.has("personal"),
      });
      session.notify(read_back);
    },
  });
}

export function editLesson(page, { lesson_id, text, details }) {
  openDialog(page, {
    title: "Edit this lesson",
    view: () => [
      field("Lesson", lessonText("text", text, { required: true }), "Its phrase and devices follow what the new words say."),
      field("Details", lessonText("details", details, { rows: 2 })),
    ],
    submit: (form) => page.act("lessons/edit", { lesson_id, ...Object.fromEntries(form) }, "Lesson saved."),
  });
}
