import { confirm } from "../dialog.js";
import { define, h } from "../dom.js";
import { amount, capital, duration } from "../format.js";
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

  rule(item) {
    const { entity_id, name, rule, source } = item;
    const remove = () => this.act("rules/delete", { entity_id }, "Rule deleted.");
    const optOut = (opted_out) => this.act("rules/opt_out", { entity_id, opted_out });
    const stop = () =>
      confirm(this, "Stop watching this device?", `Nobody will be told when ${name} is ${condition(item)}.`, "Stop watching", () => optOut(true));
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
          facts(item.area, `now ${item.state}`, SOURCES[source]),
        ),
      ],
      item.muted && button("Unmute", () => this.act("alerts/resume", { key: entity_id })),
      button("Edit", () => editRule(this, entity_id)),
      source === "own" && button("Delete", () => confirm(this, "Delete this rule?", `${name}: ${summary(item)}`, "Delete", remove), { class: "danger" }),
      item.by_class && button("Stop watching", stop),
      source === "opted_out" && button("Watch again", () => optOut(false)),
    );
  }
}

const given = (value) => value !== undefined;

const outside = ({ min, max }, unit) =>
  [given(min) && `below ${amount(min, unit)}`, given(max) && `above ${amount(max, unit)}`].filter(Boolean).join(" or ");

function condition({ rule, unit, inverted, state_words: words }) {
  if (!rule.state) return outside(rule, unit);
  return inverted ? `not ${words[0]}` : [...new Set(words)].slice(0, 4).join(" or ");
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
