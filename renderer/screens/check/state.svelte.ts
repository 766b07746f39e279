import { SHARED_WORK_EXTENSION } from '../../../main/contract/checking.ts';
import type { SourceHandle } from '../../../main/contract/host.ts';
import { drops, Remembered, view } from '../../shared/index.ts';

/** The sample on show, and the co-authors' files that wait to be merged. */
class Checking {
  readonly sampleId = new Remembered<number | null>('sample', null);
  arriving: SourceHandle[] = $state.raw([]);

  readonly receive = (...files: SourceHandle[]): void => {
    this.arriving = [...this.arriving, ...files];
    view.show('check');
  };

  readonly choose = (): Promise<void> =>
    drops.choose({ kind: 'file', extensions: [SHARED_WORK_EXTENSION] }, (files) => this.receive(...files));
}

export const checking = new Checking();

drops.reserve(SHARED_WORK_EXTENSION, checking.receive);
