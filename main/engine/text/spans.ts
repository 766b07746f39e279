import type { BookOffset, Span } from './offsets.ts';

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

/** What is left of `spans` outside `hole`. */
export function subtractSpan(spans: Span[], hole: Span): Span[] {
  return spans
    .flatMap(({ start, end }) => [
      { start, end: Math.min(end, hole.start) },
      { start: Math.max(start, hole.end), end },
    ])
    .filter(({ start, end }) => start < end);
}

export function covers(spans: Span[], offset: BookOffset): boolean {
  return spans.some(({ start, end }) => start <= offset && offset < end);
}

export function overlap<Offset extends number>(a: Span<Offset>, b: Span<NoInfer<Offset>>): boolean {
  return a.start < b.end && b.start < a.end;
}
