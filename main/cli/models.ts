import { Command } from 'commander';
import type { Workspace } from '../store/workspace.ts';
import { inWorkspace } from './options.ts';
import { printTable } from './table.ts';

const management = (): Promise<typeof import('../service/models-manage.ts')> => import('../service/models-manage.ts');

async function list(workspace: Workspace): Promise<void> {
  const { listModels } = await import('../service/models.ts');
  const { unfinishedNames } = await import('../service/models-unfinished.ts');
  const { models, unreadable } = listModels(workspace);
  printTable([
    ['Name', 'Origin', 'Domain types'],
    ...models.map(({ name, shipped, adaption, domains }) => [
      name,
      adaption ? `adapted from ${adaption.base}` : shipped ? 'shipped' : 'trained',
      domains.length > 3 ? `S, ST_1 … ${domains.at(-1)}` : domains.join(', '),
    ]),
    ...unfinishedNames(workspace).map((name) => [name, 'unfinished']),
  ]);
  for (const { why } of unreadable) console.error(why.en);
}

export function modelsCommand(): Command {
  const models = new Command('models').description('list, export, import, rename or remove models');
  models
    .command('list', { isDefault: true })
    .description('list the models')
    .action(() => inWorkspace(models, list));
  models
    .command('export <name> [file]')
    .description('save a model as one file (default: NAME.jianjin)')
    .option('--force', 'replace an existing file')
    .action((name: string, file: string | undefined, { force }: { force?: boolean }) =>
      inWorkspace(models, async (workspace) => {
        const { exportModel, PACK_EXTENSION } = await management();
        await exportModel(workspace, name, file ?? name + PACK_EXTENSION, force);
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
  return models;
}
