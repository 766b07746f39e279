import type { Question } from '../../../../main/contract/calls/counts.ts';
import type { Facet, Step } from '../../../../main/contract/calls/selection.ts';
import { Remembered, study } from '../../../shared/index.ts';

export const PANELS = ['collocates', 'tally', 'labels', 'otherCuts'] as const;

/** How the user has narrowed and ordered a search's hits. Like the search, it outlasts the window. */
class Selection {
  readonly order = new Remembered<Question<'concordance'>['order']>('line order', 'text');
  readonly panel = new Remembered<(typeof PANELS)[number]>('hits panel', 'collocates');
  readonly labelSetId = new Remembered<number | null>('label set', null);
  readonly #narrowed = new Remembered<{ search: string; steps: Step[] } | null>('hit steps', null);

  /** Another search starts with none. */
  get steps(): Step[] {
    return this.#narrowed.value?.search === study.search.value ? this.#narrowed.value.steps : [];
  }

  set steps(steps: Step[]) {
    this.#narrowed.value = { search: study.search.value, steps };
  }

  /** A tally keeps all its rows while one of them is chosen, so that the next is one press away. */
  tallied(facet: Facet): { steps: Step[]; chosen?: string } {
    const last = this.steps.at(-1);
    const isOwn = last && 'facet' in last && JSON.stringify(last.facet) === JSON.stringify(facet);
    return isOwn ? { steps: this.steps.slice(0, -1), chosen: last.value } : { steps: this.steps };
  }

  /** Choosing a row again lets it go. */
  chooseRow(facet: Facet, value: string): void {
    const { steps, chosen } = this.tallied(facet);
    this.steps = value === chosen ? steps : [...steps, { facet, value }];
  }
}

export const selection = new Selection();
