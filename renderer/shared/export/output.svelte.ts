import { SvelteSet } from 'svelte/reactivity';
import type { Output } from '../../../main/contract/calls/export.ts';
import type { DestinationHandle, SourceHandle } from '../../../main/contract/host.ts';
import { Remembered } from '../state/index.ts';

/** What the user has chosen for an export or a batch. */
export class OutputChoice {
  readonly format = new Remembered<Output['format']>('format', 'tagged');
  readonly separator = new Remembered<Output['separator']>('separator', '_');
  byChapter = $state(false);
  overwrite = $state(false);
  metadata: SourceHandle[] = $state.raw([]);

  to(destination: DestinationHandle): Output {
    return {
      destination: destination.handle,
      format: this.format.value,
      separator: this.separator.value,
      byChapter: this.byChapter,
      overwrite: this.overwrite,
      metadata: this.metadata.at(0)?.handle,
    };
  }
}

/** The exports that this page asked for, and that it therefore downloads as soon as they are done. */
export const ownExports = new SvelteSet<number>();
