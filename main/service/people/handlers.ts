import type { peopleCalls } from '../../contract/calls/people.ts';
import { writeFiles } from '../../engine/formats/write/files.ts';
import type { Contexts, Handlers } from '../rpc/context.ts';
import { listCast } from './cast.ts';
import { castFile, networkFile } from './export.ts';
import { dismissAlias, mendNames, mergeNames } from './mending.ts';
import { networkOf } from './network.ts';

async function save(
  { workspace, handles }: Contexts['counting'],
  destination: string,
  make: () => string,
): Promise<void> {
  const path = await handles.destinationPath(destination);
  await writeFiles([{ path, content: [workspace.read(make)] }], { overwrite: true, inputs: [] });
}

export const peopleHandlers: Handlers<typeof peopleCalls> = {
  cast: (request, { workspace }) => workspace.read(() => listCast(workspace, request)),
  network: (request, { workspace }) => workspace.read(() => networkOf(workspace, request)),
  exportCast: (request, context) => save(context, request.destination, () => castFile(context.workspace, request)),
  exportNetwork: (request, context) =>
    save(context, request.destination, () => networkFile(context.workspace, request)),
  mendNames: (request, { workspace }) => mendNames(workspace, request),
  mergeNames: (request, { workspace }) => mergeNames(workspace, request),
  dismissAlias: (request, { workspace }) => dismissAlias(workspace, request),
};
