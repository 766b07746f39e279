import { join } from 'node:path';
import type { workspaceCalls } from '../../contract/calls/workspace.ts';
import { fileProblems } from '../../engine/errors/files.ts';
import { workspaceProblems } from '../../engine/errors/workspace.ts';
import { backupsFolder, listBackups } from '../../store/backups/automatic.ts';
import { logBug, readBugLog } from '../../store/bug-log.ts';
import type { Handlers } from '../rpc/context.ts';

function automaticPath(folder: string, name: string): string {
  if (!listBackups(folder).some((each) => each.name === name)) throw fileProblems.fileMissing(name);
  return join(backupsFolder(folder), name);
}

export const workspaceHandlers: Handlers<typeof workspaceCalls> = {
  backups: (_, { workspace, keeper }) => ({
    automatic: listBackups(workspace.folder),
    damaged: keeper.isDamaged,
  }),
  backUp: async ({ destination }, { handles, keeper, ticket }) =>
    keeper.backUp(await handles.destinationPath(destination), ticket),
  async restore({ from }, { workspace, handles, queue, keeper, ticket }) {
    let file: string | undefined;
    if (from)
      file = 'handle' in from ? await handles.sourcePath(from.handle) : automaticPath(workspace.folder, from.name);
    if (queue.fraction !== undefined) throw workspaceProblems.restoreDuringJob();
    await keeper.restore(file, ticket);
  },
  bugLog: (_, { workspace }) => readBugLog(workspace.folder),
  logBug: (bug, { workspace }) => logBug(workspace.folder, 'page', bug),
};
