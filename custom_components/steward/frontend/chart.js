import { h } from "./dom.js";
import { amount, moment } from "./format.js";

const WIDTH = 300;
const HEIGHT = 80;
const LEAST_SECONDS = 1;

/** A reading over time, with what lies outside its bounds shaded. */
export function chart({ name, points, min, max, unit, state }) {
  const bounds = [min, max].filter((bound) => bound !== null);
  const values = [...points.map(([, value]) => value), ...bounds];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = (high - low || Math.abs(high) || 1) * 0.25;
  const y = (value) => HEIGHT * (1 - (value - low + margin) / (high - low + 2 * margin));
  const end = Math.max(Date.now() / 1000, points.at(-1)?.[0] ?? 0);
  const first = points[0]?.[0] ?? end;
  const start = Math.min(first, end - LEAST_SECONDS);
  const x = (time) => ((WIDTH - 8) * (time - start)) / (end - start);
  const steps = points.map(([time, value], at) => (at ? `H${x(time)}V${y(value)}` : `M${x(time)} ${y(value)}`));
  const outside = (bound, edge) =>
    bound !== null && [
      h("path.outside", { d: `M0 ${y(bound)}H${WIDTH}V${edge}H0Z` }),
      h("path.bound", { d: `M0 ${y(bound)}H${WIDTH}` }),
    ];
  const limits = [min !== null && `min ${amount(min, unit)}`, max !== null && `max ${amount(max, unit)}`]
    .filter(Boolean)
    .join(", ");
  return [
    h(
      "svg.chart",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": `${name}: ${state}, ${limits}`,
      },
      outside(max, 0),
      outside(min, HEIGHT),
      points.length > 0 && [
        h("path.line", { d: `${steps.join("")}H${x(end)}` }),
        h("path.now", { d: `M${x(end)} ${y(points.at(-1)[1])}h0.01` }),
      ],
    ),
    h("p.spread.quiet", {}, h("span", {}, points.length ? `since ${moment(first)}` : "no reading yet"), h("span", {}, limits)),
  ];
}
