// The hits that a question is about: a search's, narrowed step by step.
import type { Question } from '../../contract/calls/counts.ts';
import type { Facet, Step, Ticked } from '../../contract/calls/selection.ts';
import type { SelectedHits } from '../../contract/hits.ts';
import type { Search } from '../../engine/counting/patterns/search.ts';
import { drawSample, lotOf } from '../../engine/counting/sampling.ts';
import { hitProblems } from '../../engine/errors/hits.ts';
import { Random } from '../../engine/random.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from '../counts/corpus.ts';
import { allHits, countHits, type Hit } from '../counts/search.ts';
import { labelFinder, slotReader, type ValueOf } from './facets.ts';

const MOST_CHANGED = 20_000;

export class HitSelection {
  readonly corpus: CountedCorpus;
  readonly search: Search;
  readonly steps: Step[];
  readonly #workspace: Workspace;

  constructor(workspace: Workspace, { search, steps = [], ...scope }: Question<'selectedHits'>) {
    this.corpus = new CountedCorpus(workspace, scope);
    this.search = this.corpus.parseSearch(search);
    this.steps = steps;
    this.#workspace = workspace;
  }

  /** In the order of the text. */
  hits(): Hit[] {
    return this.steps.reduce((hits, step) => this.#narrow(hits, step), allHits(this.corpus, this.search));
  }

  /** Those that the user is about to change: the ticked ones, or else all. */
  chosen(ticked: Ticked): Hit[] {
    const hits = ticked ? onlyTicked(this.hits(), ticked) : this.hits();
    if (hits.length > MOST_CHANGED) throw hitProblems.tooManyToChange(MOST_CHANGED);
    return hits;
  }

  readerOf(facet: Facet, eitherScript = this.corpus.vocabulary.eitherScript): ValueOf {
    if ('slot' in facet) return slotReader(this.corpus, this.search, facet, eitherScript);
    return labelFinder(this.#workspace.reader, this.corpus, facet.labelSetId);
  }

  #narrow(hits: Hit[], step: Step): Hit[] {
    if ('sample' in step) return this.#sample(hits, step.sample, step.seed);
    const valueOf = this.readerOf(step.facet);
    return hits.filter((hit) => valueOf(hit) === step.value);
  }

  /** Lots depend on the book's file and not on its place in a workspace, so a co-author draws the same lines. */
  #sample(hits: Hit[], size: number, seed: number): Hit[] {
    const checksums = new Set(this.corpus.stretches.map(({ book }) => book.checksum));
    const keys = new Map([...checksums].map((each) => [each, new Random(seed, 'hits', each).below(2 ** 32)]));
    return drawSample(hits, size, ({ stretch: { book, text }, from }) =>
      lotOf(text.starts[from], keys.get(book.checksum) as number),
    );
  }
}

export function selectedHits(workspace: Workspace, question: Question<'selectedHits'>): SelectedHits {
  const selection = new HitSelection(workspace, question);
  const { corpus, search, steps } = selection;
  return {
    hits: steps.length > 0 ? selection.hits().length : countHits(corpus, search),
    terms: search.slots.map(({ typed, label }) => (label && !typed.startsWith(label) ? `${label}:${typed}` : typed)),
  };
}

function onlyTicked(hits: Hit[], ticked: NonNullable<Ticked>): Hit[] {
  const [starts, places] = [
    new Set(ticked.map(({ start }) => start)),
    new Set(ticked.map(({ bookId, start }) => `${bookId} ${start}`)),
  ];
  const found = hits.filter(
    ({ stretch: { book, text }, from }) =>
      starts.has(text.starts[from]) && places.has(`${book.id} ${text.starts[from]}`),
  );
  if (found.length < places.size) throw hitProblems.hitsChanged();
  return found;
}
