import { confirm } from "../dialog.js";
import { define, h } from "../dom.js";
import { count, moment, some } from "../format.js";
import { editLesson, teach } from "../forms/lesson.js";
import { Page } from "../page.js";
import { button, card, empty, facts, listed, pill, row, searchBox } from "../parts.js";
import { sourceWords } from "../words.js";

class Memory extends Page {
  topics = ["lessons", "requests"];
  lessons = this.listing("lessons", 25);

  view() {
    const { total } = this.lessons;
    const nothing = empty(
      "No lessons yet",
      "Tell Steward “when I say air circulation, I mean the ventilation” or “remember that …”, or add a lesson here.",
    );
    return card(
      "Memory",
      [
        total > 0 && h("small", { role: "status" }, count(total, "lesson")),
        button("Add a lesson", () => teach(this, { title: "Add a lesson" }), { class: "primary" }),
      ],
      searchBox("Search lessons", this.lessons),
      listed(this.lessons, (lesson) => lessonRow(this, lesson), nothing),
    );
  }
}

/** A lesson with its history and buttons; `page` carries out what they ask. */
export function lessonRow(page, lesson) {
  const { lesson_id, paused, replaced_by: newer, phrase, gone } = lesson;
  const devices = some(lesson.devices, lesson.device_count);
  const meaning = lesson.commands.join("; ") || devices;
  const remove = () => page.act("lessons/delete", { lesson_id }, "Lesson deleted.");
  return row(
    lesson_id,
    [
      h("p.title.lines", { dir: "auto", class: (paused || newer) && "idle" }, lesson.text),
      lesson.details && h("p.lines", { dir: "auto" }, lesson.details),
      meaning && h("p.quiet", {}, phrase ? `“${phrase}” → ${meaning}` : `About ${meaning}`),
      lesson.quote && h("p.quoted", { dir: "auto" }, `In their words: “${lesson.quote}”`),
      h(
        "div.pills",
        {},
        paused && pill("Paused", "warn"),
        newer && pill("Replaced", "warn"),
        lesson.personal && pill("Personal", "note"),
        lesson.skill && pill(`House note: ${lesson.skill}`),
        facts(
          `Taught ${lesson.teacher ? `by ${lesson.teacher} ` : ""}${sourceWords(lesson.source)}`,
          moment(lesson.taught),
          lesson.last_used ? `last used ${moment(lesson.last_used)}` : "not used yet",
        ),
      ),
      newer && h("p.quiet", {}, `The newer lesson: ${newer}`),
      gone.length > 0 && h("p.callout.warn", {}, `No longer in this home: ${gone.join(", ")}. Edit the lesson or delete it.`),
      lesson.withheld && h("p.callout.warn", {}, "No model is shown this, as its devices are not exposed to Assist."),
    ],
    button("Edit", () => editLesson(page, lesson)),
    paused || newer
      ? button("Restore", () => page.act("lessons/restore", { lesson_id }), { key: "pause" })
      : button("Pause", () => page.act("lessons/pause", { lesson_id }), { key: "pause" }),
    button("Delete", () => confirm(page, "Delete this lesson?", lesson.text, "Delete", remove), { class: "danger" }),
  );
}

define("steward-memory", Memory);
