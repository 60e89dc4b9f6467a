// Numbers and times, as the user's Home Assistant profile asks for them.

import { session } from "./api.js";

const formats = new Map();

function formatter(Kind, options) {
  const language = session.hass.locale.language;
  const key = JSON.stringify([Kind.name, language, options]);
  if (!formats.has(key)) formats.set(key, new Kind(language, options));
  return formats.get(key);
}

function clock(options) {
  const { locale, config } = session.hass;
  return formatter(Intl.DateTimeFormat, {
    ...options,
    hourCycle: { 12: "h12", 24: "h23" }[locale.time_format],
    timeZone: locale.time_zone === "server" ? config.time_zone : undefined,
  });
}

export const number = (value) =>
  formatter(Intl.NumberFormat, { maximumSignificantDigits: 7 }).format(value);

export function amount(value, unit) {
  if (unit === "s" && value >= 60) return duration(value);
  return unit ? `${number(value)} ${unit}` : number(value);
}

/** An entity's state; a long time in seconds is given in hours or days. */
export const stateText = (state) => (/^[\d.]+ s$/.test(state) ? amount(parseFloat(state), "s") : state);

export const count = (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;

/** A moment, in epoch seconds or ISO 8601; today's shows no date. */
export function moment(time) {
  const date = new Date(typeof time === "number" ? time * 1000 : time);
  const day = clock({ dateStyle: "medium" });
  const hour = clock({ timeStyle: "short" }).format(date);
  return day.format(date) === day.format(new Date()) ? hour : `${day.format(date)}, ${hour}`;
}

export function duration(seconds) {
  if (seconds < 1) return `${Math.max(1, Math.round(seconds * 1000))} ms`;
  if (seconds < 60) return `${number(Math.round(seconds * 10) / 10)} s`;
  if (seconds < 7200) return `${number(Math.round(seconds / 6) / 10)} min`;
  if (seconds < 172800) return `${number(Math.round(seconds / 360) / 10)} h`;
  return `${number(Math.round(seconds / 8640) / 10)} days`;
}

/** The first few names of a longer list. */
export const some = (names, total) =>
  names.join(", ") + (total > names.length ? ` and ${number(total - names.length)} more` : "");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
