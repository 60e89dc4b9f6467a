import { chart } from "../chart.js";
import { openDialog } from "../dialog.js";
import { define, h } from "../dom.js";
import { capital, count, moment, stateText } from "../format.js";
import { remedyFields } from "../forms/remedy.js";
import { withPast } from "../history.js";
import { Page } from "../page.js";
import { button, card, empty, facts, field, link, listed, pill, row, select, severityPill } from "../parts.js";
import { silenceWords } from "../words.js";

const SNOOZES = [
  [60, "1 hour"],
  [240, "4 hours"],
  [1440, "1 day"],
  [10080, "1 week"],
];
const JOURNAL = [
  ["all", "Everything"],
  ["told", "Advice given"],
  ["quiet", "Kept quiet"],
];

class Today extends Page {
  topics = ["alerts"];
  alerts = this.listing("alerts", 10);
  readings = this.listing("readings", 4);
  journal = this.listing("journal", 10);
  proposals = this.listing("proposals", 5);

  view() {
    const { watched } = this.alerts;
    const calm = empty(
      "Nothing needs attention",
      watched ? `Steward is watching ${count(watched, "device")}. Add more under ` : "Choose what to watch under ",
      link("rules", "Alert rules"),
      ".",
    );
    const noReadings = empty("No readings have bounds", "Give a sensor bounds under ", link("rules", "Alert rules"), " to see it here.");
    const noAdvice = empty("Nothing in the last two days", "When an alert is raised, look here for what Steward said, or why it kept quiet.");
    const noProposals = empty("No proposals", "Check back when an alert keeps returning: the review looks over 15 days for a lasting fix.");
    const onchange = ({ target }) => this.journal.show(0, { told: { told: true, quiet: false }[target.value] });
    return h(
      "div.columns",
      {},
      h(
        "div.column",
        {},
        card("Active alerts", null, listed(this.alerts, (alert) => this.alert(alert), calm)),
        card("Proposals", null, listed(this.proposals, (proposal) => this.proposal(proposal), noProposals)),
      ),
      h(
        "div.column",
        {},
        card("Readings", null, listed(this.readings, (item) => reading(withPast(item, this.draw)), noReadings, "ul.readings")),
        card("Advice", select({ "aria-label": "Which advice to show", onchange }, JOURNAL), listed(this.journal, entry, noAdvice)),
      ),
    );
  }

  alert(alert) {
    const { key, acknowledged, snoozed_until: snoozed, muted, held } = alert;
    const silenced = acknowledged || snoozed || muted;
    const remedy = (name) => button(name, () => this.act("alerts/remedy", { key, name }, "Done."), { class: "tonal" });
    return row(
      key,
      [
        h("p.title", { dir: "auto" }, alert.message),
        h(
          "div.pills",
          {},
          severityPill(alert.severity),
          acknowledged && pill("Acknowledged"),
          snoozed && pill(`Snoozed until ${moment(snoozed)}`),
          muted && pill("Muted"),
          facts(`since ${moment(alert.since)}`),
        ),
        !silenced && held && held !== "told_recently" && h("p.quiet", {}, `Not announced: ${silenceWords(held)}.`),
      ],
      alert.remedies.map(remedy),
      !acknowledged && button("Acknowledge", () => this.act("alerts/acknowledge", { key })),
      button("Snooze", () => this.snooze(alert)),
      silenced && button("Resume", () => this.act("alerts/resume", { key }), { title: "Be told about this again" }),
    );
  }

  snooze({ key, message }) {
    openDialog(this, {
      title: "Snooze this alert",
      verb: "Snooze",
      view: () => [h("p.quoted", {}, message), field("For", select({ name: "minutes" }, SNOOZES))],
      submit: (form) => this.act("alerts/snooze", { key, minutes: Number(form.get("minutes")) }),
    });
  }

  proposal({ proposal_id, fix, finding, suggestion, name }) {
    const accept = (remedy) => this.act("proposals/accept", { proposal_id, remedy }, "Accepted.");
    const chooseRemedy = () => {
      const remedy = remedyFields(() => dialog.draw());
      const dialog = openDialog(this, {
        title: `A remedy for ${name}`,
        verb: "Accept",
        view: remedy.view,
        submit: (form) => accept(remedy.read(form)),
      });
    };
    return row(
      proposal_id,
      [h("p.title", {}, finding), h("p", {}, suggestion)],
      fix === "remedy"
        ? button("Choose a remedy", chooseRemedy, { class: "tonal" })
        : button(fix === "check" ? "I have checked it" : "Accept", () => accept(), { class: "tonal" }),
      button("Dismiss", () => this.act("proposals/dismiss", { proposal_id }, "Dismissed for 15 days.")),
    );
  }
}

const reading = (item) =>
  h(
    "li",
    { key: item.entity_id, class: item.alerting && "alerting" },
    h("p.spread", {}, h("bdi", {}, item.name), h("strong", {}, stateText(item.state))),
    chart(item),
  );

const entry = ({ time, facts: about, severity, silence, action, reason, failure }) =>
  row(`${time} ${silence} ${about}`, [
    h("div.pills", {}, silence ? pill("Kept quiet") : pill("Told", "good"), facts(moment(time), severity)),
    action && h("p.title", { dir: "auto" }, action),
    h("p.lines", { dir: "auto" }, about),
    silence && h("p.quiet", {}, `${capital(silenceWords(silence))}.`),
    reason && h("p.quiet", { dir: "auto" }, `The model's reason: ${reason}`),
    failure && h("p.quiet", {}, `In plain words, as the model gave no advice: ${failure}`),
  ]);

define("steward-today", Today);
