import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { uposOf } from '../../../main/engine/text/upos.ts';
import { CountedCorpus } from '../../../main/service/counts/corpus.ts';
import { FileSearcher } from '../../../main/service/counts/file-search.ts';
import { updateIndex } from '../../../main/service/counts/indexing.ts';
import { allHits } from '../../../main/service/counts/search.ts';
import { exportFile, openFile } from '../../../main/service/export/batch.ts';
import { addText, PKU } from '../../support/counting.ts';
import { naiveHits } from '../../support/naive-matcher.mjs';
import { plainTagger } from '../../support/plain-tagger.ts';
import { scratchFolder } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

const WORDS = ['船', '把', '过', '河水', '𠮷', '，'];
const TAGS = ['n', 'nr', 'v', 'p'];

/** Its tags vary with a word's place, so that one word has several. */
const tagger = {
  ...plainTagger,
  tag: async (sentences) =>
    sentences.map((sentence) => ({
      logProbability: 0,
      tokens: Array.from(sentence.matchAll(/河水|\S/gu), ({ 0: word, index: start }) => {
        const tag = /[，。]/.test(word) ? 'w' : TAGS[(start * start + sentence.length) % TAGS.length];
        return { word, tag, start, end: start + word.length, confidence: 1, cutConfidence: 1 };
      }),
    })),
};

// Each arbitrary gives a pattern as it is typed, with what the naive matcher needs.
const tested = (typed, test) => ({ typed, test });
const comparison = fc.oneof(
  fc.constantFrom(...WORDS, '船|把', '.', '河.*', '[^船]').map((value) => ['word', value, ({ word }) => word]),
  fc.constantFrom(...TAGS, 'n.*', 'v|w').map((value) => ['tag', value, ({ tag }) => tag]),
  fc.constantFrom('NOUN', 'VERB|PUNCT').map((value) => ['upos', value, ({ tag }) => uposOf(tag)]),
);
const bounds = fc.constantFrom(
  ...Object.entries({ '{2}': [2, 2], '{0,2}': [0, 2], '{1,3}': [1, 3], '{,1}': [0, 1], '{2,}': [2, Infinity] }),
);
const shortBounds = fc.constantFrom(...Object.entries({ '?': [0, 1], '*': [0, Infinity], '+': [1, Infinity] }));
const repeated = ([part, [sign, [min, max]]]) => ({ typed: part.typed + sign, part, min, max });
const inRow = (row) => ({ typed: row.map(({ typed }) => typed).join(' '), row });
const inClause = (words) => words.every(({ word }) => !'，。'.includes(word));

const cql = fc.letrec((tie) => ({
  test: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(comparison, fc.boolean()).map(([[name, value, read], isEqual]) => {
      const expression = new RegExp(`^(?:${value})$`, 'u');
      return tested(`${name}${isEqual ? '=' : '!='}"${value}"`, (word) => expression.test(read(word)) === isEqual);
    }),
    fc
      .tuple(tie('test'), tie('test'))
      .map(([a, b]) => tested(`${a.typed} & ${b.typed}`, (w) => a.test(w) && b.test(w))),
    fc
      .tuple(tie('test'), tie('test'))
      .map(([a, b]) => tested(`!(${a.typed} | ${b.typed})`, (w) => !a.test(w) && !b.test(w))),
  ),
  word: fc.oneof(
    fc.constant(tested('[]', () => true)),
    fc.constantFrom(...WORDS).map((value) => tested(`"${value}"`, ({ word }) => word === value)),
    tie('test').map(({ typed, test }) => tested(`[${typed}]`, test)),
  ),
  atom: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: tie('word'), weight: 3 },
    fc.array(tie('row'), { minLength: 1, maxLength: 2 }).map((anyOf) => ({
      typed: `(${anyOf.map(({ typed }) => typed).join(' | ')})`,
      anyOf,
    })),
  ),
  element: fc.oneof(tie('atom'), fc.tuple(tie('atom'), fc.oneof(bounds, shortBounds)).map(repeated)),
  row: fc.array(tie('element'), { minLength: 1, maxLength: 3 }).map(inRow),
}));

const labelled = (label) => cql.word.map((part) => ({ typed: `${label}:${part.typed}`, label, part }));
const conditioned = fc
  .tuple(
    labelled('1'),
    cql.element,
    labelled('2'),
    cql.element,
    fc.constantFrom('word', 'tag'),
    fc.boolean(),
    fc.boolean(),
  )
  .map(([first, gap, second, last, name, isEqual, repeats]) => {
    const pair = inRow([first, gap, second]);
    const pattern = inRow([
      repeats ? repeated([{ ...pair, typed: `(${pair.typed})` }, ['+', [1, Infinity]]]) : pair,
      last,
    ]);
    const holds = (labels) => (labels[1][name] === labels[2][name]) === isEqual;
    return { ...pattern, typed: `${pattern.typed} & 1.${name} ${isEqual ? '=' : '!='} 2.${name}`, holds };
  });

