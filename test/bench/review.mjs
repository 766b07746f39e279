// How many of a model's segmentation errors 50 answers to the review queue remove, and how many 50 random ones do.
//
//   npm run build:main && node test/bench/review.mjs GOLD [--model NAME] [--answers 50] [--seeds 5] [--show]
//
// The gold's text is added as a book to a scratch workspace, which borrows the models of JIANJIN_HOME. The gold answers
// as a hasty user would: it reads only the one example that is put to it, re-cuts that within the editor's reach, and
// applies the correction to the occurrences that the preview ticks by default, right or wrong. A random question is about a
// word drawn from the running text, and is answered in the same way. An error is a gold word that is not cut right.
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readCorpus } from '../../dist/main/engine/formats/corpus.js';
import { wordsOf } from '../../dist/main/engine/formats/document.js';
import { Random } from '../../dist/main/engine/random.js';
import { overlap } from '../../dist/main/engine/text/spans.js';
import { addBook, bookSentences, readBook } from '../../dist/main/service/books/books.js';
import { applyCorrection, fitsAt } from '../../dist/main/service/corrections/corrections.js';
import { findOccurrences } from '../../dist/main/service/corrections/occurrences.js';
import { readSentence, reviewQueue } from '../../dist/main/service/corrections/review-queue.js';
import { indexedSentences, updateIndex } from '../../dist/main/service/counts/indexing.js';
import { findModel } from '../../dist/main/service/models/models.js';
import { Taggers } from '../../dist/main/service/models/taggers.js';
import { deleteCorrection, selectCorrections } from '../../dist/main/store/corrections.js';
import { openWorkspace } from '../../dist/main/store/workspace.js';

/** The editor shows this many words on either side. */
const REACH = 3;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: 'string', default: 'pku' },
    answers: { type: 'string', default: '50' },
    seeds: { type: 'string', default: '5' },
    show: { type: 'boolean' },
  },
});
if (positionals.length !== 1) {
  console.error('Usage: review.mjs GOLD [--model NAME] [--answers 50] [--seeds 5] [--show]');
  process.exit(2);
}

const workspace = openWorkspace(mkdtempSync(join(tmpdir(), 'jianjin-bench-')));
process.on('exit', () => rmSync(workspace.folder, { recursive: true }));
for (const folder of ['models', 'encoders']) {
  const own = join(openWorkspace().folder, folder);
  if (existsSync(own)) symlinkSync(own, join(workspace.folder, folder), 'junction');
}
const choice = { model: options.model, domain: findModel(workspace, options.model).domains.at(-1) };
const taggers = new Taggers(workspace, 1);

const gold = (await readCorpus(positionals[0])).map((words) => words.map(({ word }) => word));
const text = gold.map((words) => words.join('')).join('\n');
const { id: bookId } = addBook(workspace, await readBook({ name: 'gold.txt', bytes: Buffer.from(text) }));
const sentences = new Map(Array.from(bookSentences(workspace, bookId), (sentence) => [sentence.start, sentence]));

/** Each gold word's end by its start, in code points of the book. */
const goldEnds = new Map();
let offset = 0;
for (const words of gold) {
  for (const word of words) goldEnds.set(offset, (offset += [...word].length));
  offset += 1;
}
const goldBoundaries = new Set([...goldEnds].flat());

async function measure() {
  await updateIndex(workspace, bookId, choice, taggers);
  const words = [...indexedSentences(workspace, bookId, choice)].flatMap((each) => wordsOf(each, each.tokens));
  const right = words.filter(({ start, end }) => goldEnds.get(start) === end).length;
  return { errors: goldEnds.size - right, f1: (200 * right) / (words.length + goldEnds.size) };
}

/** The gold's words over the example, widened to boundaries that the model has too. Undefined if out of reach. */
function goldCorrection(example, { text, tokens, pieces }) {
  const placed = wordsOf(sentences.get(example.sentence), pieces);
  const opens = new Set(pieces.filter((_, at) => goldBoundaries.has(placed[at].start)).map(({ start }) => start));
  const closes = new Set(pieces.filter((_, at) => goldBoundaries.has(placed[at].end)).map(({ end }) => end));
  const [first, last] = [tokens.findIndex, tokens.findLastIndex].map((find) =>
    find.call(tokens, (token) => overlap(token, example)),
  );
  const from = tokens.slice(Math.max(0, first - REACH), first + 1).findLast(({ start }) => opens.has(start));
  const to = tokens.slice(last, last + 1 + REACH).find(({ end }) => closes.has(end));
  if (!from || !to) return undefined;
  const starts = [...opens].filter((start) => from.start <= start && start < to.end);
  const correctedWords = starts.map((start) => ({
    start: start - from.start,
    end: [...closes].find((end) => end > start) - from.start,
  }));
  const correction = { text: text.slice(from.start, to.end), correctedWords };
  return fitsAt(correction, text, from.start)
    ? { correction, origin: { sentence: example.sentence, start: from.start } }
    : undefined;
}

/** Answers the first of these examples, passing over those that an earlier answer settled, as the app does. */
async function answer(examples) {
  let left = Number(options.answers);
  for (const example of examples) {
    if (left === 0) break;
    const reading = await readSentence(workspace, taggers, { ...choice, bookId, sentence: example.sentence });
    if (reading.correctedWords.some((corrected) => overlap(corrected, example))) continue;
    left--;
    const answered = goldCorrection(example, reading);
    if (!answered) continue;
    const groups = await findOccurrences(workspace, taggers, { ...choice, bookId, ...answered });
    const ticked = groups.flatMap(({ caution, occurrences }) => (caution ? [] : occurrences));
    applyCorrection(workspace, bookId, answered.correction, [answered.origin, ...ticked]);
    if (options.show) {
      const words = answered.correction.correctedWords.map(({ start, end }) =>
        answered.correction.text.slice(start, end),
      );
      console.error(`${groups[0].words.join(' ')} → ${words.join(' ')} × ${ticked.length}`);
    }
  }
  const after = await measure();
  workspace.write((db) => selectCorrections(db, bookId).forEach(({ id }) => deleteCorrection(db, id)));
  return after;
}

const before = await measure();
const chinese = [...indexedSentences(workspace, bookId, choice)].flatMap(({ start: sentence, tokens }) =>
  tokens.filter(({ word }) => /\p{Script=Han}/u.test(word)).map(({ start, end }) => ({ sentence, start, end })),
);
const queued = await answer(reviewQueue(workspace, { ...choice, bookId }).map(({ example }) => example));
const random = [];
for (let seed = 1; seed <= Number(options.seeds); seed++) {
  random.push(await answer(new Random(`review ${seed}`).shuffled(chinese)));
}
await taggers.close();
workspace.close();

const removed = ({ errors }) => `${((100 * (before.errors - errors)) / before.errors).toFixed(1)}%`;
console.log(`${options.model}: ${before.errors} errors in ${goldEnds.size} words, F1 ${before.f1.toFixed(2)}`);
console.log(`${options.answers} answers to the queue remove ${removed(queued)}, to F1 ${queued.f1.toFixed(2)}`);
if (random.length > 0) {
  const mean = { errors: random.reduce((sum, { errors }) => sum + errors, 0) / random.length };
  console.log(`${options.answers} random answers remove ${removed(mean)} (seeds: ${random.map(removed).join(', ')})`);
}
