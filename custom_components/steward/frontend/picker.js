import { latestOnly } from "./api.js";
import { debounced, define, h, render } from "./dom.js";
import { number } from "./format.js";
import { facts } from "./parts.js";

const SHOWN = 8;
let made = 0;

/** A combobox that searches the home's entities on the server, and calls `picked`. */
class Picker extends HTMLElement {
  #id = `picker-${++made}`;
  #ask = latestOnly("entities");
  #found = null;
  #active = 0;
  #error = null;
  #searchSoon = debounced(() => this.#search());

  connectedCallback() {
    this.#draw();
  }

  get #input() {
    return this.querySelector("input");
  }

  async #search() {
    try {
      const query = this.#input.value;
      const found = await this.#ask({ ...this.filter, query, limit: SHOWN });
      if (!this.#input.matches(":focus") || query !== this.#input.value) return;
      [this.#found, this.#active, this.#error] = [{ ...found, query }, 0, null];
    } catch (error) {
      this.#error = error.message;
    }
    this.#draw();
    this.scrollIntoView({ block: "nearest" });
  }

  #close() {
    this.#found = null;
    this.#draw();
  }

  #pick(entity) {
    this.#input.value = "";
    this.#close();
    this.picked(entity);
  }

  #onKey(event) {
    const items = this.#found?.items ?? [];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && items.length) {
      this.#active = (this.#active + step + items.length) % items.length;
      this.#draw();
      this.querySelector("[aria-selected=true]").scrollIntoView({ block: "nearest" });
    } else if (step) this.#search();
    else if (event.key === "Escape" && this.#found) this.#close();
    else if (event.key !== "Enter" || event.isComposing) return;
    // Enter must not pick from the results of what was typed before.
    else if (items.length && this.#found.query === this.#input.value) this.#pick(items[this.#active]);
    event.preventDefault();
  }

  #draw() {
    const found = this.#found;
    const option = (entity, at) =>
      h(
        "li",
        {
          key: entity.entity_id,
          id: `${this.#id}-${at}`,
          role: "option",
          "aria-selected": String(at === this.#active),
          onclick: () => this.#pick(entity),
        },
        entity.name,
        facts(entity.area, entity.state, entity.entity_id),
      );
    const more = found && found.total - found.items.length;
    const note = found && (found.total ? more > 0 && `${number(more)} more. Keep typing.` : "No device matches.");
    const input = h("input", {
      role: "combobox",
      maxlength: 200,
      placeholder: "Search by name or room",
      "aria-autocomplete": "list",
      "aria-controls": this.#id,
      "aria-expanded": String(Boolean(found?.total)),
      "aria-activedescendant": found?.total ? `${this.#id}-${this.#active}` : null,
      oninput: this.#searchSoon,
      onclick: () => this.#search(),
      onkeydown: (event) => this.#onKey(event),
      onblur: () => setTimeout(() => this.#close()),
    });
    render(this, [
      h("div.field", {}, h("label", {}, h("span", {}, this.label), input)),
      h(
        "ul.options",
        { id: this.#id, role: "listbox", hidden: !found?.total, onmousedown: (event) => event.preventDefault() },
        found?.items.map(option),
      ),
      h("small", { role: "status" }, this.#error || note || this.hint),
    ]);
  }
}

define("steward-picker", Picker);

export const picker = (label, picked, { hint, ...filter } = {}) =>
  h("steward-picker", { key: label, ".label": label, ".picked": picked, ".filter": filter, ".hint": hint });
