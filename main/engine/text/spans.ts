import { bisector } from 'd3-array';
import type { BookOffset, Span } from './offsets.ts';

const byStart = bisector(({ start }: Span) => start);
const byEnd = bisector(({ end }: Span) => end);

/** The same text, in order, with spans that overlap or touch made one. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** What is left of `spans` outside `holes`. Both are in order, and neither overlaps itself. */
export function subtractSpans(spans: Span[], holes: Span[]): Span[] {
  const rest: Span[] = [];
  for (const span of spans) {
    let { start } = span;
    for (let at = firstEndingAfter(holes, start); at < holes.length && holes[at].start < span.end; at++) {
      rest.push({ start, end: holes[at].start });
      start = holes[at].end;
    }
    rest.push({ start, end: span.end });
  }
  return rest.filter(({ start, end }) => start < end);
}

/** `spans` are in order, and don't overlap. */
export function covers(spans: Span[], offset: BookOffset): boolean {
  return (spans.at(firstEndingAfter(spans, offset))?.start ?? Infinity) <= offset;
}

/** Those of `items`, which are in order, that start in a span. */
export function startingIn<Item extends Span>(items: Item[], { start, end }: Span): Item[] {
  return items.slice(byStart.left(items, start), byStart.left(items, end));
}

/** Those of `spans`, which are in order and don't overlap, that share text with a span. */
export function overlapping(spans: Span[], { start, end }: Span): Span[] {
  return spans.slice(firstEndingAfter(spans, start), byStart.left(spans, end));
}

function firstEndingAfter(spans: Span[], offset: BookOffset): number {
  return byEnd.right(spans, offset);
}

export function overlap<Offset extends number>(a: Span<Offset>, b: Span<NoInfer<Offset>>): boolean {
  return a.start < b.end && b.start < a.end;
}
