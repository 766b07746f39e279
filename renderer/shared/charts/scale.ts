import { ticks, tickStep } from 'd3-array';

export interface ChartSeries {
  name: string;
  colour: string;
  values: number[];
}

export const COLOURS = [1, 2, 3, 4].map((index) => `var(--series-${index})`);
export const NEUTRAL = 'var(--series-5)';

/** Round values from zero to `highest` or just past it. An axis always starts at zero, so that sizes compare truly. */
export function ticksTo(highest: number, smallestStep = 0): number[] {
  const step = Math.max(smallestStep, tickStep(0, highest || 1, 3.5));
  const count = Math.ceil((highest || 1) / step);
  return ticks(0, count * step, count);
}
