import type { Comparison, Difference, Evaluation, ModelScore } from '../../contract/results.ts';
import { readCorpus } from '../../engine/formats/corpus.ts';
import { inBatches } from '../../engine/tagging/stream.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import { findBook, includedSentences } from '../books/books.ts';
import type { JobContext, TaskOf } from '../jobs/tasks.ts';
import { findModel, openTagger, type OpenTagger } from '../models/models.ts';
import { DifferenceTally, markDifferences } from './differences.ts';
import { evaluateModel } from './evaluate.ts';

const KEPT_ERRORS = 100;

export async function runEvaluation(
  task: TaskOf<'evaluate'>,
  { workspace, runtime, yieldProgress }: JobContext,
): Promise<Evaluation> {
  const gold = await readCorpus(task.gold, task);
  const scores: ModelScore[] = [];
  for (const choice of task.choices) {
    const { name } = findModel(workspace, choice.model);
    const evaluation = evaluateModel(workspace, gold, { ...choice, ...(await runtime()) });
    let next = await evaluation.next();
    while (!next.done) {
      const fraction = (scores.length + next.value) / task.choices.length;
      next = await yieldProgress({ fraction }).then(
        () => evaluation.next(),
        (pause) => evaluation.throw(pause),
      );
    }
    const { scores: figures, predicted } = next.value;
    scores.push({ ...choice, model: name, ...figures, errors: commonestErrors(gold, predicted, figures.pos !== null) });
  }
  return { sentences: gold.length, words: gold.reduce((sum, { length }) => sum + length, 0), scores };
}

/** As in scoring, white space inside a gold word doesn't count, and tags count only if both sides have them. */
function commonestErrors(gold: TaggedWord[][], predicted: TaggedWord[][], withTags: boolean): Difference[] {
  const comparable = ({ word, tag }: TaggedWord): TaggedWord => ({
    word: word.replace(/\s/gu, ''),
    tag: withTags ? tag : '',
  });
  const tally = new DifferenceTally();
  gold.forEach((words, index) => tally.add([words.map(comparable), predicted[index].map(comparable)]));
  return tally.commonest(KEPT_ERRORS);
}

const KEPT_DIFFERENCES = 200;
const KEPT_SENTENCES = 50;

/** Has each domain type read the whole book, less what the user left out. */
export async function runComparison(
  { model, bookId, domains }: TaskOf<'compare'>,
  context: JobContext,
): Promise<Comparison> {
  const { workspace } = context;
  const { characters } = findBook(workspace, bookId);
  const included = workspace.read(() => [...includedSentences(workspace, bookId)]);
  const runtime = { ...(await context.runtime()), characters };
  const tally = new DifferenceTally();
  const [differing, agreeing]: TaggedWord[][][][] = [[], []];
  const taggers: OpenTagger[] = [];
  try {
    for (const domain of domains) taggers.push(await openTagger(workspace, { model, domain, ...runtime }));
    for (const batch of inBatches(included)) {
      await context.yieldProgress({ fraction: batch[0].start / characters });
      const texts = batch.map(({ text }) => text);
      const taggings = await Promise.all(taggers.map((tagger) => tagger.tag(texts)));
      texts.forEach((_, index) => {
        const readings = taggings.map((each) => each[index].tokens.map(({ word, tag }) => ({ word, tag })));
        const kept = tally.add(readings) ? agreeing : differing;
        if (kept.length < KEPT_SENTENCES) kept.push(readings);
      });
    }
  } finally {
    for (const tagger of taggers) await tagger.close();
  }
  const { words, sameWords, sameWordsAndTags } = tally;
  const sentences = [...differing, ...agreeing]
    .slice(0, KEPT_SENTENCES)
    .map((readings) => markDifferences(readings, 'sameWordsAndTags'));
  return { domains, words, sameWords, sameWordsAndTags, differences: tally.commonest(KEPT_DIFFERENCES), sentences };
}
