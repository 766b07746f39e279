import { predict, score, type Scores } from '../../engine/scoring/scores.ts';
import { inCaseOf } from '../../engine/text/tag-names.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type ModelChoice, openPack, openTagger } from '../models/models.ts';

interface Evaluated {
  scores: Scores;
  /** With its tags spelt as the model's. */
  gold: TaggedWord[][];
  /** The model's reading of each gold sentence. */
  predicted: TaggedWord[][];
}

/** Yields the fraction done. */
export async function* evaluateModel(
  workspace: Workspace,
  gold: TaggedWord[][],
  choice: ModelChoice,
): AsyncGenerator<number, Evaluated> {
  const vocabulary = openPack(workspace, choice.model).read('vocabulary');
  const characters = gold.flat().reduce((sum, { word }) => sum + word.length, 0);
  const tagger = await openTagger(workspace, { ...choice, characters });
  try {
    const predicted: TaggedWord[][] = [];
    for await (const part of predict(gold, tagger)) yield predicted.push(...part) / gold.length;
    const { tags } = tagger.model;
    return { scores: score(gold, predicted, { tags, vocabulary }), gold: inCaseOf(tags, gold), predicted };
  } finally {
    await tagger.close();
  }
}
