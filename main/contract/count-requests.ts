// What the methods for counts and concordances take. Each table has a question, asked for a page or for an export.
import { z } from 'zod';
import { choice, handle, id, page } from './request-parts.ts';

const chapter = z.int().nonnegative();
const name = z.string().trim().min(1).max(200);
const list = z.string().max(10_000);

const text = z.union([z.object({ bookId: id }), z.object({ subcorpusId: id })]);
const part = z.object({ bookId: id, chapters: z.object({ first: chapter, last: chapter }).optional() });
const unit = z.enum(['word', 'wordAndTag', 'tag']);
const books = choice.extend({ bookIds: z.array(id) });
const scope = choice.extend({ text, eitherScript: z.boolean() });
const search = scope.extend({ search: z.string().max(500) });

const questions = {
  frequencies: scope.extend({ unit, only: list }),
  keywords: scope.extend({ unit, only: list, reference: text }),
  chapterTable: scope.extend({ list }),
  dispersion: scope.extend({ list }),
  hitCount: search,
  concordance: search.extend({ order: z.enum(['text', 'left', 'right']) }),
  collocates: search.extend({ reach: z.int().min(1).max(10) }),
  otherCuts: search,
};

const tableQuestion = z.discriminatedUnion('table', [
  questions.frequencies.extend({ table: z.literal('frequencies') }),
  questions.keywords.extend({ table: z.literal('keywords') }),
  questions.chapterTable.extend({ table: z.literal('chapterTable') }),
  questions.dispersion.extend({ table: z.literal('dispersion') }),
  questions.concordance.extend({ table: z.literal('concordance') }),
  questions.collocates.extend({ table: z.literal('collocates') }),
  questions.otherCuts.extend({ table: z.literal('otherCuts') }),
]);

export const countRequests = {
  indexState: books,
  startIndexing: books,

  saveSubcorpus: z.object({ id: id.optional(), name, parts: z.array(part).min(1).max(1000) }),
  removeSubcorpus: z.object({ id }),
  saveGroup: z.object({ id: id.optional(), name, list }),
  removeGroup: z.object({ id }),

  frequencies: questions.frequencies.extend(page),
  keywords: questions.keywords.extend(page),
  chapterTable: questions.chapterTable.extend(page),
  dispersion: questions.dispersion,
  hitCount: questions.hitCount,
  concordance: questions.concordance.extend(page),
  collocates: questions.collocates.extend(page),
  otherCuts: questions.otherCuts.extend(page),
  exportTable: z.object({ question: tableQuestion, format: z.enum(['csv', 'xlsx']), destination: handle }),
};

export type Text = z.infer<typeof text>;
export type Unit = z.infer<typeof unit>;
export type Scope = z.infer<typeof scope>;
export type Question<Name extends keyof typeof questions> = z.infer<(typeof questions)[Name]>;
export type TableQuestion = z.infer<typeof tableQuestion>;
