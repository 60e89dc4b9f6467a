import { ask, session } from "../api.js";
import { confirm } from "../dialog.js";
import { define, h } from "../dom.js";
import { amount, capital, duration, stateText } from "../format.js";
import { editRule, newRule } from "../forms/rule.js";
import { Page } from "../page.js";
import { button, card, empty, facts, listed, pill, problem, row, searchBox, severityPill } from "../parts.js";

const SOURCES = {
  own: "your rule",
  file: "from the rules file",
  labels: "from its labels",
  default: "built in for this kind of device",
};

class Rules extends Page {
  topics = ["alerts", "home"];
  rules = this.listing("rules", 25);

  view() {
    const broken = this.rules.file_problem;
    const nothing = empty("Nothing is watched yet", "Add a rule to be told when a door is left open or a reading leaves its bounds.");
    return [
      problem(broken && `steward/rules.yaml cannot be used, so its last good rules still apply. ${broken}`),
      card(
        "Alert rules",
        button("Add a rule", () => newRule(this), { class: "primary" }),
        searchBox("Search rules", this.rules),
        listed(this.rules, (item) => this.rule(item), nothing),
      ),
    ];
  }

  /** Follow a notification's link, `rules/stop/<entity id>`, which only ever asks. */
  async follow(verb, entity_id) {
    if (verb !== "stop" || !entity_id) return;
    const item = await ask("rules/get", { entity_id });
    if (item.by_class) this.stop(item);
    else if (item.rule) throw new Error(`${item.name} is watched by a rule of its own (${SOURCES[item.source]}). Change that instead.`);
    else session.notify(`${item.name} is not watched.`);
  }

  stop(item) {
    const { entity_id, name } = item;
    const optOut = () => this.act("rules/opt_out", { entity_id, opted_out: true }, `${name} is no longer watched.`);
    confirm(this, "Stop watching this device?", `Nobody will be told when ${name} is ${condition(item)}.`, "Stop watching", optOut);
  }

  rule(item) {
    const { entity_id, name, rule, source } = item;
    const remove = () => this.act("rules/delete", { entity_id }, "Rule deleted.");
    return row(
      entity_id,
      [
        h("p.title", {}, h("bdi", {}, name)),
        rule && h("p", {}, summary(item)),
        h(
          "div.pills",
          {},
          rule ? severityPill(rule.severity ?? "warning") : pill("Not watched"),
          item.muted && pill("Muted"),
          facts(item.area, `now ${stateText(item.state)}`, SOURCES[source]),
        ),
      ],
      item.muted && button("Unmute", () => this.act("alerts/resume", { key: entity_id })),
      button("Edit", () => editRule(this, entity_id)),
      source === "own" && button("Delete", () => confirm(this, "Delete this rule?", `${name}: ${summary(item)}`, "Delete", remove), { class: "danger" }),
      item.by_class && button("Stop watching", () => this.stop(item)),
      source === "opted_out" && button("Watch again", () => this.act("rules/opt_out", { entity_id, opted_out: false })),
    );
  }
}

const given = (value) => value !== undefined;

const outside = ({ min, max }, unit) =>
  [given(min) && `below ${amount(min, unit)}`, given(max) && `above ${amount(max, unit)}`].filter(Boolean).join(" or ");

function condition({ rule, unit, inverted, state_words: words }) {
  if (!rule.state) return outside(rule, unit);
  const states = [...new Set(words)];
  const listing = states.slice(0, 5).join(" or ") + (states.length > 5 ? " or the like" : "");
  return inverted ? `anything but ${listing}` : listing;
}

function summary(item) {
  const { rule, unit } = item;
  const first = condition(item);
  const parts = [
    first && `when ${first}${rule.for ? ` for ${duration(rule.for)}` : ""}`,
    ...["error", "critical"].map((band) => rule[band] && `${band} ${outside(rule[band], unit)}`),
    rule.remedies && `remedy: ${rule.remedies.map(({ name }) => name).join(", ")}`,
  ];
  return capital(parts.filter(Boolean).join("; "));
}

define("steward-rules", Rules);
