import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Span, StringIndex } from '../../../../main/contract/books.ts';
import type { Correction, OccurrenceGroup, Site } from '../../../../main/contract/corrections.ts';
import { type Draft, draftOf, correctionOf } from '../../../shared/cutting/draft.ts';
import { api, edits, Query, view } from '../../../shared/index.ts';
import { t } from './messages.ts';

/** Words of the sentence that starts at `sentence`. */
export interface Target extends Span<StringIndex> {
  sentence: number;
}

/** Occurrences are looked for once the user has stopped changing the correction for this long. */
const PAUSE_MS = 300;

/** A correction in the making, and the sites where it is to apply. Create it while a component initialises. */
export class CorrectionEditor {
  readonly #bookId: () => number;
  /** The user's own ticks, for this target. They outlast a change of tag, which lists the occurrences anew. */
  readonly #ticks = new SvelteMap<string, boolean>();
  readonly draft: Query<Draft & { sentence: number }>;
  readonly occurrences: Query<OccurrenceGroup[]>;
  everywhere = $state(false);
  /** Whether to confirm words is to confirm their tags too. */
  confirmsTags = $state(false);

  constructor(bookId: () => number, target: () => Target | undefined) {
    this.#bookId = bookId;
    this.draft = new Query(() => {
      const focus = target();
      untrack(() => this.#ticks.clear());
      if (!focus) return undefined;
      const reading = api.readSentence({ ...view.choice, bookId: bookId(), sentence: focus.sentence });
      return reading.then((each) => ({ ...draftOf(each, focus), sentence: focus.sentence }));
    });
    this.occurrences = new Query(() => {
      const { proposal } = this;
      if (!proposal || !this.everywhere) return undefined;
      const request = { ...view.choice, bookId: bookId(), correction: proposal.correction, origin: proposal.origin };
      const draft = this.draft.answer;
      const paused = new Promise((resume) => setTimeout(resume, proposal.changed ? PAUSE_MS : 0));
      return paused.then(() => (this.draft.answer === draft ? api.occurrences(request) : []));
    });
  }

  get proposal(): { correction: Correction; origin: Site; changed: boolean } | undefined {
    const draft = this.draft.answer;
    if (!draft) return undefined;
    const { start, changed, correction } = correctionOf(draft);
    const origin = { sentence: draft.sentence, start };
    if (changed || !this.confirmsTags) return { correction, origin, changed };
    const correctedWords = correction.correctedWords.map((word) => ({
      ...word,
      tag: draft.reading.tokens.find((token) => token.start === start + word.start)?.tag,
    }));
    return { correction: { ...correction, correctedWords }, origin, changed };
  }

  get sites(): Site[] {
    if (!this.everywhere) return this.proposal ? [this.proposal.origin] : [];
    return (this.occurrences.answer ?? []).flatMap((group) => this.tickedIn(group));
  }

  /** For a dialog's button. */
  get submit(): { label: string; disabled: boolean } {
    const waiting = this.draft.busy || (this.everywhere && this.occurrences.busy);
    const { length } = this.sites;
    const recuts = this.occurrences.answer?.some((group) => !group.isCutSo && this.tickedIn(group).length > 0);
    const label = this.proposal?.changed || recuts ? t.apply : t.confirm;
    return { label: label(waiting ? 1 : length), disabled: waiting || length === 0 };
  }

  edit(draft: Draft): void {
    if (this.draft.answer) this.draft.answer = { ...this.draft.answer, ...draft };
  }

  /** At first, the occurrence that the user is looking at, and all those without a caution. */
  tickedIn({ occurrences, caution }: OccurrenceGroup): Site[] {
    const { correction, origin } = this.proposal ?? {};
    return occurrences.filter(
      (site) =>
        this.#ticks.get(keyOf(site, correction)) ??
        (!caution || (site.sentence === origin?.sentence && site.start === origin.start)),
    );
  }

  tick(sites: Site[], ticked: boolean): void {
    const { correction } = this.proposal ?? {};
    for (const site of sites) this.#ticks.set(keyOf(site, correction), ticked);
  }

  /** Returns the id of the act. */
  async apply(): Promise<number | undefined> {
    if (!this.proposal) return undefined;
    const sites = this.sites.map(({ sentence, start }) => ({ sentence, start }));
    return edits.make(api.applyCorrection({ bookId: this.#bookId(), correction: this.proposal.correction, sites }));
  }
}

function keyOf({ sentence, start }: Site, correction: Correction | undefined): string {
  return `${sentence} ${start} ${correction?.text}`;
}
