// A book's chapters form a sequence. Among the lines that carry a number, this finds the runs that count best.
import { WEIGHT, type Numbering } from './headings.ts';

/** A line that could be a numbered heading. */
export interface Candidate<Line = unknown> extends Numbering {
  line: Line;
  /** The characters of prose before it in the book. */
  position: number;
  /** The last volume named before it. */
  volume: string;
  /** Whether the line before it ends in a colon. */
  isAnnounced: boolean;
}

export interface Run<Line> {
  headings: Candidate<Line>[];
  kind: Numbering['kind'];
  score: number;
}

/**
 * What it costs a run when a number doesn't follow the one before, against the weights of its headings. So a sure
 * heading may stand in for a missing number, but not between two that follow each other.
 */
const COST = { repeat: 1, gap: 1.5, jump: 3 };
const MAX_GAP = 3;
/** In characters. An entry in a table of contents has less than this after it. */
export const MAX_BLURB = 300;
const MIN_CHAPTER = 30;

/** The best run of each form, the best first. `end` is the position of the book's end. */
export function findRuns<Line>(candidates: Candidate<Line>[], end: number): Run<Line>[] {
  const forms = new Map<string, Candidate<Line>[]>(candidates.map(({ form }) => [form, []]));
  for (const each of candidates) if (each.weight > WEIGHT.none) forms.get(each.form)?.push(each);
  return [...forms.values()]
    .map((ofForm) => bestRun(withoutContents(withoutLists(withoutRestated(ofForm)), end)))
    .filter((run) => run.score >= scoreNeeded(run, end))
    .sort((a, b) => b.score - a.score);
}

/** Three faint headings will do if they have more under them than remarks, or than the text has before them. */
function scoreNeeded({ headings, kind }: Run<unknown>, end: number): number {
  if (kind === 'chapter' && headings.length > 1) return 2;
  if (headings.length < 3 || headings[0].number > 1) return 3;
  const isFaint = headings.some(({ weight }) => weight === WEIGHT.faint);
  const remark = Math.min(MAX_BLURB, MIN_CHAPTER + headings[0].position);
  return isFaint && median(lengthsOf(headings, end)) > remark ? 3 * WEIGHT.faint : 3;
}

/** The run's headings, with the lines that have its missing numbers but look like prose, or have another form. */
export function completed<Line>({ headings }: Run<Line>, candidates: Candidate<Line>[]): Candidate<Line>[] {
  const all: Candidate<Line>[] = [];
  const lastOfForm = new Map<string, Candidate<Line>>();
  let next = 0;
  for (const candidate of candidates) {
    const [last, following] = [all.at(-1), headings.at(next)];
    const rival = lastOfForm.get(candidate.form);
    lastOfForm.set(candidate.form, candidate);
    if (candidate === following) {
      all.push(headings[next++]);
    } else if (candidate.line !== last?.line && candidate.line !== following?.line) {
      const isWanted = candidate.number === (last?.through ?? 0) + 1;
      const isInGap = following !== undefined && candidate.number < following.number;
      // A section or an item follows its own kind.
      const hasOwnRun = rival !== last && rival?.number === candidate.number - 1;
      const isOtherHeading = last && candidate.weight >= WEIGHT.likely && candidate.kind !== 'volume' && !hasOwnRun;
      const fits = candidate.form === headings[0].form ? isInGap : isOtherHeading && (isInGap || !following);
      if (isWanted && fits) all.push(candidate);
    }
  }
  return all;
}

