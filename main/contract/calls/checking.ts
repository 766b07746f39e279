import { z } from 'zod';
import {
  type MergePreview,
  MOST_DRAWN,
  type SampleFigures,
  type SentenceToCheck,
  type ShownSample,
} from '../checking.ts';
import { book, byId, call, choice, handle, id, name, offset, reading, span } from './parts.ts';

const size = z.int().min(1).max(MOST_DRAWN);
const text = z.union([book, z.object({ subcorpusId: id })]);
const sentence = reading.extend({ sentence: offset });
const words = z.array(span.extend({ tag: name.min(1).optional() })).min(1);
const sending = byId.extend({ half: z.boolean(), withChecks: z.boolean(), destination: handle });
/** `theirs` are the places, among the preview's conflicts, of those in which the co-author's reading wins. */
const merging = z.object({ handle, basis: name, theirs: z.array(offset) });

export const checkingCalls = {
  /** The oldest first. */
  samples: call('reading', 'nothing', z.object({})).answers<ShownSample[]>(),
  drawSample: call('reading', 'overview', z.object({ text, size, seed: offset })).answers<number>(),
  extendSample: call('reading', 'overview', byId.extend({ size })),
  removeSample: call('service', 'overview', byId),
  sentenceToCheck: call('reading', 'nothing', sentence).answers<SentenceToCheck>(),
  checkSentence: call('reading', 'overview', sentence.extend({ words })),
  sampleFigures: call('reading', 'nothing', choice.extend({ id, tag: name.optional() })).answers<SampleFigures>(),

  sendSample: call('reading', 'overview', sending),
  sendBookWork: call('reading', 'nothing', book.extend({ destination: handle })),
  previewMerge: call('parsing', 'nothing', z.object({ handle })).answers<MergePreview>(),
  /** It answers with the id of the file's sample, if it has one. */
  merge: call('parsing', 'overview', merging).answers<number | null>(),
};
