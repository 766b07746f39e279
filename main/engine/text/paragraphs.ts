import { join, type Excerpt } from './excerpt.ts';
import { linesOf, MAX_PARAGRAPH_LENGTH, type Line, type Source } from './lines.ts';
import { detectStrayBreaks, detectStraySpaces, withoutStraySpaces } from './strays.ts';
import { continues, detectWrapping, replacedSpace } from './wrapping.ts';

/** A line, or the lines that hard wraps or stray breaks made of one. `lead` and `level` are those of the first. */
export type Paragraph = Omit<Line, 'written'>;

/** A text's layout is judged by this many lines, or by fewer that have this many UTF-16 units. */
const [SAMPLE_LINES, SAMPLE_LENGTH] = [20_000, 8_000_000];

export function* paragraphsOf(source: Source): Generator<Paragraph> {
  // Subtitles are short and unpunctuated, and part their phrases with spaces.
  if (source.markup === 'subtitles' || source.given) return yield* linesOf(source);
  const [sample, unwrapped] = sampled(withoutWraps(linesOf(source), source.markup === 'mandoku'));
  const spaces = detectStraySpaces(sample);
  for (const paragraph of joined(unwrapped, detectStrayBreaks(sample))) yield withoutStraySpaces(paragraph, spaces);
}

function withoutWraps(all: Generator<Line>, isPrinted: boolean): Generator<Paragraph> {
  const [sample, lines] = sampled(all);
  const wrapping = detectWrapping(sample, isPrinted);
  if (!wrapping) return lines;
  return joined(
    lines,
    (line, next) => continues(line, next, wrapping),
    (line, next) => replacedSpace(line, next, wrapping),
  );
}

/** The first lines, and all of them, from one reading. */
function sampled<Item extends Excerpt>(items: Generator<Item>): [sample: Item[], all: Generator<Item>] {
  const sample: Item[] = [];
  let length = 0;
  for (let next = items.next(); !next.done; next = items.next()) {
    length += next.value.text.length;
    if (sample.push(next.value) === SAMPLE_LINES || length >= SAMPLE_LENGTH) break;
  }
  function* all(): Generator<Item> {
    yield* sample;
    yield* items;
  }
  return [sample, all()];
}

/** Past the longest paragraph, lines are parted after the next sentence, and at twice that anywhere. */
function isFull(first: Excerpt, last: Excerpt): boolean {
  const length = last.end - first.start;
  return length > MAX_PARAGRAPH_LENGTH && (last.text.endsWith('。') || length > 2 * MAX_PARAGRAPH_LENGTH);
}

function* joined<Part extends Paragraph>(
  lines: Iterable<Part>,
  goesOn: (line: Part, next: Part) => boolean,
  standsForSpace?: (line: Part, next: Part) => boolean,
): Generator<Paragraph> {
  let first: Part | undefined;
  let last: Part | undefined;
  let rest: Excerpt[] = [];
  const whole = (opening: Part): Paragraph => (rest.length > 0 ? { ...opening, ...join([opening, ...rest]) } : opening);
  for (const line of lines) {
    if (first && last && !isFull(first, last) && goesOn(last, line)) {
      if (standsForSpace?.(last, line)) rest.push({ text: ' ', start: last.end, end: last.end + 1, gaps: [] });
      rest.push(line);
    } else {
      if (first) yield whole(first);
      [first, rest] = [line, []];
    }
    last = line;
  }
  if (first) yield whole(first);
}
