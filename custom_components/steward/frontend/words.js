// Plain words for the reasons that the core gives.

import { capital } from "./format.js";

const from = (table) => (code) => table[code] ?? code.replaceAll("_", " ");

export const routeWords = from({
  recognised: "Understood as a command or question, so no model is needed.",
  sentence_trigger: "One of your automations has this sentence as its trigger.",
  not_recognised: "Not a sentence that Home Assistant or a learned phrase covers.",
  lesson_applies: "Understood, but a lesson bears on it, so the model has to weigh it.",
  open_ended: "It asks for something to play, which a model reads better.",
  confirmation: "An answer to a question that Steward asked.",
  too_long: "Too long to handle.",
  teach: "It teaches a lesson.",
  correction: "It corrects the request before it.",
  recall: "It asks what Steward remembers.",
  forget: "It asks Steward to forget a lesson.",
  alerts_attention: "It asks what needs attention.",
  alerts_why: "It asks why Steward spoke up.",
  alerts_snooze: "It snoozes an alert.",
  alerts_acknowledge: "It acknowledges an alert.",
  alerts_mute: "It asks not to be told about something.",
  alerts_unmute: "It asks to be told about something again.",
});

const skillWords = from({
  system: "a system skill, always loaded",
  awake: "listed, so that the model can ask for it",
  named: "the request names it",
  word: "the request uses one of its words",
  hint: "a word hints at it",
  label: "a device in the request has its label",
  description: "the request matches its description",
  device: "the request is about one of its devices",
  kind: "the request names its kind of device",
  likely_device: "the likeliest device is one of its own",
  place: "the request names a place",
  alert: "an active alert concerns it",
});

const openAlert = "an active alert";
const blockWords = {
  device: from({ named: "the request names it", learned_phrase: "a learned phrase stands for it" }),
  lesson: from({
    fits: "there is room for every lesson",
    objects: "it may limit this command",
    relevant: "among the closest to the request",
    applies: "it is about a phrase or device in the request",
    house_note: "a house note of a loaded skill",
    likely: "it may be relevant",
  }),
  alert: from({
    always: "always included",
    critical: "critical alerts are never left out",
    error: openAlert,
    variable: openAlert,
    warning: openAlert,
    info: openAlert,
  }),
};

export function whyChosen({ kind, reason }) {
  const words = blockWords[kind]?.(reason) ?? reason.split(", ").map(skillWords).join("; ");
  return capital(kind === "console" ? `its live facts, as ${words}` : words);
}

export const silenceWords = from({
  muted: "someone asked not to be told about this",
  snoozed: "it is snoozed",
  acknowledged: "it was acknowledged",
  in_conversation: "at this severity it only comes up in conversation",
  told_recently: "people were told recently",
  flapping: "it keeps coming and going",
  easing: "the reading is back inside its bounds",
  quiet_hours: "it is quiet hours",
  hourly_cap: "the model has been asked often enough this hour",
  declined: "the model judged it not worth interrupting anyone",
  cleared: "it cleared before anyone had to be told",
});

export const sourceWords = from({
  spoken: "in conversation",
  model: "through the model",
  action: "with an action",
  list: "by typing it",
  import: "from an import",
});

/** "HassTurnOn" as "Turn on". */
export const intentWords = (intent) =>
  ({ HassGetState: "Report the state of", HassLightSet: "Adjust" })[intent] ??
  capital(intent.replace(/^Hass/, "").replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase());
