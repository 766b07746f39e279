import { Command } from 'commander';
import type { CorpusOptions } from '../engine/formats/corpus.ts';
import type { Figures, Scores } from '../engine/scoring/scores.ts';
import type { RuntimeRequest } from '../service/devices/runtime.ts';
import type { ModelChoice } from '../service/models/models.ts';
import { describeCorpus } from './corpus.ts';
import { columnOption, encodingOption, inWorkspace, runtimeOf, withModelOptions } from './options.ts';
import { withProgress } from './progress.ts';
import { printTable } from './table.ts';

type EvaluateFlags = Pick<ModelChoice, 'model' | 'domain'> & RuntimeRequest & CorpusOptions & { json?: boolean };

function printScores({ cws, pos, oovRecall }: Scores): void {
  const cells = ({ precision, recall, f1 }: Figures): string[] => [precision, recall, f1].map((n) => n.toFixed(2));
  printTable([
    ['', 'Precision', 'Recall', 'F1'],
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
        const { evaluateModel } = await import('../service/evaluation/evaluate.ts');
        const gold = await readCorpus(path, {
          ...options,
          onRead: (preview) => console.error(describeCorpus(preview, path)),
        });
        const choice = { model: options.model, domain: options.domain, ...(await runtimeOf(workspace, options)) };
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
