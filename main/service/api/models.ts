import { removeModel, renameModel } from '../models-manage.ts';
import type { Context, Handlers } from './handlers.ts';

type Methods = 'renameModel' | 'removeModel' | 'exportModel' | 'importModel' | 'domains';

export function modelHandlers({ workspace, places, reading }: Context): Handlers<Methods> {
  return {
    renameModel: ({ model, name }) => renameModel(workspace, model, name),
    removeModel: ({ model }) => removeModel(workspace, model),
    exportModel: async ({ model, destination }) =>
      reading.remote.exportModel(model, await places.destinationPath(destination)),
    importModel: async ({ handle }) => reading.remote.importModel(await places.sourcePath(handle)),
    domains: ({ model }) => reading.remote.domains(model),
  };
}
