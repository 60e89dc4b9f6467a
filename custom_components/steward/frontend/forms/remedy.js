import { h } from "../dom.js";
import { button, field, select, tick } from "../parts.js";
import { picker } from "../picker.js";

const SWITCHING = [
  ["turn_on", "Turn on"],
  ["turn_off", "Turn off"],
];
const SERVICES = {
  ...Object.fromEntries(["fan", "switch", "light", "humidifier", "climate", "siren", "input_boolean"].map((domain) => [domain, SWITCHING])),
  valve: [
    ["close_valve", "Close"],
    ["open_valve", "Open"],
  ],
  cover: [
    ["close_cover", "Close"],
    ["open_cover", "Open"],
  ],
  lock: [["lock", "Lock"]],
  scene: [["turn_on", "Activate"]],
  script: [["turn_on", "Run"]],
};

/** The fields that choose one remedy; `read` gives it as a rules file would. */
export function remedyFields(changed) {
  let device = null;
  const domain = () => device.entity_id.split(".")[0];
  const choose = (entity) => {
    device = entity;
    changed();
  };
  return {
    chosen: () => device !== null,
    view: () =>
      device
        ? [
            h("div.spread", {}, h("strong", {}, device.name), button("Change", () => choose(null))),
            field("What to do", select({ name: "service" }, SERVICES[domain()])),
            tick("Run it without asking", { name: "automatic" }),
          ]
        : picker("Device that puts it right", choose, {
            domains: Object.keys(SERVICES),
            seen_only: true,
            hint: "A fan, a valve or a script, say. It becomes a button on the notification.",
          }),
    read(form) {
      if (!device) throw new Error("Choose the device that puts it right.");
      const [service, verb] = SERVICES[domain()].find(([each]) => each === form.get("service"));
      return {
        name: `${verb} ${device.name}`.slice(0, 255),
        action: `${domain()}.${service}`,
        entity_id: device.entity_id,
        automatic: form.has("automatic"),
      };
    },
  };
}
