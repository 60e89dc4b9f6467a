// What went into a prompt, each with its reason.

import { h } from "./dom.js";
import { number } from "./format.js";
import { whyChosen } from "./words.js";

const GROUPS = [
  ["Devices", ["device"]],
  ["Lessons", ["lesson"]],
  ["Skills", ["skill", "console"]],
  ["Alerts", ["alert"]],
];

const line = (block) =>
  h(
    "li",
    {},
    h("div", {}, h("bdi", {}, block.title), h("small", {}, whyChosen(block))),
    h("small", { title: "Characters" }, number(block.chars)),
  );

export function blockGroups(blocks) {
  const listed = blocks.filter(({ kind }) => kind === "skill_line").map(({ title }) => title);
  return [
    GROUPS.map(([title, kinds]) => {
      const members = blocks.filter(({ kind }) => kinds.includes(kind));
      return members.length > 0 && h("div.group", { key: title }, h("h3", {}, title), h("ul.blocks", {}, members.map(line)));
    }),
    listed.length > 0 &&
      h("div.group", {}, h("h3", {}, "Skills by name, for the model to ask for"), h("p.quiet", {}, listed.join(", "))),
  ];
}
