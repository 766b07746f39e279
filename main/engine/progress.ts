/** Hears what share of some work is done, and may throw to stop it. */
export type OnProgress = (fraction: number) => void;

/** In characters: a few milliseconds of work. */
const REPORTED_EVERY = 20_000;

/** For a part of the work, which takes it from one share to another. */
export function partOf(onProgress: OnProgress | undefined, from: number, to: number): OnProgress {
  return (fraction) => onProgress?.(from + fraction * (to - from));
}

/** Parts of a text of this length, in order, each reported as it is reached. */
export function* reported<Part extends { start: number }>(
  parts: Iterable<Part>,
  length: number,
  onProgress?: OnProgress,
): Generator<Part> {
  let next = 0;
  for (const part of parts) {
    if (part.start >= next) {
      onProgress?.(part.start / length);
      next = part.start + REPORTED_EVERY;
    }
    yield part;
  }
}
