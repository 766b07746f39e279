import { Command } from 'commander';
import type { Stage } from '../engine/experiments/plan.ts';
import type { ExperimentRequest } from '../service/experiments/run.ts';
import type { Workspace } from '../store/workspace.ts';
import { inWorkspace, runtimeOf, withRuntimeOptions } from './options.ts';
import { ProgressDisplay } from './progress.ts';
import { printTable } from './table.ts';

const running = (): Promise<typeof import('../service/experiments/run.ts')> => import('../service/experiments/run.ts');
const lab = (): Promise<typeof import('../service/experiments/lab.ts')> => import('../service/experiments/lab.ts');

const describe = ({ work, label }: Stage): string => `${work.kind} ${label}`;

async function run(workspace: Workspace, request: ExperimentRequest): Promise<void> {
  const { runExperiments } = await running();
  let [progress, label, isWaiting] = [new ProgressDisplay(), '', false];
  try {
    for await (const event of runExperiments(workspace, request)) {
      if (event.phase === 'working') progress.update(event.fraction, label);
      else progress.stop();
      if (event.phase === 'begun')
        [progress, label] = [new ProgressDisplay(), `${describe(event.stage)} · ${event.left} to do`];
      if (event.phase === 'done') console.error(`Done in ${event.seconds.toFixed(1)} CPU s: ${describe(event.stage)}`);
      if (event.phase === 'failed') console.error(`jianjin: ${describe(event.stage)}: ${event.problem.message}`);
      if (event.phase === 'waiting' && !isWaiting)
        console.error('Waiting for a stage that another process is running.');
      if (event.phase === 'written') console.log(event.page);
      isWaiting = event.phase === 'waiting';
    }
  } finally {
    progress.stop();
  }
}

async function survey(workspace: Workspace, request: ExperimentRequest): Promise<void> {
  const experiments = await (await running()).surveyExperiments(workspace, request);
  const rows = experiments.flatMap(({ name, stages }) =>
    stages.map((stage) => [
      name,
      stage.digest,
      stage.seconds === undefined ? 'to do' : 'done',
      stage.seconds?.toFixed(0) ?? '',
      describe(stage),
    ]),
  );
  printTable([['Experiment', 'Digest', 'State', 'CPU s', 'Stage'], ...rows]);
  const count = (state: string): number => new Set(rows.filter((row) => row[2] === state).map((row) => row[1])).size;
  console.log(`\nStages done: ${count('done')}. To do: ${count('to do')}.`);
}

async function list(workspace: Workspace): Promise<void> {
  const experiments = (await lab()).listExperiments(workspace);
  printTable([
    ['Experiment', 'Stages', 'Done', 'CPU minutes'],
    ...experiments.map(({ name, stages, done, seconds }) => [name, stages, done, (seconds / 60).toFixed(1)]),
  ]);
}

export function experimentCommand(): Command {
  const experiment = new Command('experiment').description('run experiment files, and write their tables and figures');
  withRuntimeOptions(experiment.command('run <files...>', { isDefault: true }))
    .description('do the stages that are not stored yet, and write the results')
    .option('--data <folder>', "the folder to which the files' data paths are relative", '.')
    .option('--out <folder>', 'where each experiment gets a folder (default: results, beside its file)')
    .option('--dry-run', 'only list the stages, done and to do')
    .action((files: string[], options) =>
      inWorkspace(experiment, async (workspace) => {
        const request = { files, data: options.data, out: options.out, runtime: await runtimeOf(workspace, options) };
        await (options.dryRun ? survey : run)(workspace, request);
      }),
    );
  experiment
    .command('list')
    .description('list the experiments that have stages stored')
    .action(() => inWorkspace(experiment, list));
  experiment
    .command('drop <name>')
    .description("delete an experiment's stored stages, but for those that another uses")
    .action((name: string) =>
      inWorkspace(experiment, async (workspace) => {
        console.log(`Dropped “${name}”. Stages deleted: ${await (await lab()).dropExperiment(workspace, name)}.`);
      }),
    );
  return experiment;
}
