// Each table has a question, asked for a page or for an export.
import { z } from 'zod';
import type {
  Collocates,
  ConcordanceLine,
  Distribution,
  Frequencies,
  HitCount,
  IndexState,
  Keywords,
  OtherCuts,
  Paged,
  ShownSubcorpus,
} from '../counts.ts';
import { byId, call, choice, handle, id, page, span } from './parts.ts';
import { type keepTo, scope, text } from './scope.ts';
import { facet, steps, unit } from './selection.ts';
import { styleQuestion } from './style.ts';

const chapter = z.int().nonnegative();
const name = z.string().trim().min(1).max(200);
const list = z.string().max(10_000);

const part = z.object({
  bookId: id,
  chapters: z.object({ first: chapter, last: chapter }).optional(),
  span: span.optional(),
});
const books = choice.extend({ bookIds: z.array(id) });
const search = scope.extend({ search: z.string().max(500) });
const selection = search.extend({ steps });

export const questions = {
  frequencies: scope.extend({ unit, only: list }),
  keywords: scope.extend({ unit, only: list, reference: text, side: z.enum(['both', 'text', 'reference']).optional() }),
  chapterTable: scope.extend({ list }),
  dispersion: scope.extend({ list }),
  hitCount: search,
  selectedHits: selection,
  concordance: selection.extend({ order: z.enum(['text', 'hit', 'left', 'right']), labelSetId: id.optional() }),
  collocates: selection.extend({
    reach: z.int().min(1).max(10),
    side: z.enum(['both', 'left', 'right']).optional(),
    only: list.optional(),
  }),
  tally: selection.extend({ facet }),
  labelledLines: scope.extend({ labelSetId: id }),
  otherCuts: search,
  otherScript: scope.extend({ list }),
};

const tableQuestion = z.discriminatedUnion('table', [
  questions.frequencies.extend({ table: z.literal('frequencies') }),
  questions.keywords.extend({ table: z.literal('keywords') }),
  questions.chapterTable.extend({ table: z.literal('chapterTable') }),
  questions.dispersion.extend({ table: z.literal('dispersion') }),
  questions.concordance.extend({ table: z.literal('concordance') }),
  questions.collocates.extend({ table: z.literal('collocates') }),
  questions.tally.extend({ table: z.literal('tally') }),
  questions.labelledLines.extend({ table: z.literal('labelledLines') }),
  questions.otherCuts.extend({ table: z.literal('otherCuts') }),
  styleQuestion,
]);

const subcorpus = z.object({ id: id.optional(), name, parts: z.array(part).min(1).max(1000) });
const tableExport = z.object({ question: tableQuestion, format: z.enum(['csv', 'xlsx']), destination: handle });

export const countCalls = {
  /** That of the book that needs most work. */
  indexState: call('service', 'nothing', books).answers<IndexState>(),
  /** Answers whether that was enough, or `startIndexing` is needed. */
  catchUpIndexes: call('reading', 'overview', books).answers<boolean>(),
  startIndexing: call('service', 'jobs', books),

  subcorpora: call('service', 'nothing', z.object({})).answers<ShownSubcorpus[]>(),
  saveSubcorpus: call('service', 'overview', subcorpus).answers<number>(),
  removeSubcorpus: call('service', 'overview', byId),
  saveGroup: call('service', 'overview', z.object({ id: id.optional(), name, list })),
  removeGroup: call('service', 'overview', byId),

  frequencies: call('counting', 'nothing', questions.frequencies.extend(page)).answers<Paged<Frequencies>>(),
  keywords: call('counting', 'nothing', questions.keywords.extend(page)).answers<Paged<Keywords>>(),
  chapterTable: call('counting', 'nothing', questions.chapterTable.extend(page)).answers<Paged<Distribution>>(),
  dispersion: call('counting', 'nothing', questions.dispersion).answers<Distribution>(),
  hitCount: call('counting', 'nothing', questions.hitCount).answers<HitCount>(),
  concordance: call('counting', 'nothing', questions.concordance.extend(page)).answers<ConcordanceLine[]>(),
  collocates: call('counting', 'nothing', questions.collocates.extend(page)).answers<Paged<Collocates>>(),
  otherCuts: call('counting', 'nothing', questions.otherCuts.extend(page)).answers<Paged<OtherCuts>>(),
  otherScript: call('counting', 'nothing', questions.otherScript).answers<string[]>(),
  exportTable: call('counting', 'nothing', tableExport),
};

export type Text = z.infer<typeof text>;
export type Unit = z.infer<typeof unit>;
export type KeepTo = z.infer<typeof keepTo>;
export type Scope = z.infer<typeof scope>;
export type Question<Name extends keyof typeof questions> = z.infer<(typeof questions)[Name]>;
export type TableQuestion = z.infer<typeof tableQuestion>;
