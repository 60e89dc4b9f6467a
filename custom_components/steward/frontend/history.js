// Steward keeps readings only since it started; the recorder has the hours before.

import { session } from "./api.js";

const SECONDS = 6 * 3600;
const MOST_POINTS = 300;
const recorded = new Map();

/** Give a reading with the recorder's earlier points, calling `arrived` once they are in. */
export function withPast(reading, arrived) {
  const { entity_id, unit, points } = reading;
  const key = `${entity_id} ${unit}`;
  if (!recorded.has(key) && session.hass.config.components.includes("history")) {
    recorded.set(key, []);
    // Without them the chart is only shorter.
    fetchPast(entity_id).then((past) => recorded.set(key, past) && arrived(), () => {});
  }
  const past = (recorded.get(key) ?? []).filter(([time]) => time > Date.now() / 1000 - 2 * SECONDS);
  const end = past.at(-1)?.[0] ?? 0;
  return { ...reading, points: [...past, ...points.filter(([time]) => time >= end - 1)] };
}

async function fetchPast(entity_id) {
  const found = await session.hass.callWS({
    type: "history/history_during_period",
    entity_ids: [entity_id],
    start_time: new Date(Date.now() - SECONDS * 1000).toISOString(),
    minimal_response: true,
    no_attributes: true,
  });
  const points = (found[entity_id] ?? []).map(({ lu, s }) => [lu, parseFloat(s)]).filter(([, value]) => isFinite(value));
  const step = Math.ceil(points.length / MOST_POINTS);
  return points.filter((_, at) => at % step === 0);
}
