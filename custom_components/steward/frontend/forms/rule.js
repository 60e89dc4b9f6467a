import { ask, session } from "../api.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { button, facts, field, select, tick } from "../parts.js";
import { picker } from "../picker.js";
import { remedyFields } from "./remedy.js";

const WORSE = ["error", "critical"];

const severities = (numeric) => [
  ["info", "Info: only if someone asks"],
  ["warning", numeric ? "Warning: outside quiet hours, if worth it" : "Warning: only mentioned in conversation"],
  ["variable", "Variable: the model judges how urgent"],
  ["error", "Error: within a minute, at any hour"],
  ["critical", "Critical: at once, until acknowledged"],
];

const numberInput = (name, value, props) => h("input", { name, value, type: "number", step: "any", ...props });

export function newRule(page) {
  const choose = ({ entity_id }) => {
    dialog.node.close();
    editRule(page, entity_id).catch((error) => session.notify(error.message, true));
  };
  const dialog = openDialog(page, {
    title: "Add a rule",
    view: () => picker("Device to watch", choose, { hint: "A sensor gets bounds; anything else, the states that are an alert." }),
  });
}

export async function editRule(page, entity_id) {
  const item = await ask("rules/get", { entity_id });
  const { numeric, unit } = item;
  const rule = item.rule ?? { severity: numeric ? "warning" : "error", for: numeric ? 600 : 0 };
  const remedy = remedyFields(() => dialog.draw());
  let remedies = rule.remedies ?? [];

  const inUnit = (label) => (unit ? `${label} (${unit})` : label);
  const bounds = (label, band, values = {}) =>
    h(
      "div.pair",
      { key: band },
      field(inUnit(`${label} below`), numberInput(`${band}min`, values.min)),
      field(inUnit(`${label} above`), numberInput(`${band}max`, values.max)),
    );
  const states = () =>
    h(
      "fieldset",
      {},
      h("legend", {}, "Alert when it is"),
      item.states.map(({ value, word }) => tick(word, { name: "state", value, checked: !item.inverted && rule.state?.includes(value) })),
      field("Another state", h("input", { name: "state", maxlength: 255 })),
    );
  const kept = (each) => {
    const remove = () => {
      remedies = remedies.filter((other) => other !== each);
      dialog.draw();
    };
    return h("div.spread", { key: each.name }, h("span", {}, each.name, each.automatic && ", without asking"), button("Remove", remove));
  };

  function read(form) {
    const figure = (name) => (form.get(name) ? Number(form.get(name)) : undefined);
    const band = (name) => {
      const [min, max] = [figure(`${name}min`), figure(`${name}max`)];
      return (min ?? max) === undefined ? undefined : { min, max };
    };
    const when = numeric
      ? { ...band(""), error: band("error"), critical: band("critical") }
      : { state: form.getAll("state").filter((state) => state.trim()) };
    if (numeric ? !Object.values(when).some((each) => each !== undefined) : !when.state.length) {
      throw new Error(numeric ? "Give at least one bound." : "Choose at least one state.");
    }
    return {
      ...when,
      unit: rule.unit,
      deadband: rule.deadband,
      severity: form.get("severity"),
      for: Math.round((figure("minutes") ?? 0) * 60),
      meaning: form.get("meaning").trim(),
      remedies: remedy.chosen() ? [...remedies, remedy.read(form)] : remedies,
    };
  }

  const dialog = openDialog(page, {
    title: item.name,
    view: () => [
      facts(item.area, `now ${item.state}`, entity_id),
      item.rule && item.source !== "own" && h("p.callout", {}, "Saving gives this device a rule of its own, in place of the one that it has."),
      !item.seen && h("p.callout", {}, "With a rule of its own, the model can read this device, though not control it."),
      numeric ? bounds("Alert", "", rule) : states(),
      field("How to tell people", select({ name: "severity" }, severities(numeric), rule.severity ?? "warning")),
      field("Only after (minutes)", numberInput("minutes", Number((rule.for / 60).toFixed(3)), { min: 0 }), "How long it must last to count."),
      field("What it means", h("input", { name: "meaning", value: rule.meaning, maxlength: 255, dir: "auto" }), "Optional. Shown with the alert."),
      numeric &&
        h(
          "details",
          { key: "worse", open: WORSE.some((band) => rule[band]) },
          h("summary", {}, "Worse bands"),
          bounds("Error", "error", rule.error),
          bounds("Critical", "critical", rule.critical),
        ),
      h("details", { key: "remedies", open: Boolean(rule.remedies) }, h("summary", {}, "Remedies"), remedies.map(kept), remedy.view()),
    ],
    submit: (form) => page.act("rules/set", { entity_id, rule: read(form) }, "Rule saved."),
  });
}
