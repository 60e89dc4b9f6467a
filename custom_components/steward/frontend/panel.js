import { session } from "./api.js";
import { define, h, render } from "./dom.js";
import "./pages/memory.js";
import "./pages/requests.js";
import "./pages/rules.js";
import "./pages/skills.js";
import "./pages/today.js";
import "./pages/try.js";

const PAGES = {
  today: "Today",
  try: "Try it",
  requests: "Recent requests",
  skills: "Skills",
  memory: "Memory",
  rules: "Alert rules",
};
// All six must fit across a phone.
const SHORT = { requests: "Requests", rules: "Rules" };
// A reading inside its bounds and the passing of time announce nothing.
const LOOK_EVERY_MS = 30_000;
const TOAST_MS = 6000;

/** The frame: Home Assistant sets `hass`, `narrow` and `route`. */
class Panel extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #frame = document.createElement("div");
  #narrow = false;
  #name = "today";
  #path = "";
  #rest = [];
  #toast = null;
  #toastTimer;
  #stop = null;

  constructor() {
    super();
    const sheet = (file) =>
      new Promise((onload) => {
        const href = new URL(file, import.meta.url);
        this.#root.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror: onload }));
      });
    this.#frame.className = "frame";
    this.#frame.hidden = true;
    Promise.all(["base.css", "pages.css"].map(sheet)).then(() => {
      this.#frame.hidden = false;
      this.#showTab();
    });
    this.#root.append(this.#frame);
    // Home Assistant's one-letter shortcuts would fire while a letter picks an option.
    this.#root.addEventListener("keydown", (event) => event.target.closest("select, dialog") && event.stopPropagation());
  }

  set hass(hass) {
    const before = session.hass;
    session.hass = hass;
    if (!this.#stop) this.#start();
    else if (before.dockedSidebar !== hass.dockedSidebar) this.#draw();
    else if (hass.connected && !before.connected) this.#refresh();
  }

  set narrow(narrow) {
    this.#narrow = narrow;
    if (this.#stop) this.#draw();
  }

  set route({ prefix, path }) {
    const [, asked, ...rest] = path.split("/");
    const name = Object.hasOwn(PAGES, asked) ? asked : "today";
    const moved = path !== this.#path || prefix !== session.prefix;
    [session.prefix, this.#name, this.#path, this.#rest] = [prefix, name, path, rest];
    if (this.#stop && moved) this.#open();
  }

  connectedCallback() {
    this.#start();
  }

  disconnectedCallback() {
    this.#stop?.();
    this.#stop = null;
  }

  get #page() {
    return this.#frame.querySelector(`steward-${this.#name}`);
  }

  #start() {
    if (this.#stop || !this.isConnected || !session.hass) return;
    session.notify = (text, failed) => this.#notify(text, failed);
    const onChange = ({ topics }) =>
      ["started", ...this.#page.topics].some((topic) => topics.includes(topic)) && this.#refresh();
    const subscribed = session.hass.connection.subscribeMessage(onChange, { type: "steward/subscribe" });
    subscribed.catch(() => this.#notify("Live updates could not start. Reload this page.", true));
    const timer = setInterval(this.#refresh, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", this.#refresh);
    this.#stop = () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", this.#refresh);
      // If this fails, the connection has gone and taken the subscription with it.
      subscribed.then((unsubscribe) => unsubscribe()).catch(() => {});
    };
    this.#open();
  }

  #refresh = () => document.hidden || this.#page.refresh();

  #open() {
    for (const dialog of this.#root.querySelectorAll("dialog")) dialog.close();
    this.#draw();
    this.#page.draw();
    this.#page.refresh();
    this.#page.follow?.(...this.#rest.splice(0)).catch((error) => this.#notify(error.message, true));
    this.#frame.querySelector("main").scrollTop = 0;
    this.#showTab();
  }

  #showTab() {
    this.#frame.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  #notify(text, failed = false) {
    clearTimeout(this.#toastTimer);
    this.#toast = text && { text, failed };
    if (text && !failed) this.#toastTimer = setTimeout(() => this.#notify(null), TOAST_MS);
    this.#draw();
  }

  #draw() {
    const menu = h(
      "button.menu",
      {
        "aria-label": "Open the Home Assistant menu",
        onclick: () => this.dispatchEvent(new Event("hass-toggle-menu", { bubbles: true, composed: true })),
      },
      h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: "M3 7h18M3 12h18M3 17h18" })),
    );
    const pages = Object.entries(PAGES);
    const tab = ([name, title]) =>
      h(
        "a",
        { href: `${session.prefix}/${name}`, "aria-current": name === this.#name && "page" },
        (this.#narrow && SHORT[name]) || title,
      );
    const toast = this.#toast;
    render(this.#frame, [
      h(
        "header",
        {},
        (this.#narrow || session.hass.dockedSidebar === "always_hidden") && menu,
        h("h1", {}, "Steward"),
        h("nav", { "aria-label": "Steward's pages" }, pages.map(tab)),
      ),
      // Every page stays, so that what was typed on one is there on coming back.
      h("main", {}, pages.map(([name]) => h(`steward-${name}.page`, { hidden: name !== this.#name, tabindex: -1 }))),
      h(
        "div.toasts",
        { role: "status" },
        toast &&
          h(
            "div.toast",
            { class: toast.failed && "failed" },
            h("span", {}, toast.text),
            toast.failed && h("button", { onclick: () => this.#notify(null) }, "Dismiss"),
          ),
      ),
    ]);
  }
}

define("steward-panel", Panel);
