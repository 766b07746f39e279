import { Command } from 'commander';
import { inWorkspace, withWorkspace } from './options.ts';

export function backupCommand(): Command {
  return new Command('backup')
    .description('save the workspace as one file, less what can be made again')
    .argument('<file>', 'the file to write')
    .option('--force', 'replace an existing file')
    .action((file: string, { force }: { force?: boolean }, command: Command) =>
      inWorkspace(command, async (workspace) => {
        await (await import('../service/workspace/backup.ts')).backUp(workspace, file, force);
        console.log(`Saved ${file}.`);
      }),
    );
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('bring a backup into the workspace')
    .argument('[file]', "a backup, or one of those in the workspace's backups folder")
    .option('--force', "replace the workspace's own work, which is backed up first")
    .option('--empty', 'in place of a file: start with an empty library, and keep the models')
    .action((file: string | undefined, { force, empty }: { force?: boolean; empty?: boolean }, command: Command) => {
      if ((file === undefined) === !empty) command.error('error: give a backup, or --empty');
      return withWorkspace(command, async (workspace) => {
        const kept = await (await import('../service/workspace/restore.ts')).restore(workspace, file, force);
        console.log(empty ? 'The library is empty.' : `Restored ${file}.`);
        if (kept) console.log(`What was there is kept in ${kept}.`);
      });
    });
}
