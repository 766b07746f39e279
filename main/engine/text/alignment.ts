// Where the text of one edition stands in another. Clauses that each has once are paired, the longest chain
// of pairs that keeps the order is taken, and what lies between them is aligned in the same way, a few times over.
import { bisectLeft, bisector } from 'd3-array';
import type { Span, StringIndex } from './offsets.ts';

/** A stretch that starts at `from` in one text and at `to` in the other. */
export interface Match {
  from: StringIndex;
  to: StringIndex;
  length: number;
}

type Range = Span<StringIndex>;

/** Each round reads a text once at most. */
const ROUNDS = 4;
const byEnd = bisector(({ from, length }: Match) => from + length);

/** Editions differ in their punctuation, so every mark becomes a space. Nothing moves. */
export function withoutMarks(text: string): string {
  return text.replace(/[\p{P}\p{S}\s]/gu, (mark) => ' '.repeat(mark.length));
}

/** In the order of both texts, whose clauses are parted by spaces. */
export function alignTexts(a: string, b: string): Match[] {
  const matches: Match[] = [];
  const add = (from: number, to: number, length: number): void => {
    const last = matches.at(-1);
    if (last && last.from + last.length === from && last.to + last.length === to) last.length += length;
    else if (length > 0) matches.push({ from, to, length });
  };

  function align(inA: Range, inB: Range, rounds: number): void {
    const [x, y] = [a.slice(inA.start, inA.end), b.slice(inB.start, inB.end)];
    const anchors = x !== y && rounds > 0 ? longestChain(pairClauses(x, y)) : [];
    if (anchors.length === 0) {
      const [head, tail] = commonEnds(x, y);
      add(inA.start, inB.start, head);
      return add(inA.end - tail, inB.end - tail, tail);
    }
    let [from, to] = [inA.start, inB.start];
    for (const anchor of anchors) {
      const [nextFrom, nextTo] = [inA.start + anchor.from, inB.start + anchor.to];
      align({ start: from, end: nextFrom }, { start: to, end: nextTo }, rounds - 1);
      add(nextFrom, nextTo, anchor.length);
      [from, to] = [nextFrom + anchor.length, nextTo + anchor.length];
    }
    align({ start: from, end: inA.end }, { start: to, end: inB.end }, rounds - 1);
  }

  align({ start: 0, end: a.length }, { start: 0, end: b.length }, ROUNDS);
  return matches;
}

/** The parts of the other text that a range of the first has become, in order. */
export function imagesOf(matches: Match[], { start, end }: Range): Range[] {
  const images: Range[] = [];
  for (let at = byEnd.right(matches, start); at < matches.length && matches[at].from < end; at++) {
    const { from, to, length } = matches[at];
    images.push({ start: to + Math.max(start - from, 0), end: to + Math.min(end - from, length) });
  }
  return images;
}

/** Where a range starts in the other text, if all of it is there in one piece. */
export function movedTo(matches: Match[], range: Range): StringIndex | undefined {
  const image = imagesOf(matches, range).at(0);
  return image && image.end - image.start === range.end - range.start ? image.start : undefined;
}

/** Where no clause is unique, those that both have equally often are paired in order. */
function pairClauses(a: string, b: string): Match[] {
  const [inA, inB] = [a, b].map((text) => {
    const places = new Map<string, number[]>();
    for (const { 0: clause, index } of text.matchAll(/[^ ]+/g)) {
      if (!places.get(clause)?.push(index)) places.set(clause, [index]);
    }
    return places;
  });
  const [unique, repeated]: Match[][] = [[], []];
  for (const [clause, starts] of inA) {
    const others = inB.get(clause);
    if (others?.length !== starts.length) continue;
    const pairs = starts.length === 1 ? unique : repeated;
    starts.forEach((from, at) => pairs.push({ from, to: others[at], length: clause.length }));
  }
  return (unique.length > 0 ? unique : repeated).sort((one, other) => one.from - other.from);
}

/** The longest increasing subsequence, by patience sorting. */
function longestChain(pairs: Match[]): Match[] {
  const tops: number[] = [];
  const topPairs: number[] = [];
  const previous = pairs.map(({ to }, at) => {
    const pile = bisectLeft(tops, to);
    [tops[pile], topPairs[pile]] = [to, at];
    return pile > 0 ? topPairs[pile - 1] : -1;
  });
  const chain: Match[] = [];
  for (let at = topPairs.at(-1) ?? -1; at >= 0; at = previous[at]) chain.push(pairs[at]);
  return chain.reverse();
}

/** How far two texts agree from their starts, and then from their ends. */
function commonEnds(a: string, b: string): [number, number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}
