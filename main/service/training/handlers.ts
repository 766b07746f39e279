import type { EncoderChoice, trainingCalls } from '../../contract/calls/training.ts';
import { encoderPath } from '../models/encoders/encoders.ts';
import { findEncoder } from '../models/encoders/manage.ts';
import { checkEncoderFolder } from '../models/encoders/sources.ts';
import { checkNameIsFree } from '../models/unfinished.ts';
import type { Contexts, Handlers } from '../rpc/context.ts';

async function folderOf(choice: EncoderChoice, { workspace, handles }: Contexts['service']): Promise<string> {
  if ('key' in choice) return encoderPath(workspace, findEncoder(workspace, choice.key));
  const folder = await handles.sourcePath(choice.handle);
  checkEncoderFolder(folder);
  return folder;
}

export const trainingHandlers: Handlers<typeof trainingCalls> = {
  async startTraining({ corpora, dev, recipe, encoder, ...request }, context) {
    const { workspace, handles, queue } = context;
    const paths = {
      corpora: await Promise.all(corpora.map((each) => handles.sourcePath(each))),
      dev: await handles.sourcePath(dev),
      recipe: recipe && (await handles.sourcePath(recipe)),
      encoder: encoder && (await folderOf(encoder, context)),
    };
    checkNameIsFree(workspace, request.name);
    return queue.add({ kind: 'train', ...request, ...paths }, request.name, `training ${request.name}`);
  },
};
