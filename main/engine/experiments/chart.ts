// A line chart as SVG. It brings its own white ground, and series differ in marker and dash as well as in colour.
import { tickStep } from 'd3-array';
import { element, openTag } from '../formats/write/xml.ts';

export interface Point {
  x: number;
  y: number;
  /** How far its error bar reaches on each side. */
  spread: number;
}

export interface Chart {
  title: string;
  xLabel: string;
  yLabel: string;
  /** Names for x = 0, 1, 2 …, if the axis is one of groups. */
  groups?: string[];
  series: { label: string; points: Point[] }[];
}

interface Tick {
  value: number;
  label: string;
}

type SvgAttributes = Record<string, string | number>;
type Scale = (value: number) => number;

/** Okabe and Ito's colours. A marker is a path from its centre. */
const STYLES = [
  { colour: '#0072b2', dash: 'none', marker: 'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z', hollow: false },
  { colour: '#d55e00', dash: '7 3', marker: 'm-3.5-3.5h7v7h-7z', hollow: true },
  { colour: '#009e73', dash: '2 3', marker: 'm0-5l4.5 8h-9z', hollow: false },
  { colour: '#000000', dash: '8 3 2 3', marker: 'm0-5l5 5l-5 5l-5-5z', hollow: true },
  { colour: '#cc79a7', dash: '12 3', marker: 'm0 5l4.5-8h-9z', hollow: false },
  { colour: '#e69f00', dash: '4 4', marker: 'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z', hollow: true },
];

export const MOST_SERIES = STYLES.length;

const WIDTH = 560;
const PLOT = { left: 68, right: 540, top: 16, bottom: 290 };
/** Keeps markers off the frame. */
const INSET = 22;
const LEGEND = { top: 356, columns: 2, lineHeight: 21, sample: 38 };
const ABOUT_INTERVALS = 4.25;
/** Scores have two decimals. */
const FINEST_STEP = 0.01;

/** Round values that cover `values`. */
export function ticksFor(values: number[], finest: number): Tick[] {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const step = Math.max(tickStep(least, most, ABOUT_INTERVALS) || 0, finest);
  const first = Math.floor(least / step);
  const intervals = Math.max(1, Math.ceil(most / step) - first);
  const minimumFractionDigits = Math.max(0, -Math.floor(Math.log10(step)));
  return Array.from({ length: intervals + 1 }, (_, i) => (first + i) * step).map((value) => ({
    value,
    label: value.toLocaleString('en', { minimumFractionDigits }),
  }));
}

function scaleOf(ticks: Tick[], from: number, to: number): Scale {
  const [least, most] = [ticks[0].value, ticks[ticks.length - 1].value];
  return (value) => Number((from + ((value - least) / (most - least)) * (to - from)).toFixed(1));
}

const path = (d: string, attributes: SvgAttributes): string => element('path', '', { d, fill: 'none', ...attributes });

const text = (content: string, x: number, y: number, anchor: string, more: SvgAttributes = {}): string =>
  element('text', content, { x, y, 'text-anchor': anchor, ...more });

/** A line through `corners`, with a marker at each of `marked`. Both are places on the page. */
function line(style: number, corners: string[], marked = corners): string[] {
  const { colour, dash, marker, hollow } = STYLES[style];
  const stroke = { stroke: colour, 'stroke-width': 1.6 };
  return [
    path(`M${corners.join('L')}`, { ...stroke, 'stroke-dasharray': dash }),
    path(marked.map((path) => `M${path}${marker}`).join(''), { ...stroke, fill: hollow ? '#fff' : colour }),
  ];
}

function seriesOf(points: Point[], style: number, x: Scale, y: Scale): string[] {
  if (points.length === 0) return [];
  const bars = points
    .filter(({ spread }) => spread > 0)
    .map((point) => {
      const [at, low, high] = [x(point.x), y(point.y - point.spread), y(point.y + point.spread)];
      return path(`M${at} ${low}m-4 0h8m-4 0V${high}m-4 0h8`, { stroke: STYLES[style].colour });
    });
  const corners = points.map((point) => `${x(point.x)} ${y(point.y)}`);
  return [...bars, ...line(style, corners)];
}

function legendOf(label: string, style: number): string[] {
  const { top, columns, lineHeight, sample } = LEGEND;
  const x = PLOT.left + ((style % columns) * (PLOT.right - PLOT.left)) / columns;
  const y = top + Math.floor(style / columns) * lineHeight;
  return [
    ...line(style, [`${x} ${y}`, `${x + sample} ${y}`], [`${x + sample / 2} ${y}`]),
    text(label, x + sample + 8, y + 4.5, 'start'),
  ];
}

export function svgOf({ title, xLabel, yLabel, groups, series }: Chart): string {
  const { left, right, top, bottom } = PLOT;
  const points = series.flatMap((each) => each.points);
  const xs = points.map((point) => point.x);
  const ys = points.flatMap((point) => [point.y - point.spread, point.y + point.spread]);
  const xTicks =
    groups?.map((label, value) => ({ value, label })) ?? ticksFor(xs, xs.every(Number.isInteger) ? 1 : FINEST_STEP);
  const yTicks = ticksFor(ys, FINEST_STEP);
  const inset = groups ? (right - left) / groups.length / 2 : INSET;
  const [x, y] = [scaleOf(xTicks, left + inset, right - inset), scaleOf(yTicks, bottom - INSET / 2, top + INSET / 2)];
  const height = LEGEND.top + Math.ceil(series.length / LEGEND.columns) * LEGEND.lineHeight;
  return [
    openTag('svg', {
      xmlns: 'http://www.w3.org/2000/svg',
      width: WIDTH,
      height,
      viewBox: `0 0 ${WIDTH} ${height}`,
      role: 'img',
      'font-family': 'Helvetica, Arial, sans-serif',
      'font-size': 13,
    }),
    element('title', title),
    element('rect', '', { width: WIDTH, height, fill: '#fff' }),
    ...yTicks.flatMap(({ value, label }) => [
      path(`M${left} ${y(value)}H${right}`, { stroke: '#ddd' }),
      text(label, left - 8, y(value), 'end', { dy: 4.5 }),
    ]),
    ...xTicks.flatMap(({ value, label }) => [
      path(`M${x(value)} ${bottom}v5`, { stroke: '#000' }),
      text(label, x(value), bottom + 19, 'middle'),
    ]),
    path(`M${left} ${top}H${right}V${bottom}H${left}z`, { stroke: '#000' }),
    text(xLabel, (left + right) / 2, bottom + 41, 'middle'),
    text(yLabel, -(top + bottom) / 2, 18, 'middle', { transform: 'rotate(-90)' }),
    ...series.flatMap((each, style) => [...seriesOf(each.points, style, x, y), ...legendOf(each.label, style)]),
    '</svg>\n',
  ].join('\n');
}
