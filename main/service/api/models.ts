import { parse } from 'node:path';
import { freeName } from '../../contract/names.ts';
import { removeModel, renameModel } from '../models-manage.ts';
import { unfinishedNames } from '../models-unfinished.ts';
import { modelFolders } from '../models.ts';
import type { Context, Handlers } from './handlers.ts';

type Methods = 'renameModel' | 'removeModel' | 'exportModel' | 'importModel' | 'domains';

export function modelHandlers({ workspace, places, reading }: Context): Handlers<Methods> {
  return {
    renameModel: ({ model, name }) => renameModel(workspace, model, name),
    removeModel: ({ model }) => removeModel(workspace, model),
    exportModel: async ({ model, destination }) =>
      reading.remote.exportModel(model, await places.destinationPath(destination)),
    async importModel({ handle }) {
      const path = await places.sourcePath(handle);
      const taken = [...modelFolders(workspace).keys(), ...unfinishedNames(workspace)];
      return reading.remote.importModel(path, freeName(parse(path).name, taken));
    },
    domains: ({ model }) => reading.remote.domains(model),
  };
}
