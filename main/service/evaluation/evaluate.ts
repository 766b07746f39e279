import type { ScoresWithIntervals } from '../../contract/results.ts';
import { checkProblems } from '../../engine/errors/checking.ts';
import { tagSetOf } from '../../engine/packs/manifest.ts';
import { estimate } from '../../engine/scoring/intervals.ts';
import { countMatches, predict, scoresOf, sharesTags, type Tally, talliesOf } from '../../engine/scoring/scores.ts';
import { inCaseOf } from '../../engine/text/tag-names.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type ModelChoice, openPack, openTagger } from '../models/models.ts';
import { learnedFrom } from '../models/studied.ts';

export interface Evaluated {
  scores: ScoresWithIntervals;
  /** One for each sentence. */
  tallies: Record<'cws' | 'pos', Tally[]>;
  /** With its tags spelt as the model's. */
  gold: TaggedWord[][];
  /** The model's reading of each gold sentence. */
  predicted: TaggedWord[][];
}

/** The sentences that none of these models learned from the user, so that all are scored on the same. */
export function unseenGold(
  workspace: Workspace,
  gold: TaggedWord[][],
  choices: ModelChoice[],
  name: string,
): TaggedWord[][] {
  const tests = choices.map((choice) => learnedFrom(workspace, choice));
  const unseen = gold.filter((words) => !tests.some((learned) => learned(words.map(({ word }) => word).join(''))));
  if (unseen.length === 0) throw checkProblems.goldAllLearned(name);
  return unseen;
}

/** Yields the fraction done. */
export async function* evaluateModel(
  workspace: Workspace,
  given: TaggedWord[][],
  choice: ModelChoice,
): AsyncGenerator<number, Evaluated> {
  const vocabulary = openPack(workspace, choice.model).read('vocabulary');
  const characters = given.flat().reduce((sum, { word }) => sum + word.length, 0);
  const tagger = await openTagger(workspace, { ...choice, characters });
  try {
    const predicted: TaggedWord[][] = [];
    for await (const part of predict(given, tagger)) yield predicted.push(...part) / given.length;
    const { tags } = tagSetOf(tagger.model, tagger.domain);
    const gold = inCaseOf(tags, given);
    const matches = gold.map((words, at) => countMatches(words, predicted[at], vocabulary));
    const tallies = talliesOf(matches);
    const { cws, pos, oovRecall } = scoresOf(matches, sharesTags(gold, tags));
    const scores = {
      cws: { ...cws, interval: estimate(tallies.cws).intervals.f1 },
      pos: pos && { ...pos, interval: estimate(tallies.pos).intervals.f1 },
      oovRecall,
    };
    return { scores, tallies, gold, predicted };
  } finally {
    await tagger.close();
  }
}
