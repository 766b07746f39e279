import { Command } from 'commander';
import type { ScoresWithIntervals } from '../contract/results.ts';
import type { CorpusOptions } from '../engine/formats/corpus.ts';
import type { RuntimeRequest } from '../service/devices/runtime.ts';
import type { ModelChoice } from '../service/models/models.ts';
import { describeCorpus } from './corpus.ts';
import { columnOption, encodingOption, inWorkspace, runtimeOf, withModelOptions } from './options.ts';
import { withProgress } from './progress.ts';
import { printTable } from './table.ts';

type EvaluateFlags = Pick<ModelChoice, 'model' | 'domain'> & RuntimeRequest & CorpusOptions & { json?: boolean };

function printScores({ cws, pos, oovRecall }: ScoresWithIntervals): void {
  const fixed = (numbers: number[] = []): string[] => numbers.map((n) => n.toFixed(2));
  const cells = ({ precision, recall, f1, interval }: typeof cws): string[] => [
    ...fixed([precision, recall, f1]),
    fixed(interval).join('-'),
  ];
  printTable([
    ['', 'Precision', 'Recall', 'F1', '95% interval'],
    ['Words', ...cells(cws)],
    ...(pos ? [['Words and tags', ...cells(pos)]] : []),
    ...(oovRecall === null ? [] : [['Unknown words', '', oovRecall.toFixed(2)]]),
  ]);
}

export function evaluateCommand(): Command {
  return withModelOptions(new Command('evaluate'))
    .description("score a model against a corpus's words and tags")
    .argument('<gold>', 'a segmented or tagged corpus')
    .option('--json', 'print JSON')
    .addOption(encodingOption())
    .addOption(columnOption())
    .action((path: string, options: EvaluateFlags, command: Command) =>
      inWorkspace(command, async (workspace) => {
        const { readCorpus } = await import('../engine/formats/corpus.ts');
        const { evaluateModel, unseenGold } = await import('../service/evaluation/evaluate.ts');
        const whole = await readCorpus(path, {
          ...options,
          onRead: (preview) => console.error(describeCorpus(preview, path)),
        });
        const choice = { model: options.model, domain: options.domain, ...(await runtimeOf(workspace, options)) };
        const gold = unseenGold(workspace, whole, [choice], path);
        if (gold.length < whole.length)
          console.error(`Sentences left out because the model learned from them: ${whole.length - gold.length}.`);
        const scores = await withProgress(async (progress) => {
          const evaluation = evaluateModel(workspace, gold, choice);
          for (;;) {
            const { done, value } = await evaluation.next();
            if (done) return value.scores;
            progress.update(value, 'tagging');
          }
        });
        if (!scores.pos && gold[0][0].tag)
          console.error("The gold's tags are not the model's, so only words are compared.");
        if (options.json) console.log(JSON.stringify(scores));
        else printScores(scores);
      }),
    );
}
