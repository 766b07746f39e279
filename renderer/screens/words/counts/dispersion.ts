import type { Section } from '../../../../main/contract/counts.ts';

export interface Slice extends Section {
  x: number;
  width: number;
}

/** Lays slices end to end over a width, each in proportion to its length. */
export function layOut(sections: Section[], fullWidth: number): Slice[] {
  const scale = fullWidth / sections.reduce((sum, { start, end }) => sum + end - start, 0);
  let x = 0;
  return sections.map((section) => {
    const slice = { ...section, x, width: (section.end - section.start) * scale };
    x += slice.width;
    return slice;
  });
}

/** A path with a bar for each slice that has the term, up from y = 0. The highest has `height`. */
export function barsOf(slices: Slice[], term: number, height: number): string {
  const most = Math.max(...slices.map(({ counts }) => counts[term]));
  return slices
    .filter(({ counts }) => counts[term] > 0)
    .map(({ x, width, counts }) => {
      const bar = Math.max(2, (counts[term] / most) * height);
      return `M${x.toFixed(1)} 0v${-bar.toFixed(1)}h${Math.max(1, width).toFixed(1)}V0z`;
    })
    .join('');
}

/** The slices at which a label changes, less those that are within `gap` of the one before. */
export function ticksOf(slices: Slice[], labelOf: (slice: Slice) => unknown, gap: number): Slice[] {
  const ticks: Slice[] = [];
  slices.forEach((slice, index) => {
    const isNew = index === 0 || labelOf(slice) !== labelOf(slices[index - 1]);
    if (isNew && slice.x - (ticks.at(-1)?.x ?? -gap) >= gap) ticks.push(slice);
  });
  return ticks;
}
