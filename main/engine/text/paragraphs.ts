import { join, type Excerpt } from './excerpt.ts';
import { linesOf, type Line, type Source } from './lines.ts';
import { continues, detectWrapping, replacedSpace } from './wrapping.ts';

/** A line, or the lines that hard wraps made of one. `lead` and `level` are those of the first. */
export type Paragraph = Omit<Line, 'written'>;

export function* paragraphsOf(source: Source): Generator<Paragraph> {
  const wrapping = detectWrapping(linesOf(source));
  if (!wrapping) return yield* linesOf(source);

  let first: Line | undefined;
  let last: Line | undefined;
  let parts: Excerpt[] = [];
  for (const line of linesOf(source)) {
    if (last && continues(last, line, wrapping)) {
      if (replacedSpace(last, line, wrapping)) parts.push({ text: ' ', start: last.end, end: last.end + 1, gaps: [] });
    } else {
      if (first) yield { ...first, ...join(parts) };
      first = line;
      parts = [];
    }
    parts.push(line);
    last = line;
  }
  if (first) yield { ...first, ...join(parts) };
}
