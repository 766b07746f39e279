import type { Source } from '../../main/service/contract/host.ts';
import type { BookSource } from '../../main/service/contract/requests.ts';
import { drops } from '../state/drops.svelte.ts';
import { view } from '../state/view.svelte.ts';
import { workspace } from '../state/workspace.svelte.ts';
import sampleStory from './sample-story.txt?raw';

export interface Arrival {
  name: string;
  source: BookSource;
  /** The user's choice, if they made one. */
  encoding?: string;
  readable?: boolean;
}

const SAMPLE_NAME = '照潮灯.txt';

const FOLDER_REFUSED = {
  code: 'folderInLibrary',
  wording: {
    en: 'The Library takes files. Drop the files that are in the folder, or drop the folder on Batch.',
    zh: '书库只接收文件。请拖入文件夹里的文件，或把文件夹拖到“批量”页面。',
  },
};

/** The files that are being previewed, and are not in the Library yet. */
class Arrivals {
  files: Arrival[] = $state([]);

  readonly receive = (sources: Source[]): void => {
    if (sources.some(({ kind }) => kind === 'folder')) throw FOLDER_REFUSED;
    this.files.push(...sources.map(({ name, handle }) => ({ name, source: { handle } })));
    view.show('library');
  };

  readonly choose = (): Promise<void> =>
    drops.choose({ kind: 'file', multiple: true, extensions: workspace.options.bookExtensions }, this.receive);

  readonly offerSample = (): void => {
    this.files.push({ name: SAMPLE_NAME, source: { name: SAMPLE_NAME, text: sampleStory }, encoding: 'UTF-8' });
  };
}

export const arrivals = new Arrivals();
