// The workspace's dictionary in a thread's memory. It is read once, and then only the entries that change.
import type { DictionaryEntry } from '../../engine/text/tokens.ts';
import { viewOf } from '../../engine/text/view.ts';
import type { Database } from '../../store/database.ts';
import { selectSpeltEntries } from '../../store/dictionary.ts';
import { selectRevisedEntries, selectWordRevision } from '../../store/revisions.ts';
import type { Workspace } from '../../store/workspace.ts';

type Spelt = [spelling: string, entry: DictionaryEntry];

export class HeldDictionary {
  readonly #workspace: Workspace;
  /** By their words in the model's view, where 3号 and 7号 look alike. */
  readonly #entries = new Map<string, Spelt[]>();
  /** For each symbol, the lengths of the words that start with it, or once did. */
  readonly #lengths = new Map<string, Set<number>>();
  #revision?: number;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** Those that may occur in the sentences, which are all that tagging them needs. */
  entriesIn(sentences: string[]): DictionaryEntry[] {
    this.#workspace.read(() => this.#catchUp(this.#workspace.reader));
    if (this.#entries.size === 0) return [];
    const found = new Set<Spelt[] | undefined>();
    for (const sentence of sentences) {
      const { symbols } = viewOf(sentence);
      for (let start = 0; start < symbols.length; start++) {
        for (const length of this.#lengths.get(symbols[start]) ?? [])
          found.add(this.#entries.get(symbols.slice(start, start + length)));
      }
    }
    // Of entries that are spelt alike but for case or width, the last in the dictionary's order holds.
    const inOrder = ([a]: Spelt, [b]: Spelt): number => Buffer.compare(Buffer.from(a), Buffer.from(b));
    return [...found].flatMap((alike = []) => alike.sort(inOrder).map(([, entry]) => entry));
  }

  #catchUp(db: Database): void {
    const revision = selectWordRevision(db);
    if (revision === this.#revision) return;
    const revised = this.#revision === undefined ? undefined : selectRevisedEntries(db, this.#revision);
    const spellings = revised && new Set(revised.map(({ spelling }) => spelling));
    if (!revised) this.#entries.clear();
    for (const symbols of new Set(revised?.map((entry) => entry.symbols))) {
      const rest = this.#entries.get(symbols)?.filter(([spelling]) => !spellings?.has(spelling));
      if (rest?.length) this.#entries.set(symbols, rest);
      else this.#entries.delete(symbols);
    }
    for (const spelt of selectSpeltEntries(db, spellings && [...spellings])) this.#add(spelt);
    this.#revision = revision;
  }

  #add(spelt: Spelt): void {
    const { symbols } = viewOf(spelt[1].word);
    const alike = this.#entries.get(symbols);
    if (alike) alike.push(spelt);
    else this.#entries.set(symbols, [spelt]);
    this.#lengths.set(symbols[0], (this.#lengths.get(symbols[0]) ?? new Set<number>()).add(symbols.length));
  }
}
