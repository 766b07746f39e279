import { Command } from 'commander';
import { encoderName } from '../contract/models.ts';
import type { FetchOptions } from '../service/models/encoders/manage.ts';
import type { Workspace } from '../store/workspace.ts';
import { mirrorOption, showDownload } from './encoders.ts';
import { inWorkspace } from './options.ts';
import { withProgress } from './progress.ts';
import { printTable } from './table.ts';

const management = (): Promise<typeof import('../service/models/manage.ts')> => import('../service/models/manage.ts');
const encoders = (): Promise<typeof import('../service/models/encoders/manage.ts')> =>
  import('../service/models/encoders/manage.ts');

async function list(workspace: Workspace): Promise<void> {
  const { listModels } = await import('../service/models/models.ts');
  const { unfinishedNames } = await import('../service/models/unfinished.ts');
  const { models, unreadable } = listModels(workspace);
  printTable([
    ['Name', 'Origin', 'Domain types'],
    ...models.map(({ name, shipped, adaption, domains }) => [
      name,
      adaption ? `adapted from ${adaption.base}` : shipped ? 'shipped' : 'trained',
      domains.join(', ').replace(/(?<=ST_1), .*, (?=ST_)/, ' … '),
    ]),
    ...unfinishedNames(workspace).map((name) => [name, 'unfinished']),
  ]);
  await listEncoders(workspace);
  for (const { why } of unreadable) console.error(why.en);
}

async function listEncoders(workspace: Workspace): Promise<void> {
  const service = await encoders();
  const rows = service
    .listEncoders(workspace)
    .map((each) => [encoderName(each), service.describeEncoder(each), each.models.join(', ') || 'no model']);
  if (rows.length === 0) return;
  console.log();
  printTable([['Encoder', 'State', 'Needed by'], ...rows]);
}

async function download(workspace: Workspace, name: string, options: FetchOptions): Promise<void> {
  const { fetchEncoder } = await encoders();
  await withProgress((progress) => fetchEncoder(workspace, name, { ...options, onProgress: showDownload(progress) }));
  console.log(`“${name}” is ready.`);
}

export function modelsCommand(): Command {
  const models = new Command('models').description('list, download, export, import, rename or remove models');
  models
    .command('list', { isDefault: true })
    .description('list the models')
    .action(() => inWorkspace(models, list));
  models
    .command('download <name>')
    .description('fetch the encoder that a model builds on')
    .addOption(mirrorOption())
    .option('--from <folder>', 'copy it from this folder instead')
    .action((name: string, options: FetchOptions) =>
      inWorkspace(models, (workspace) => download(workspace, name, options)),
    );
  models
    .command('export <name> [file]')
    .description('save a model as one file (default: NAME.jianjin)')
    .option('--force', 'replace an existing file')
    .option('--with-corpus', 'include the sentences that you trained it on')
    .action(
      (name: string, file: string | undefined, { force, withCorpus }: { force?: boolean; withCorpus?: boolean }) =>
        inWorkspace(models, async (workspace) => {
          const { exportModel, PACK_EXTENSION } = await management();
          await exportModel(workspace, name, file ?? name + PACK_EXTENSION, { overwrite: force, withCorpus });
        }),
    );
  models
    .command('import <file>')
    .description('add an exported model')
    .option('--name <name>', "its name (default: the file's)")
    .action((file: string, { name }: { name?: string }) =>
      inWorkspace(models, async (workspace) => {
        console.log(`Imported “${await (await management()).importModel(workspace, file, name)}”.`);
      }),
    );
  models
    .command('rename <name> <new-name>')
    .description('rename a model')
    .action((name: string, newName: string) =>
      inWorkspace(models, async (workspace) => (await management()).renameModel(workspace, name, newName)),
    );
  models
    .command('remove <name>')
    .description('delete a model, finished or not')
    .action((name: string) =>
      inWorkspace(models, async (workspace) => (await management()).removeModel(workspace, name)),
    );
  models
    .command('remove-encoder <name>')
    .description("delete an encoder, by its name or a model's; the models stay")
    .action((name: string) =>
      inWorkspace(models, async (workspace) => (await encoders()).removeEncoder(workspace, name)),
    );
  return models;
}
