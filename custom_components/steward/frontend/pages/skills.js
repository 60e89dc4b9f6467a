import { Listing, session } from "../api.js";
import { openDialog } from "../dialog.js";
import { define, h } from "../dom.js";
import { capital, count, number, some, stateText } from "../format.js";
import { teach } from "../forms/lesson.js";
import { editSkill, newSkill, whereBroken } from "../forms/skill.js";
import { Page } from "../page.js";
import { actions, button, empty, facts, listed, pill, row, searchBox } from "../parts.js";
import { lessonRow } from "./memory.js";

const STATES = {
  active: ["Active", "good"],
  dormant: ["Dormant"],
  off: ["Off"],
  broken: ["Broken", "bad"],
  not_found: ["Not found", "warn"],
};

class Skills extends Page {
  topics = ["skills", "home", "lessons"];
  skills = this.listing("skills", 24);

  view() {
    return [
      h(
        "div.card-head.bare",
        {},
        h("h2", {}, "Skills"),
        button("New skill", () => newSkill(this), { class: "primary" }),
      ),
      listed(this.skills, (skill) => this.skill(skill), empty("No skills", "Make one with New skill."), "ul.cards"),
    ];
  }

  skill(skill) {
    const { name, title, state, unseen, unrunnable, loaded } = skill;
    const toggle = button("", () => this.act("skills/switch", { name, on: !skill.on }), {
      class: "switch",
      role: "switch",
      "aria-checked": String(skill.on),
      "aria-label": title,
    });
    const cost = [
      `${count(skill.fixed_chars, "character")} a request`,
      skill.page_chars > 0 && `+${number(skill.page_chars)} when it loads`,
    ];
    return h(
      "li.card.skill",
      { key: name },
      h("div.spread", {}, h("h3", {}, title), loaded && toggle),
      h(
        "div.pills",
        {},
        pill(...STATES[state]),
        facts(skill.system && "system", !skill.bundled && loaded && "your own", skill.version && `version ${skill.version}`),
      ),
      skill.description && h("p", { dir: "auto" }, skill.description),
      loaded && facts(cost),
      skill.master_switch && facts(`Follows ${skill.master_switch}`),
      state === "dormant" && h("p.callout", {}, `${capital(skill.why_dormant)}.`),
      state === "not_found" && h("p.callout.warn", {}, "A master switch has this name, but no skill does. Make the skill, or take the switch's label off."),
      skill.problem && h("p.callout.bad", {}, whereBroken(skill.problem)),
      unrunnable.count > 0 && h("p.callout.warn", {}, `Expose to Assist so that it can run: ${some(unrunnable.names, unrunnable.count)}.`),
      skill.on &&
        unseen.count > 0 &&
        h(
          "div.callout.note",
          {},
          h("span", {}, `It cannot see ${some(unseen.names, unseen.count)}.`),
          button(`Opt in ${count(unseen.count, "device")}`, () => this.optIn(name), {
            key: "opt in",
            title: "Gives them this skill's label, so that the model can read them but not control them",
          }),
        ),
      actions(
        skill.devices + unseen.count > 0 && button(`Devices (${number(skill.devices)})`, () => this.devices(skill), { key: "devices" }),
        loaded && button(`House notes${skill.notes ? ` (${number(skill.notes)})` : ""}`, () => this.notes(skill), { key: "notes" }),
        state !== "not_found" && button(skill.bundled ? "Read" : "Edit", () => editSkill(this, skill)),
      ),
    );
  }

  async optIn(name, entity_ids) {
    const { opted_in: done, left } = await this.act("skills/opt_in", { name, entity_ids });
    if (left.count) {
      throw new Error(`${some(left.names, left.count)} cannot take a label. Opt in through Steward's options instead.`);
    }
    session.notify(`The model can now read ${count(done, "more device")}.`);
  }

  devices({ name, title }) {
    const listing = new Listing("skills/devices", 20, () => dialog.draw(), { name });
    const optIn = (entity_id) => this.optIn(name, [entity_id]).then(() => listing.load());
    const device = ({ entity_id, name: called, area, state, seen }) =>
      row(
        entity_id,
        [h("p", {}, h("bdi", {}, called)), facts(area, stateText(state), !seen && "not seen by the model")],
        !seen && button("Opt in", () => optIn(entity_id), { class: "tonal" }),
      );
    const dialog = openDialog(this, {
      title: `Devices of ${title}`,
      view: () => [searchBox("Search devices", listing), listed(listing, device, empty("No devices", "Give a device this skill's label."))],
    });
    listing.load();
  }

  notes({ name, title }) {
    const listing = new Listing("lessons", 10, () => dialog.draw(), { skill: name });
    const host = {
      getRootNode: () => this.getRootNode(),
      focus: () => dialog.node.focus(),
      act: (...given) => this.act(...given).finally(() => listing.load()),
    };
    const nothing = empty("No house notes", "Add what this skill should know about your home, such as “don't use the big lamp after nine”.");
    const dialog = openDialog(this, {
      title: `House notes for ${title}`,
      wide: true,
      view: () => [
        h("div", {}, button("Add a note", () => teach(host, { title: `A note for ${title}`, skill: name }), { class: "tonal" })),
        listed(listing, (lesson) => lessonRow(host, { ...lesson, skill: null }), nothing),
      ],
    });
    listing.load();
  }
}

define("steward-skills", Skills);
