// A model's score on a sample, from the readings that `readings.ts` has kept.
import { rollups, sum } from 'd3-array';
import { type Agreement, LEAST_SENTENCES, type SampleFigures } from '../../contract/checking.ts';
import { tagSetOf } from '../../engine/packs/manifest.ts';
import { estimate } from '../../engine/scoring/intervals.ts';
import { countMatches, scoresOf, sharesTags, talliesOf, tallyOfTag } from '../../engine/scoring/scores.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import { type ModelKey, selectReadings } from '../../store/checks.ts';
import { selectReceived } from '../../store/received.ts';
import type { Workspace } from '../../store/workspace.ts';
import { spell } from './checked.ts';
import { byBook, type DrawnSentence } from './samples.ts';

export type ScoredModel = ModelKey & { tags: string[] };

export function scoredModel(model: Parameters<typeof tagSetOf>[0] & { checksum: string }, domain: string): ScoredModel {
  return { checksum: model.checksum, domain, tags: tagSetOf(model, domain).tags };
}

export function figuresOfSample(
  workspace: Workspace,
  drawn: DrawnSentence[],
  model: ScoredModel,
  tag?: string,
): SampleFigures {
  const readings = byBook((bookId) => selectReadings(workspace.reader, bookId, model));
  const inOrder = checkedInOrder(drawn);
  const checked = inOrder.flatMap(({ bookId, start, check }) =>
    check ? { check, read: readings(bookId).get(start) } : [],
  );
  const counted = checked.flatMap(({ check, read }) =>
    read ? { check, read, gold: spell(check.text, check.correctedWords) } : [],
  );
  const gold = counted.map((each) => each.gold);
  const tallies = talliesOf(counted.map((each) => countMatches(each.gold, each.read)));
  const isEnough = counted.length >= LEAST_SENTENCES;
  // A change of model in mid-sample can leave checks of two tag sets.
  const withTags = isEnough && gold.every((words) => sharesTags([words], model.tags));
  const tags = withTags
    ? tagsOf(
        gold.flat(),
        counted.flatMap(({ read }) => read),
      )
    : [];
  const chosen = tags.find((each) => each.tag === tag);
  const models = new Map(counted.map(({ check }) => [check.modelChecksum, check.model]));
  return {
    sentences: counted.length,
    words: sum(gold, ({ length }) => length),
    learned: checked.filter(({ read }) => read === null).length,
    outOfOrder: drawn.filter(({ check }) => check).length - inOrder.length,
    cws: isEnough ? estimate(tallies.cws) : undefined,
    pos: withTags ? estimate(tallies.pos) : undefined,
    tags,
    ofTag: chosen && estimate(counted.map((each) => tallyOfTag(each.gold, each.read, chosen.tag))),
    agreement: agreementOnSample(workspace, drawn),
    madeFrom: [...models].map(([checksum, name]) => ({ name, checksum })),
  };
}

/** Up to the first that is still open, in the user's share and in a co-author's. Passing over hard ones would flatter. */
function checkedInOrder(drawn: DrawnSentence[]): DrawnSentence[] {
  const stopped = new Set<boolean>();
  return drawn.filter(({ sent, check }) => {
    if (!check) stopped.add(sent);
    return !stopped.has(sent);
  });
}

function tagsOf(gold: TaggedWord[], read: TaggedWord[]): SampleFigures['tags'] {
  const inGold = new Set(gold);
  return rollups(
    [...gold, ...read],
    (words) => sum(words, (word) => Number(inGold.has(word))),
    ({ tag }) => tag,
  )
    .map(([tag, count]) => ({ tag, count }))
    .sort((a, b) => b.count - a.count);
}

function agreementOnSample(workspace: Workspace, drawn: DrawnSentence[]): Agreement | undefined {
  const received = byBook((bookId) => {
    const pairs = selectReceived(workspace.reader, bookId).filter(({ independent }) => independent);
    return new Map(pairs.map((pair) => [pair.start, pair]));
  });
  return agreementOf(
    drawn.flatMap(({ bookId, start, text }) => {
      const pair = received(bookId).get(start);
      return pair?.ours ? [[spell(text, pair.ours), spell(text, pair.theirs)]] : [];
    }),
  );
}

/** Each pair is two people's readings of one sentence. */
export function agreementOf(pairs: TaggedWord[][][]): Agreement | undefined {
  if (pairs.length === 0) return undefined;
  const matches = pairs.map(([ours, theirs]) => countMatches(ours, theirs));
  const { cws, pos } = scoresOf(
    matches,
    pairs.flat(2).every(({ tag }) => tag),
  );
  const identical = matches.filter(({ wanted, tagged }) => wanted === tagged).length;
  return { sentences: pairs.length, identical, cws: cws.f1, pos: pos && pos.f1 };
}
