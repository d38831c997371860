/** A small chart of lines, whose styles are in page.css. */

import { el, svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 140, 34, 10];

/**
 * @param {string} title @param {number[]} steps along the bottom
 * @param {{name?: string, values: number[]}[]} lines
 * @param {[label: string, value: number][]} marks the levels that are ruled across it
 */
export function lineChart(title, steps, lines, marks) {
  const all = [...lines.flatMap(({ values }) => values), ...marks.map(([, value]) => value)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const left = Math.max(LEFT, ...marks.map(([label]) => 8 + 6.5 * label.length));
  const x = (/** @type {number} */ step) =>
    left + ((WIDTH - left - EDGE) * step) / (steps.at(-1) || 1);
  const y = (/** @type {number} */ value) =>
    HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * (value - low)) / (high - low || 1);
  const ruled = marks.flatMap(([label, value]) => [
    svg("path", { class: "ruled", d: `M${left} ${y(value)}H${WIDTH - EDGE}` }),
    svg("text", { x: left - 5, y: y(value) + 4 }, label),
  ]);
  const drawn = lines.map(({ values }, index) => {
    const points = values.map((value, at) => `${x(steps[at])},${y(value)}`).join(" ");
    return svg("polyline", { class: `line-${index}`, points });
  });
  const legend = lines.map(
    ({ name }, index) => name && el("span", { class: `line-${index}` }, name),
  );
  const props = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title };
  const picture = svg("svg", props, ruled, drawn.reverse());
  return el("figure", { class: "line-chart" }, picture, el("figcaption", {}, legend));
}