const term = fc.oneof(
  fc.constantFrom(...WORDS).map((value) => tested(value, ({ word }) => word === value)),
  fc.constantFrom(...TAGS).map((value) => tested(`/${value}`, ({ tag }) => tag === value)),
  fc.constantFrom(
    tested('*', () => true),
    tested('??', ({ word }) => [...word].length === 2),
    tested('/!n*', ({ tag }) => !tag.startsWith('n')),
    tested('船/v|p', ({ word, tag }) => word === '船' && ['v', 'p'].includes(tag)),
  ),
);
const choice = fc.oneof(
  term,
  fc.tuple(term, term).map(([a, b]) => tested(`${a.typed}|${b.typed}`, (word) => a.test(word) || b.test(word))),
  fc.tuple(term, term).map(([a, b]) => tested(`!${a.typed}|${b.typed}`, (word) => !a.test(word) && !b.test(word))),
);
const simple = fc
  .array(fc.oneof(choice, fc.tuple(choice, bounds).map(repeated)), { minLength: 1, maxLength: 4 })
  .map(inRow);

const keptToClause = (patterns, ending) =>
  patterns.map((pattern) => ({ ...pattern, typed: pattern.typed + ending, holds: (_, words) => inClause(words) }));
const patterns = fc.oneof(
  cql.row,
  conditioned,
  simple,
  keptToClause(cql.row, ' within <clause/>'),
  keptToClause(simple, ' <clause>'),
);

test('random patterns find in the index, and in a file, what a naive matcher finds in the export', async () => {
  const lines = fc.sample(fc.array(fc.constantFrom(...WORDS), { maxLength: 7 }), { seed: 1, numRuns: 25 });
  const text = lines.map((words) => `${words[0] ?? '船'} ${words.join('')}。`.replace(/^，/, '过')).join('\n');
  const [workspace, output] = [scratchWorkspace(), join(scratchFolder(), 'export.jsonl')];
  const input = { name: '渡口.txt', bytes: Buffer.from(text) };
  await exportFile(workspace, { input, name: '渡口', output }, tagger, { format: 'jsonl', inputs: [] });
  const sentences = readFileSync(output, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).tokens);
  const bookId = await addText(workspace, '渡口', text);
  await updateIndex(workspace, bookId, PKU, { tagBook: (_, __, batch) => tagger.tag(batch.map(({ text }) => text)) });
  const corpus = new CountedCorpus(workspace, { ...PKU, text: { bookId }, eitherScript: false });
  const [{ text: words }] = corpus.stretches;
  const expectedOf = (pattern) =>
    naiveHits(sentences, pattern, pattern.holds).map((hit) => [hit[0].start, hit.at(-1).end]);

  let withHits = 0;
  const property = fc.property(patterns, (pattern) => {
    const hits = allHits(corpus, corpus.parseSearch(pattern.typed));
    expect(
      hits.map(({ from, to }) => [words.starts[from], words.ends[to - 1]]),
      pattern.typed,
    ).toEqual(expectedOf(pattern));
    if (hits.length > 0) withHits++;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(withHits).toBeGreaterThan(150);

  const file = await openFile(workspace, input, tagger, {});
  for (const pattern of fc.sample(patterns, { seed: 2, numRuns: 10 })) {
    const found = await new FileSearcher(workspace, { pattern: pattern.typed }).search(file, () => undefined);
    expect(Array.from(found, ({ start, end }) => [start, end])).toEqual(expectedOf(pattern));
  }
});

test('a term with signs is a word in all the files if one has it, and is refused if none does', async () => {
  const workspace = scratchWorkspace();
  const tokensOf = (text) =>
    Array.from(text.matchAll(/C\+\+|\S/gu), ({ 0: word, index }) => ({
      word,
      tag: 'n',
      start: index,
      end: index + word.length,
    }));
  const signs = { ...plainTagger, tag: async (sentences) => sentences.map((text) => ({ tokens: tokensOf(text) })) };
  async function hitsOf(pattern, texts) {
    const [searcher, hits] = [new FileSearcher(workspace, { pattern }), []];
    for (const [at, text] of texts.entries()) {
      const file = await openFile(workspace, { name: `${at}.txt`, bytes: Buffer.from(text) }, signs, {});
      for (const { path, hit } of await searcher.search(file, String)) hits.push(`${path} ${hit[0].word}`);
    }
    searcher.finish();
    return hits;
  }
  const texts = ['船来了。', '他写C++。', '船走了。'];
  expect(await hitsOf('C++', texts)).toEqual(['1.txt C++']);
  expect(await hitsOf('C++|船', texts)).toEqual(['0.txt 船', '1.txt C++', '2.txt 船']);
  await expect(hitsOf('船.+', texts)).rejects.toMatchObject({ code: 'termNotUnderstood' });
});
