import type { BookSource } from '../../../main/contract/calls/books.ts';
import type { SourceHandle } from '../../../main/contract/host.ts';
import { api, drops, view, workspace } from '../../shared/index.ts';
import sampleStory from './sample-story.txt?raw';

export interface Arrival {
  name: string;
  source: BookSource;
  /** The user's choice, if they made one. */
  encoding?: string;
  /** Known once the user has been shown its preview. */
  readable?: boolean;
  wasHeldBack?: boolean;
}

const SAMPLE_NAME = '照潮灯.txt';

async function arrivalsOf({ handle, name, kind }: SourceHandle): Promise<Arrival[]> {
  if (kind === 'file') return [{ name, source: { handle } }];
  return (await api.booksInFolder({ handle })).map((member) => ({ name: member, source: { handle, member } }));
}

/** The files that are being previewed, and are not in the Library yet. */
class Arrivals {
  files: Arrival[] = $state([]);

  readonly receive = async (sources: SourceHandle[]): Promise<void> => {
    const arrived = await Promise.all(sources.map(arrivalsOf));
    this.files = this.files.concat(arrived.flat());
    view.show('library');
  };

  readonly choose = (): Promise<void> =>
    drops.choose({ kind: 'file', multiple: true, extensions: workspace.options.bookExtensions }, this.receive);

  readonly offerSample = (): void => {
    this.files.push({ name: SAMPLE_NAME, source: { name: SAMPLE_NAME, text: sampleStory }, encoding: 'UTF-8' });
  };
}

export const arrivals = new Arrivals();
