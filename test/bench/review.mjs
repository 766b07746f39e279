// How many of a model's errors 50 answers to the review queue remove, and how many 50 random ones do.
//
//   npm run build:main && node test/bench/review.mjs GOLD [--model NAME] [--answers 50] [--seeds 5] [--show]
//
// The gold's text is added as a book to a scratch workspace, which borrows the models of JIANJIN_HOME. The gold answers
// as a hasty user would: it reads only the one example that is put to it, cuts and tags that within the editor's reach,
// and applies the correction to the occurrences that the preview ticks by default, right or wrong. A random question is
// about a word drawn from the running text, and is answered in the same way. An error is a gold word that is not cut
// and tagged right; those that are not cut right are also counted apart. The gold must have the model's tags, or none.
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

const gold = await readCorpus(positionals[0]);
const text = gold.map((words) => words.map(({ word }) => word).join('')).join('\n');
const { id: bookId } = addBook(workspace, await readBook({ name: 'gold.txt', bytes: Buffer.from(text) }));
const sentences = new Map(Array.from(bookSentences(workspace, bookId), (sentence) => [sentence.start, sentence]));

/** Each gold word's end and tag by its start, in code points of the book. */
const [goldEnds, goldTags] = [new Map(), new Map()];
let offset = 0;
for (const words of gold) {
  for (const { word, tag } of words) {
    goldTags.set(offset, tag || undefined);
    goldEnds.set(offset, (offset += [...word].length));
  }
  offset += 1;
}
const goldBoundaries = new Set([...goldEnds].flat());

async function measure() {
  await updateIndex(workspace, bookId, choice, taggers);
  const words = [...indexedSentences(workspace, bookId, choice)].flatMap((each) => wordsOf(each, each.tokens));
  const cut = words.filter(({ start, end }) => goldEnds.get(start) === end);
  const tagged = cut.filter(({ start, tag }) => tag === (goldTags.get(start) ?? tag));
  return { errors: goldEnds.size - tagged.length, cutErrors: goldEnds.size - cut.length };
}

/** The gold's words over the example, widened to boundaries that the model has too. Undefined if out of reach. */
function goldCorrection({ example, tag: askedTag }, { text, tokens, pieces }) {
  const placed = wordsOf(sentences.get(example.sentence), pieces);
  const opens = new Set(pieces.filter((_, at) => goldBoundaries.has(placed[at].start)).map(({ start }) => start));
  const closes = new Set(pieces.filter((_, at) => goldBoundaries.has(placed[at].end)).map(({ end }) => end));
  const [first, last] = [tokens.findIndex, tokens.findLastIndex].map((find) =>
    find.call(tokens, (token) => overlap(token, example)),
  );
  const from = tokens.slice(Math.max(0, first - REACH), first + 1).findLast(({ start }) => opens.has(start));
  const to = tokens.slice(last, last + 1 + REACH).find(({ end }) => closes.has(end));
  if (!from || !to) return undefined;
  const words = [...opens]
    .filter((start) => from.start <= start && start < to.end)
    .map((start) => {
      const end = [...closes].find((each) => each > start);
      const tag = goldTags.get(placed[pieces.findIndex((piece) => piece.start === start)].start);
      const now = tokens.find((token) => token.start === start && token.end === end);
      const isChanged = !now || now.tag !== (tag ?? now.tag);
      return { start, end, tag: isChanged || askedTag ? tag : undefined, isChanged };
    });
  // As in the editor, a correction runs from the first changed word to the last, or else confirms them all.
  const isChanged = words.some((word) => word.isChanged);
  const kept = isChanged
    ? words.slice(
        words.findIndex((word) => word.isChanged),
        words.findLastIndex((word) => word.isChanged) + 1,
      )
    : words;
  const [{ start: at }] = kept;
  const correctedWords = kept.map(({ start, end, tag }) => ({ start: start - at, end: end - at, tag }));
  const correction = { text: text.slice(at, kept.at(-1).end), correctedWords };
  const origin = { sentence: example.sentence, start: at };
  return fitsAt(correction, text, at) ? { correction, origin, isChanged } : undefined;
}

/** Answers the first of these questions, passing over those that an earlier answer settled, as the app does. */
async function answer(questions) {
  let [left, changes] = [Number(options.answers), 0];
  for (const question of questions) {
    const { example } = question;
    if (left === 0) break;
    const reading = await readSentence(workspace, taggers, { ...choice, bookId, sentence: example.sentence });
    if (reading.correctedWords.some((corrected) => overlap(corrected, example))) continue;
    left--;
    const answered = goldCorrection(question, reading);
    if (!answered) continue;
    if (answered.isChanged) changes++;
    const groups = await findOccurrences(workspace, taggers, { ...choice, bookId, ...answered });
    const ticked = groups.flatMap(({ caution, occurrences }) => (caution ? [] : occurrences));
    applyCorrection(workspace, bookId, answered.correction, [answered.origin, ...ticked]);
    if (options.show) {
      const words = answered.correction.correctedWords.map(
        ({ start, end, tag }) => answered.correction.text.slice(start, end) + (tag ? `/${tag}` : ''),
      );
      console.error(`${groups[0].words.join(' ')} → ${words.join(' ')} × ${ticked.length}`);
    }
  }
  const after = await measure();
  workspace.write((db) => selectCorrections(db, bookId).forEach(({ id }) => deleteCorrection(db, id)));
  return { ...after, changes };
}

const before = await measure();
const chinese = [...indexedSentences(workspace, bookId, choice)].flatMap(({ start: sentence, tokens }) =>
  tokens
    .filter(({ word }) => /\p{Script=Han}/u.test(word))
    .map(({ start, end }) => ({ example: { sentence, start, end } })),
);
const queued = await answer(reviewQueue(workspace, { ...choice, bookId }));
const random = [];
for (let seed = 1; seed <= Number(options.seeds); seed++) {
  random.push(await answer(new Random(`review ${seed}`).shuffled(chinese)));
}
await taggers.close();
workspace.close();

function report(name, outcomes) {
  const mean = (figure) => outcomes.reduce((sum, outcome) => sum + outcome[figure], 0) / outcomes.length;
  const removed = (figure) => `${(100 * (1 - mean(figure) / before[figure])).toFixed(1)}%`;
  const found = `${mean('changes').toFixed(0)} of ${options.answers} answers change something`;
  console.log(
    `${name}: ${found}, and remove ${removed('errors')} of the errors, ${removed('cutErrors')} of those of cut`,
  );
}
console.log(`${options.model}: ${before.errors} errors in ${goldEnds.size} words, ${before.cutErrors} of them of cut`);
report('queue', [queued]);
if (random.length > 0) report('random', random);
