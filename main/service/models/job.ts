// The job that fetches a model's encoder. Paused, it keeps what it has; cancelled, it keeps nothing.
import { megabytes } from '../../contract/models.ts';
import type { JobContext, TaskOf } from '../jobs/tasks.ts';
import { sourceFor } from './encoders/manage.ts';
import { installEncoder } from './encoders/obtain.ts';

export function runDownload(
  { model, encoder, from, mirror }: TaskOf<'download'>,
  { workspace, signal, report, systemProxy }: JobContext,
): Promise<void> {
  const onProgress = (bytes: number, total: number): void => {
    const [done, all] = [megabytes(bytes), megabytes(total)];
    report({ fraction: bytes / total, step: { en: `${done} of ${all}`, zh: `${done}，共 ${all}` } });
  };
  const options = { from, mirror, signal, onProgress, systemProxy };
  return installEncoder(workspace, encoder, sourceFor(model, encoder, options), options);
}
