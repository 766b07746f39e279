import { Command, Option } from 'commander';
import type { Scores } from '../engine/scoring/scores.ts';
import { recipeFileSchema } from '../engine/training/recipe.ts';
import type { RuntimeRequest } from '../service/devices/runtime.ts';
import { readSettings } from '../service/training/settings-file.ts';
import type { TrainRequest } from '../service/training/train.ts';
import type { Workspace } from '../store/workspace.ts';
import { describeCorpus } from './corpus.ts';
import { mirrorOption, showDownload } from './encoders.ts';
import { columnOption, encodingOption, inWorkspace, runtimeOf, withRuntimeOptions } from './options.ts';
import { type ProgressDisplay, withProgress } from './progress.ts';

type TrainFlags = Omit<TrainRequest, 'corpora' | 'recipe' | 'device'> & RuntimeRequest & { recipe?: string };

const summary = ({ cws, pos }: Scores): string => `segmentation F1 ${cws.f1}${pos ? `, with tags ${pos.f1}` : ''}`;

/** An encoder's download has a bar of its own, since its pace says nothing of the training's. */
async function train(workspace: Workspace, request: TrainRequest, fetching: ProgressDisplay): Promise<void> {
  const { trainModel } = await import('../service/training/train.ts');
  const read: string[] = [];
  const events = trainModel(workspace, {
    ...request,
    onProgress: showDownload(fetching),
    onRead: (preview, path) => read.push(describeCorpus(preview, path)),
  });
  await withProgress(async (progress) => {
    for await (const { step, steps, loss, dev } of events) {
      fetching.stop();
      for (const description of read.splice(0)) progress.say(description);
      progress.update(step / steps, `step ${step} of ${steps} · loss ${loss.toFixed(3)}`);
      if (dev) progress.say(`Step ${step}: ${summary(dev)}`);
    }
  });
}

export function trainCommand(): Command {
  return withRuntimeOptions(new Command('train'))
    .description('make a base model from tagged corpora')
    .argument('<corpus...>')
    .requiredOption('--dev <file>', 'a tagged corpus on which to report accuracy')
    .requiredOption('--name <name>', "the new model's name")
    .option('--recipe <file>', 'sizes and training settings, as JSON')
    .option('--encoder <id-or-folder>', 'build on this BERT, which is downloaded if it is given by name')
    .addOption(
      new Option('--encoder-from <model>', "build on this compact model's encoder").conflicts([
        'encoder',
        'embeddings',
        'from',
      ]),
    )
    .addOption(
      new Option(
        '--embeddings <id-or-folder>',
        "start a compact encoder from this BERT's character embeddings",
      ).conflicts('encoder'),
    )
    .addOption(
      new Option('--from <model>', "start from this base model's weights").conflicts(['encoder', 'embeddings']),
    )
    .addOption(mirrorOption())
    .option('--distil <file...>', 'also train on this text, tagged by a larger model')
    .option('--raw <file...>', "pre-train the recipe's language models on this raw text")
    .option('--resume', 'go on from the last checkpoint')
    .addOption(encodingOption())
    .addOption(columnOption())
    .action((corpora: string[], options: TrainFlags, command: Command) =>
      inWorkspace(command, async (workspace) => {
        const recipe = options.recipe ? await readSettings(recipeFileSchema, options.recipe) : undefined;
        const runtime = await runtimeOf(workspace, options);
        const request = { ...options, corpora, recipe, ...runtime };
        await withProgress((fetching) => train(workspace, request, fetching));
        console.log(`Trained “${options.name}”.`);
      }),
    );
}