/** The characters of prose under each heading. */
export function lengthsOf(headings: { position: number }[], end: number): number[] {
  return headings.map(({ position }, at) => (headings[at + 1]?.position ?? end) - position);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

/** A chapter may repeat its own heading, whole or in part. The same number with another title is another chapter. */
function withoutRestated<Line>(candidates: Candidate<Line>[]): Candidate<Line>[] {
  const kept: Candidate<Line>[] = [];
  for (const each of candidates) {
    const last = kept.at(-1);
    const restates =
      last?.number === each.number &&
      last.volume === each.volume &&
      (last.position === each.position || each.words.startsWith(last.words) || last.words.startsWith(each.words));
    if (!restates) kept.push(each);
    else if (each.weight > last.weight) kept[kept.length - 1] = each;
  }
  return kept;
}

/** The same for every mention of one chapter, whether or not a page number follows. */
const keyOf = ({ number, words }: Candidate): string => `${number} ${words.replace(/\d+$/, '').slice(0, 4)}`;

/** Lines with no prose between them are a list or a table of contents, but for a sure heading of an empty chapter. */
function withoutLists<Line>(candidates: Candidate<Line>[]): Candidate<Line>[] {
  const lastMention = new Map(candidates.map((each) => [keyOf(each), each]));
  const adjoins = (at: number): boolean => at >= 0 && candidates[at].position === candidates[at + 1]?.position;
  return candidates.filter((each, at) => {
    const isDoubtful = each.weight < WEIGHT.sure || lastMention.get(keyOf(each)) !== each;
    if (adjoins(at)) return !isDoubtful && !adjoins(at - 1) && !adjoins(at + 1);
    const endsList = adjoins(at - 1) && each.number > 1 && Math.abs(each.number - candidates[at - 1].number) === 1;
    return !endsList || !(isDoubtful || (adjoins(at - 2) && candidates[at + 1]?.number !== each.number + 1));
  });
}

/** Drops the rising stretches that are a table of contents with blurbs, or a list with remarks that a colon opens. */
function withoutContents<Line>(candidates: Candidate<Line>[], end: number): Candidate<Line>[] {
  const lengths = lengthsOf(candidates, end);
  const longest = new Map<string | number, number>();
  const stretches: number[][] = [];
  candidates.forEach((each, at) => {
    for (const key of [keyOf(each), each.number]) longest.set(key, Math.max(longest.get(key) ?? 0, lengths[at]));
    const last = at > 0 ? candidates[at - 1] : undefined;
    const resumes = at > 0 && each.number === last?.number && each.weight < WEIGHT.sure;
    if (!last || each.number < last.number || resumes) stretches.push([]);
    stretches[stretches.length - 1].push(at);
  });

  function isEntry(at: number): boolean {
    const { words, number } = candidates[at];
    const [own, same] = [lengths[at], words ? (longest.get(keyOf(candidates[at])) ?? 0) : 0];
    return own < MAX_BLURB
      ? same > 1.5 * own || (longest.get(number) ?? 0) > (own < MIN_CHAPTER ? 3 : 10) * own
      : same > 5 * own;
  }
  return stretches.flatMap((stretch) => {
    const [first, inner] = [candidates[stretch[0]], stretch.slice(0, -1)];
    const isContents = inner.length > 0 && inner.filter(isEntry).length > inner.length / 2;
    if (isContents) return [];
    const isList = first.isAnnounced && first.number === 1 && first.kind === 'other';
    // A list ends with the first item that is followed by more than a remark.
    const items = isList ? stretch.findIndex((at) => lengths[at] > MAX_BLURB) + 1 || stretch.length : 0;
    return stretch.slice(items > 1 ? items : 0).map((at) => candidates[at]);
  });
}

interface Chain<Line> {
  last: Candidate<Line>;
  before?: Chain<Line>;
  score: number;
}

/** The subsequence with the most weight less costs. Each line looks back at a few numbers, so this is linear. */
function bestRun<Line>(candidates: Candidate<Line>[]): Run<Line> {
  const endingIn = new Map<number, Chain<Line>>();
  let best: Chain<Line> | undefined;
  for (const last of candidates) {
    let chain: Chain<Line> = { last, score: last.weight - (last.number > 1 ? COST.gap : 0) };
    const extend = (before: Chain<Line> | undefined, cost: number): void => {
      const score = (before?.score ?? -Infinity) + last.weight - cost;
      if (score > chain.score) chain = { last, before, score };
    };
    extend(endingIn.get(last.number - 1), 0);
    extend(endingIn.get(last.number), COST.repeat);
    for (let gap = 1; gap <= MAX_GAP; gap++) extend(endingIn.get(last.number - 1 - gap), COST.gap);
    extend(best, last.number <= 1 && last.volume !== best?.last.volume ? 0 : COST.jump);

    if (chain.score > (endingIn.get(last.through)?.score ?? -Infinity)) endingIn.set(last.through, chain);
    if (chain.score > (best?.score ?? 0)) best = chain;
  }
  const headings: Candidate<Line>[] = [];
  for (let chain = best; chain; chain = chain.before) headings.push(chain.last);
  return { headings: headings.reverse(), kind: best?.last.kind ?? 'other', score: best?.score ?? 0 };
}
