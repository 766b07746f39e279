import { SvelteMap } from 'svelte/reactivity';
import type { Span } from '../../main/contract/books.ts';
import type { Fix, OccurrenceGroup, Place } from '../../main/contract/corrections.ts';
import { edits } from '../contents/edits.svelte.ts';
import { Query } from '../state/query.svelte.ts';
import { api } from '../state/service.svelte.ts';
import { view } from '../state/view.svelte.ts';
import { type Draft, draftOf, fixOf } from './draft.ts';
import { t } from './messages.ts';

/** Words of the sentence that starts at `sentence`. */
export interface Target extends Span {
  sentence: number;
}

/** Occurrences are looked for once the user has stopped changing the fix for this long. */
const PAUSE_MS = 300;

/** A fix in the making, and the places where it is to apply. Create it while a component initialises. */
export class Correction {
  readonly #bookId: () => number;
  /** The user's own ticks. They outlast a change of tag, which lists the occurrences anew. */
  readonly #ticks = new SvelteMap<string, boolean>();
  readonly draft: Query<Draft & { sentence: number }>;
  readonly occurrences: Query<OccurrenceGroup[]>;
  everywhere = $state(false);

  constructor(bookId: () => number, target: () => Target | undefined) {
    this.#bookId = bookId;
    this.draft = new Query(() => {
      const focus = target();
      if (!focus) return undefined;
      const reading = api.readSentence({ ...view.choice, bookId: bookId(), sentence: focus.sentence });
      return reading.then((each) => ({ ...draftOf(each, focus), sentence: focus.sentence }));
    });
    this.occurrences = new Query(() => {
      const { proposal } = this;
      if (!proposal || !this.everywhere) return undefined;
      const request = { ...view.choice, bookId: bookId(), fix: proposal.fix, origin: proposal.origin };
      const draft = this.draft.answer;
      const paused = new Promise((resume) => setTimeout(resume, proposal.changed ? PAUSE_MS : 0));
      return paused.then(() => (this.draft.answer === draft ? api.occurrences(request) : []));
    });
  }

  get proposal(): { fix: Fix; origin: Place; changed: boolean } | undefined {
    const draft = this.draft.answer;
    if (!draft) return undefined;
    const { start, ...rest } = fixOf(draft);
    return { ...rest, origin: { sentence: draft.sentence, start } };
  }

  get places(): Place[] {
    if (!this.everywhere) return this.proposal ? [this.proposal.origin] : [];
    return (this.occurrences.answer ?? []).flatMap((group) => this.tickedIn(group));
  }

  /** For a dialog's button. */
  get submit(): { label: string; disabled: boolean } {
    const waiting = this.draft.busy || (this.everywhere && this.occurrences.busy);
    const { length } = this.places;
    const label = this.proposal?.changed ? t.apply : t.confirm;
    return { label: label(waiting ? 1 : length), disabled: waiting || length === 0 };
  }

  edit(draft: Draft): void {
    if (this.draft.answer) this.draft.answer = { ...this.draft.answer, ...draft };
  }

  /** At first, the occurrence that the user is looking at, and all those without a caution. */
  tickedIn({ occurrences, caution }: OccurrenceGroup): Place[] {
    const { fix, origin } = this.proposal ?? {};
    return occurrences.filter(
      (place) =>
        this.#ticks.get(keyOf(place, fix)) ??
        (!caution || (place.sentence === origin?.sentence && place.start === origin.start)),
    );
  }

  tick(places: Place[], ticked: boolean): void {
    const { fix } = this.proposal ?? {};
    for (const place of places) this.#ticks.set(keyOf(place, fix), ticked);
  }

  async apply(): Promise<void> {
    if (!this.proposal) return;
    const places = this.places.map(({ sentence, start }) => ({ sentence, start }));
    await edits.make(api.applyFix({ bookId: this.#bookId(), fix: this.proposal.fix, places }));
  }
}

function keyOf({ sentence, start }: Place, fix: Fix | undefined): string {
  return `${sentence} ${start} ${fix?.text}`;
}
