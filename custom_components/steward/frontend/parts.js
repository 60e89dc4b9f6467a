// The pieces that the pages are made of.

import { session } from "./api.js";
import { debounced, h } from "./dom.js";
import { capital, number } from "./format.js";

const TONES = { critical: "bad", error: "bad", variable: "warn", warning: "warn", info: "note" };

export const pill = (text, tone) => h("span.pill", { class: tone }, text);

export const severityPill = (severity) =>
  pill(capital(severity), `${TONES[severity]} ${severity === "critical" ? "solid" : ""}`);

export const link = (page, text) => h("a", { href: `${session.prefix}/${page}` }, text);

export const facts = (...items) =>
  h("p.facts", {}, items.flat().filter(Boolean).map((item) => h("span", {}, item)));

export const empty = (title, ...next) => h("div.empty", {}, h("strong", {}, title), h("p", {}, next));

export const problem = (text) => text && h("p.callout.bad", { role: "alert" }, text);

/** A button whose action runs once at a time, and says so if it fails. */
export function button(text, action, props = {}) {
  const onclick = async ({ currentTarget: node }) => {
    if (node.hasAttribute("aria-busy") || props["aria-disabled"] === "true") return;
    node.setAttribute("aria-busy", "true");
    try {
      await action(node);
    } catch (error) {
      session.notify(error.message, true);
    } finally {
      node.removeAttribute("aria-busy");
    }
  };
  return h("button", { type: "button", key: text, onclick, ...props }, text);
}

export const actions = (...buttons) => h("div.actions", {}, buttons);

export const card = (title, tools, ...body) =>
  h(
    "section.card",
    { key: title, "aria-label": title },
    h("div.card-head", {}, h("h2", {}, title), tools),
    body,
  );

/** One line of a list: what it says, and its buttons. */
export const row = (key, body, ...buttons) =>
  h("li.row", { key }, h("div.row-body", {}, body), buttons.length > 0 && actions(buttons));

export const field = (label, control, hint) =>
  h("div.field", { key: label }, h("label", {}, h("span", {}, label), control), hint && h("small", {}, hint));

export const tick = (label, props) =>
  h("label.tick", { key: label }, h("input", { type: "checkbox", ...props }), h("span", {}, label));

/** `options` are pairs of a value and its label. */
export const select = (props, options, chosen) =>
  h("select", props, options.map(([value, label]) => h("option", { key: value, value, selected: value === chosen }, label)));

export function searchBox(label, listing) {
  listing.search ??= debounced((query) => listing.show(0, { query }));
  return h("input.search", {
    type: "search",
    maxlength: 200,
    placeholder: label,
    "aria-label": label,
    oninput: ({ target }) => listing.search(target.value),
  });
}

/** A listing's items with its pager, or else that it is loading, failed or empty. */
export function listed(listing, draw, nothing, tag = "ul.rows") {
  const failure = listing.error && h("div.failure", {}, problem(listing.error), button("Try again", () => listing.load()));
  if (!listing.items) return failure || h("p.empty", {}, "Loading…");
  if (!listing.total && listing.filter.query) {
    return [failure, empty("Nothing matches", "Try fewer or shorter words.")];
  }
  return [failure, listing.total ? h(tag, {}, listing.items.map(draw)) : nothing, pager(listing)];
}

function pager(listing) {
  const { offset, limit, total } = listing;
  const turn = (text, to) =>
    button(
      text,
      async (node) => {
        await listing.show(to);
        node.closest(".card, dialog")?.querySelector("ul")?.firstChild.scrollIntoView({ block: "nearest" });
      },
      { "aria-disabled": String(to < 0 || to >= total) },
    );
  const range = `${number(offset + 1)}–${number(Math.min(offset + limit, total))} of ${number(total)}`;
  return (
    total > limit &&
    h("div.pager", {}, h("span", {}, range), turn("Previous", offset - limit), turn("Next", offset + limit))
  );
}
