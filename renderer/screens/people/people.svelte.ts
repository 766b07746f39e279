import type { NetworkQuestion } from '../../../main/contract/calls/people.ts';
import { freeName } from '../../../main/contract/names.ts';
import type { CastEntry, NameKind, NameRole } from '../../../main/contract/people.ts';
import { Action, api, edits, host, Remembered, view, workspace } from '../../shared/index.ts';

type Mergeable = CastEntry['aliases'][number];

/** What the user has asked on the People screen. It outlasts the tagging that follows a change to a name. */
class People {
  readonly tab = new Remembered<NameKind | 'none' | 'network'>('people tab', 'person');
  readonly within = new Remembered<NetworkQuestion['within']>('network within', 'paragraph');
  readonly size = new Remembered('network size', 30);
  readonly withPlaces = new Remembered('network with places', false);
  readonly editing = new Action();
  search = $state('');
  offset = $state(0);
  chosen: Mergeable[] = $state.raw([]);
  /** By book. */
  readonly chapters: Record<number, NetworkQuestion['chapters']> = $state({});
  /** The books to list with a model that has not read them. */
  readonly asTheyAre: Record<number, boolean> = $state({});
  /** The model that a press here is making, to be used once it is there. */
  awaited: { name: string; bookId: number } | undefined = $state.raw();

  /** Read only while there is a book. */
  readonly reading = $derived({ ...view.choice, bookId: view.bookId as number });

  /** Has the query that calls this ask again whenever something has changed that the cast depends on. */
  following<Answer>(answer: Answer): Answer {
    void workspace.countsStamp;
    return answer;
  }

  mend(names: { word: string; tags: string[] }[], role: NameRole): Promise<void> {
    return this.editing.run(() => edits.make(api.mendNames({ ...view.choice, names, role })));
  }

  reject(word: string): Promise<void> {
    return this.editing.run(() => edits.make(api.rejectWord({ word })));
  }

  merge(entries: Mergeable[]): Promise<void> {
    this.chosen = [];
    return this.editing.run(() => api.mergeNames({ entries: entries.toSorted((a, b) => b.count - a.count) }));
  }

  dismiss(word: string, alias: string): Promise<void> {
    return this.editing.run(() => api.dismissAlias({ word, alias }));
  }

  /** A group that would be left with one word goes. */
  separate(groupId: number | undefined, typed: string): Promise<void> {
    return this.editing.run(async () => {
      const group = workspace.groups.find(({ id }) => id === groupId);
      if (!group) return;
      const rest = group.words.filter((word) => word !== typed);
      if (rest.length > 1 || /[*?＊？]/.test(rest[0] ?? '')) await api.saveGroup({ ...group, list: rest.join(' ') });
      else await api.removeGroup({ id: group.id });
    });
  }

  fileName(what: string, extension: string): string {
    return `${freeName(view.book?.name ?? '', [])} ${what}.${extension}`;
  }

  async save(name: string, write: (destination: string) => Promise<unknown>): Promise<void> {
    const destination = await host.chooseDestination({ kind: 'file', name });
    if (!destination) return;
    await write(destination.handle);
    await host.deliver(destination);
  }
}

export const people = new People();
