import { subjects } from '../../contract/jobs.ts';
import { encoderOf, removeEncoder, sourceFor } from '../encoders-manage.ts';
import type { Context, Handlers } from './handlers.ts';

export function encoderHandlers({ workspace, places, queue }: Context): Handlers<'startDownload' | 'removeEncoder'> {
  return {
    async startDownload({ model, mirror, folder }) {
      const encoder = encoderOf(workspace, model);
      const from = folder && (await places.sourcePath(folder));
      // A wrong folder or address is refused now, while the user can still correct it.
      sourceFor(model, encoder, { from, mirror });
      return queue.add({ kind: 'download', model, encoder, from, mirror }, model, subjects.encoder(encoder.key));
    },
    removeEncoder: ({ key }) => removeEncoder(workspace, key),
  };
}
