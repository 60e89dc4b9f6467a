import { ask, latestOnly } from "../api.js";
import { blockGroups } from "../blocks.js";
import { define, h } from "../dom.js";
import { count, number, some } from "../format.js";
import { Page } from "../page.js";
import { button, card, empty, field, pill, problem, select } from "../parts.js";
import { intentWords, routeWords } from "../words.js";

const EXAMPLES = ["Turn off the lights", "It is too dark to read", "Is the house locked up?"];

class TryIt extends Page {
  topics = ["lessons", "skills", "home"];
  choices = { areas: [], profiles: [] };
  #try = latestOnly("try");

  refresh = async () => {
    try {
      this.choices = await ask("choices");
      if (!this.asked) this.error = null;
    } catch (error) {
      this.error = error.message;
    }
    this.draw();
    if (this.asked) this.run(this.asked);
  };

  submit() {
    const filled = [...new FormData(this.querySelector("form"))].filter(([, value]) => value.trim());
    const fields = Object.fromEntries(filled);
    if (fields.text) this.run(fields);
  }

  async run(fields) {
    this.asked = fields;
    try {
      [this.result, this.error] = [await this.#try(fields), null];
    } catch (error) {
      [this.result, this.error] = [null, error.message];
    }
    this.draw();
  }

  view() {
    const { areas, profiles } = this.choices;
    const options = (items) => items.map(({ id, name }) => [id, name]);
    const onchange = () => this.asked && this.submit();
    const onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    const example = (text) =>
      button(
        text,
        () => {
          this.querySelector("[name=text]").value = text;
          this.submit();
        },
        { class: "tonal" },
      );
    return [
      h(
        "form.card.ask",
        { onsubmit, autocomplete: "off" },
        field("Sentence", h("input", { name: "text", required: true, maxlength: 10000, dir: "auto" })),
        field("Room", select({ name: "area_id", onchange }, [["", "No room"], ...options(areas)])),
        field("Profile", select({ name: "profile_id", onchange }, options(profiles))),
        h("button.primary", {}, "Try it"),
      ),
      problem(this.error),
      this.result
        ? outcome(this.result)
        : h(
            "div.card",
            {},
            empty("See what Steward would do with a sentence", "Type one, or pick an example. Nothing moves, nothing is learned and no model is called."),
            h("div.examples", {}, EXAMPLES.map(example)),
          ),
    ];
  }
}

function outcome(result) {
  const { fixed, briefing, local } = result;
  const dropped = [...briefing.dropped, ...fixed.dropped];
  const unlisted = briefing.dropped_count + fixed.dropped_count - dropped.length;
  return h(
    "div.columns",
    {},
    h(
      "div.column",
      {},
      route(result),
      card(local ? "What a model would be shown" : "What the model is shown", null, h("div.inset", {}, blockGroups([...briefing.shown, ...fixed.shown]))),
    ),
    h(
      "div.column",
      {},
      size(result),
      card(
        "Left out",
        null,
        h(
          "div.inset",
          {},
          h("p.quiet", {}, dropped.length ? "These did not fit the budget. The model is told so, and can ask for them." : "Nothing. It all fits the budget."),
          blockGroups(dropped),
          unlisted > 0 && h("p.quiet", {}, `And ${number(unlisted)} more.`),
        ),
      ),
      card(
        "The exact text",
        null,
        h(
          "div.inset",
          {},
          h("details", { open: true }, h("summary", {}, "Briefing, sent before the sentence"), h("pre", { tabindex: 0 }, briefing.text)),
          h("details", {}, h("summary", {}, "Fixed part, in the system prompt"), h("pre", { tabindex: 0 }, fixed.text)),
        ),
      ),
    ),
  );
}

function route({ local, reason, objection, commands, has_model }) {
  const command = ({ intent, names, count: total }) =>
    h("p", {}, h("strong", {}, intentWords(intent)), " ", some(names, total));
  return card(
    "Route",
    local ? pill("Handled locally", "good") : pill("Goes to the model", "note"),
    h(
      "div.inset",
      {},
      h("p", { role: "status" }, routeWords(reason)),
      commands.map(command),
      objection && h("p.quoted", { dir: "auto" }, objection),
      !local &&
        !has_model &&
        h(
          "p.callout.warn",
          {},
          objection
            ? "No model is attached, so Steward would say the lesson and ask. Choose an agent in "
            : "No model is attached, so this would get no answer. Choose an agent in ",
          h("a", { href: "/config/integrations/integration/steward" }, "Steward's options"),
          ".",
        ),
    ),
  );
}

function size({ fixed, briefing, tools_chars: tools, stock_chars: stock }) {
  const total = tools + fixed.chars + briefing.chars;
  const bar = (label, figure, scale, ...parts) =>
    h(
      "div.measure",
      {},
      h("p.spread", {}, h("span", {}, label), h("span", {}, figure)),
      h("div.bar", { "aria-hidden": "true" }, parts.map(([kind, chars]) => h("span", { class: kind, ".style": `width:${(100 * chars) / scale}%` }))),
    );
  const budget = (label, kind, { chars, budget_chars: most }) =>
    bar(label, `${number(chars)} of ${number(most)}`, Math.max(chars, most), [kind, chars]);
  const scale = Math.max(total, stock);
  return card(
    "Size in characters",
    total < stock && pill(`${Math.round(100 * (1 - total / stock))}% less than stock Assist`, "good"),
    h(
      "div.inset",
      {},
      budget("Briefing, against its budget", "briefing", briefing),
      budget("Fixed part, against its budget", "fixed", fixed),
      bar(`Both, with ${count(tools, "character")} of tools`, number(total), scale, ["briefing", briefing.chars], ["fixed", fixed.chars], ["tools", tools]),
      bar("Stock Assist in this home", `about ${number(stock)}`, scale, ["stock", stock]),
    ),
  );
}

define("steward-try", TryIt);
