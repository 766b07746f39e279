export interface Series {
  name: string;
  colour: string;
  values: number[];
}

export const COLOURS = [1, 2, 3, 4].map((index) => `var(--series-${index})`);
export const NEUTRAL = 'var(--series-5)';

/** Round values from zero to `highest` or just past it. An axis always starts at zero, so that sizes compare truly. */
export function ticksTo(highest: number, smallestStep = 0): number[] {
  const rough = (highest > 0 ? highest : 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(smallestStep, power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10));
  const count = Math.ceil((rough * 5) / step);
  return Array.from({ length: count + 1 }, (_, index) => Number((index * step).toPrecision(12)));
}
