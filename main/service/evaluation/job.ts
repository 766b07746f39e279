import { basename } from 'node:path';
import type { Difference, Evaluation, ModelScore } from '../../contract/results.ts';
import { outlineOf, readCorpus } from '../../engine/formats/corpus.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import type { JobContext, TaskOf } from '../jobs/tasks.ts';
import { findModel } from '../models/models.ts';
import { DifferenceTally } from './differences.ts';
import { type Evaluated, evaluateModel, unseenGold } from './evaluate.ts';
import { leadsOf } from './leads.ts';

export async function runEvaluation(
  task: TaskOf<'evaluate'>,
  { workspace, runtime, yieldProgress }: JobContext,
): Promise<Evaluation> {
  const whole = await readCorpus(task.gold, task);
  const gold = unseenGold(workspace, whole, task.choices, basename(task.gold));
  const scores: ModelScore[] = [];
  const models: Pick<Evaluated, 'scores' | 'tallies'>[] = [];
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
    const { scores: figures, tallies, gold: wanted, predicted } = next.value;
    models.push({ scores: figures, tallies });
    const errors = commonestErrors(wanted, predicted, figures.pos !== null);
    scores.push({ ...choice, model: name, ...figures, errors });
  }
  return { ...outlineOf(gold), scores, leads: leadsOf(models), learned: whole.length - gold.length };
}

/** As in scoring, white space inside a gold word doesn't count, and tags count only if both sides have them. */
function commonestErrors(gold: TaggedWord[][], predicted: TaggedWord[][], withTags: boolean): Difference[] {
  const comparable = ({ word, tag }: TaggedWord): TaggedWord => ({
    word: word.replace(/\s/gu, ''),
    tag: withTags ? tag : '',
  });
  const tally = new DifferenceTally();
  gold.forEach((words, index) => tally.add([words.map(comparable), predicted[index].map(comparable)]));
  return tally.commonest(tally.kinds);
}
