import { parse } from 'node:path';
import type { modelCalls } from '../../contract/calls/models.ts';
import { subjects } from '../../contract/jobs.ts';
import { freeName } from '../../contract/names.ts';
import type { Handlers } from '../rpc/context.ts';
import { encoderOf, removeEncoder, sourceFor } from './encoders/manage.ts';
import { exportModel, importModel, removeModel, renameModel } from './manage.ts';
import { modelFolders } from './models.ts';
import { unfinishedNames } from './unfinished.ts';

export const modelHandlers: Handlers<typeof modelCalls> = {
  renameModel: ({ model, name }, { workspace }) => renameModel(workspace, model, name),
  removeModel: ({ model }, { workspace }) => removeModel(workspace, model),
  exportModel: async ({ model, destination, withCorpus }, { workspace, handles }) =>
    exportModel(workspace, model, await handles.destinationPath(destination), { overwrite: true, withCorpus }),
  async importModel({ handle }, { workspace, handles }) {
    const path = await handles.sourcePath(handle);
    const taken = [...modelFolders(workspace).keys(), ...unfinishedNames(workspace)];
    return importModel(workspace, path, freeName(parse(path).name, taken));
  },
  domains: async ({ model }, { workspace }) =>
    (await import('../adaption/domain-profiles.ts')).profileDomains(workspace, model),

  async startDownload({ model, mirror, folder }, { workspace, handles, queue }) {
    const encoder = encoderOf(workspace, model);
    const from = folder && (await handles.sourcePath(folder));
    // A wrong folder or address is refused now, while the user can still correct it.
    sourceFor(model, encoder, { from, mirror });
    return queue.add({ kind: 'download', model, encoder, from, mirror }, model, subjects.encoder(encoder.key));
  },
  removeEncoder: ({ key }, { workspace }) => removeEncoder(workspace, key),
};
