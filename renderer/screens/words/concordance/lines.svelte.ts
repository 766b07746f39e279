import { SvelteMap } from 'svelte/reactivity';
import type { Question } from '../../../../main/contract/calls/counts.ts';
import type { Ticked } from '../../../../main/contract/calls/selection.ts';
import type { ConcordanceLine } from '../../../../main/contract/counts.ts';
import type { SelectedHits } from '../../../../main/contract/hits.ts';
import { Action, api, type Bookmark, edits, Pages, Query, study } from '../../../shared/index.ts';
import { selection } from './selection.svelte.ts';

const PAGE_LINES = 25;

/** The page and the line that the user was on, for when they come back from the Reader. */
const bookmark: Bookmark = {};
let currentKey = $state('');

export const keyOf = (line: ConcordanceLine | undefined): string => `${line?.bookId} ${line?.start}`;

/** A concordance's page of lines, the one that the keyboard is on, and the ticked ones. Create it as a Query. */
export class Lines {
  readonly pages: Pages<Question<'concordance'>, ConcordanceLine[]>;
  readonly selected: Query<SelectedHits>;
  readonly labelling = new Action();
  readonly #asked: () => Question<'selectedHits'>;
  readonly #ticks: SvelteMap<string, NonNullable<Ticked>[number]>;
  /** Keys may come faster than answers, and each is meant for the line that the last one leads to. */
  #typed = Promise.resolve();

  constructor(asked: () => Question<'selectedHits'>, labelSetId: () => number | undefined) {
    this.#asked = asked;
    this.pages = new Pages(
      () => ({ ...asked(), order: selection.order.value }),
      (request) => edits.following(api.concordance({ ...request, labelSetId: labelSetId() })),
      PAGE_LINES,
      bookmark,
    );
    this.selected = new Query(() => study.following(edits.following(api.selectedHits(asked()))));
    const about = $derived(JSON.stringify(asked()));
    this.#ticks = $derived((void about, new SvelteMap()));
  }

  get shown(): ConcordanceLine[] {
    return this.pages.query.answer ?? [];
  }

  get row(): number {
    return Math.max(0, this.shown.map(keyOf).indexOf(currentKey));
  }

  set row(row: number) {
    currentKey = keyOf(this.shown[Math.min(row, this.shown.length - 1)]);
  }

  /** Undefined if none is: what is done is then done to all. */
  get ticked(): Ticked {
    return this.#ticks.size > 0 ? [...this.#ticks.values()] : undefined;
  }

  isTicked(line: ConcordanceLine): boolean {
    return this.#ticks.has(keyOf(line));
  }

  toggle(line: ConcordanceLine): void {
    if (!this.#ticks.delete(keyOf(line))) this.#ticks.set(keyOf(line), { bookId: line.bookId, start: line.start });
  }

  untick(): void {
    this.#ticks.clear();
  }

  move(by: 1 | -1): void {
    this.#inTurn(() => this.#step(by));
  }

  /** Goes on to the next line, which may have taken this one's place. Without a category, takes the label off. */
  labelCurrent(labelSetId: number, categoryId?: number): void {
    this.#inTurn(async () => {
      const [row, line] = [this.row, this.shown.at(this.row)];
      if (!line) return;
      await this.#label([{ bookId: line.bookId, start: line.start }], labelSetId, categoryId);
      if (this.labelling.problem) return;
      this.row = row;
      if (categoryId && currentKey === keyOf(line)) await this.#step(1);
    });
  }

  labelChosen(labelSetId: number, categoryId?: number): void {
    this.#inTurn(() => this.#label(this.ticked, labelSetId, categoryId).then(() => this.untick()));
  }

  async #label(ticked: Ticked, labelSetId: number, categoryId?: number): Promise<void> {
    await this.labelling.run(() => edits.make(api.labelHits({ ...this.#asked(), ticked, labelSetId, categoryId })));
    await this.pages.settled();
  }

  async #step(by: 1 | -1): Promise<void> {
    const [row, offset] = [this.row + by, this.pages.offset + by * PAGE_LINES];
    if (row >= 0 && row < this.shown.length) this.row = row;
    else if (offset >= 0 && offset < (this.selected.answer?.hits ?? 0)) {
      this.pages.offset = offset;
      await this.pages.settled();
      this.row = by > 0 ? 0 : PAGE_LINES;
    }
  }

  #inTurn(work: () => Promise<void>): void {
    this.#typed = this.#typed.then(() => this.pages.settled()).then(work);
  }
}
