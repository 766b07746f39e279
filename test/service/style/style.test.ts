// Figures to nine places come from outside programs, run on the words of fixtures/two-hands.txt less its punctuation.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { excludePassage } from '../../../main/service/books/outline.ts';
import { collocates } from '../../../main/service/counts/collocates.ts';
import { hitCount } from '../../../main/service/counts/concordance.ts';
import { chapterTable, dispersion } from '../../../main/service/counts/distribution.ts';
import { frequencies, keywords } from '../../../main/service/counts/frequencies.ts';
import { saveGroup, saveSubcorpus } from '../../../main/service/counts/saved.ts';
import { exportTable } from '../../../main/service/counts/table-export.ts';
import { analyse, clusters } from '../../../main/service/style/clusters.ts';
import { ngrams } from '../../../main/service/style/ngrams.ts';
import { profiles } from '../../../main/service/style/profiles.ts';
import { addTagged, FERRY } from '../../support/counting.ts';
import { scratchFolder } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

const LINES = readFileSync('test/fixtures/two-hands.txt', 'utf8').trim().split('\n');
const near = (value) => (Array.isArray(value) ? value.map(near) : expect.closeTo(value, 8));

async function open(lines = LINES) {
  const workspace = scratchWorkspace();
  const { bookId, whole, scope } = await addTagged(workspace, '两手', lines);
  const part = (name, first, last) => ({
    subcorpusId: saveSubcorpus(workspace, { name, parts: [{ bookId, chapters: { first, last } }] }),
  });
  const delta = { ...scope, texts: [scope.text], chapters: 1, commonest: 10, kind: 'any' };
  return { workspace, bookId, whole, scope, part, delta };
}

describe('n-grams', () => {
  // NLTK 3.10.4: FreqDist of ngrams() of each stretch between marks, with N() and most_common().
  test.each([
    ['word', 2, 122, 17, ['也 不 4', '不 知道 3', '他 的 3', '便 将 3', '将 信 3']],
    ['tag', 3, 82, 19, ['r u n 6', 'r d v 6', 'd v y 6', 'u n v 5', 'n v y 4']],
    ['character', 3, 113, 11, ['不 知 道 3', '船 工 道 2', '你 不 知 2', '知 道 吗 2', '笑 了 笑 2']],
  ])('of %ss equal NLTK’s, and each row’s search finds as many lines', async (unit, n, runs, total, commonest) => {
    const { workspace, scope } = await open();
    const table = ngrams(workspace, { ...scope, unit, n });
    expect(table).toMatchObject({ runs, total });
    expect(table.rows.slice(0, 5).map(({ items, count }) => [...items, count].join(' '))).toEqual(commonest);
    expect(ngrams(workspace, { ...scope, unit, n }, { offset: 2, limit: 2 }).rows).toEqual(table.rows.slice(2, 4));
    for (const { search, count } of table.rows) expect(hitCount(workspace, { ...scope, search }).hits).toBe(count);
  });

  test('join scripts and groups as the word list does, and find characters across any cut', async () => {
    const { workspace, scope } = await open([...FERRY, '苇哥/nr 說/v */x 。/w', '船工/n 整/a 。/w']);
    saveGroup(workspace, { name: '苇', list: '阿苇 苇哥' });
    const rowsOf = (unit, n, eitherScript = true) => ngrams(workspace, { ...scope, eitherScript, unit, n }).rows;
    expect(rowsOf('word', 2)).toContainEqual({ items: ['{苇}', '说'], count: 2, search: '{苇} 说' });
    expect(rowsOf('word', 2, false).map(({ search }) => search)).not.toContain('{苇} 说');
    expect(rowsOf('character', 3)).toContainEqual({ items: [...'船工整'], count: 2, search: '~船工整' });
    const hits = (search) => hitCount(workspace, { ...scope, search }).hits;
    expect(['~船工整', '~苇说', '~哥说', '~说\\*', '/u ~船工', '~船整'].map(hits)).toEqual([2, 1, 1, 1, 1, 0]);
  });
});

describe('the profile', () => {
  test('equals LexicalRichness 0.5.1’s mattr and mtld(0.72), and Python’s statistics.mean and stdev', async () => {
    const { workspace, scope } = await open();
    const profile = (window) => profiles(workspace, { ...scope, texts: [scope.text], window })[0];
    const spread = (mean, deviation) => ({ mean: near(mean), deviation: near(deviation) });
    expect(profile(50)).toMatchObject({
      words: 169,
      types: 67,
      characters: 207,
      mattr: near(0.6125),
      mtld: near(32.369436122),
      sentences: { count: 24, words: spread(7.041666667, 4.496173897), characters: { mean: 207 / 24 } },
      clauses: { count: 45, words: spread(3.755555556, 2.068767261), characters: { mean: 207 / 45 } },
      wordLength: spread(1.224852071, 0.496749082),
      wordsByLength: [137, 26, 6, 0],
      classes: { VERB: 35, PROPN: 8, ADP: 16, PART: 26 },
      dialogue: 46,
    });
    expect([10, 169, 170].map((window) => profile(window).mattr)).toEqual([near(0.925), near(67 / 169), undefined]);
  });

  test('has no MTLD without a repeated word, and no dialogue without quotation marks', async () => {
    const { workspace, scope } = await open(['船/n 来/v 了/y 。/w']);
    expect(profiles(workspace, { ...scope, texts: [scope.text], window: 10 })).toMatchObject([
      { mtld: undefined, dialogue: undefined, sentences: { words: { mean: 3, deviation: undefined } } },
    ]);
  });
});

describe('clusters', () => {
  test('Delta equals faststylometry 1.0.5’s calculate_burrows_delta, and the tree SciPy 1.17.1’s ward', async () => {
    const { workspace, delta } = await open();
    const { distances, tree } = analyse(workspace, delta);
    expect(distances.slice(1).map((row, at) => row.slice(0, at + 1))).toEqual(
      near([
        [0.937428987],
        [0.964810864, 1.005017352],
        [1.739894054, 1.695064788, 0.971033953],
        [1.785808943, 1.396077446, 0.978579575, 0.844134329],
        [1.577503981, 1.191531899, 1.013692589, 0.803450714, 0.739526311],
      ]),
    );
    const drawn = ({ from, height, children }) =>
      children.length > 0 ? `(${children.map(drawn).join(' ')}):${height.toFixed(9)}` : tree.order[from] + 1;
    expect(drawn(tree.root)).toBe('(((1 2):0.937428987 3):1.000510979 (4 (5 6):0.739526311):0.850351391):2.093664926');
  });

  test('the map equals scikit-learn 1.9.1’s ClassicalMDS, and the words SciPy’s zscore and pearsonr', async () => {
    const { workspace, delta } = await open();
    const { map, branch, words } = clusters(workspace, delta);
    expect(map.shares).toEqual(near([0.68737949, 0.20550577]));
    expect(map.points).toEqual(
      near([
        [-0.993840014, -0.33719594],
        [-0.67486294, 0.512019772],
        [-0.13034198, -0.28737723],
        [0.733856804, -0.417840605],
        [0.640033468, 0.251782499],
        [0.425154662, 0.278611503],
      ]),
    );
    expect(branch).toEqual({ from: 0, to: 3 });
    expect(words.map(({ word }) => word).join(' ')).toBe('便 了 的 也 道 信 阿苇 不 你 他');
    expect(words.slice(0, 2)).toMatchObject([
      { inside: 0, difference: near(-1.815035488), correlations: near([0.911104013, 0.048008121]) },
      { inside: near(0.132196348), difference: near(1.745146665), correlations: near([-0.980340923, -0.004023605]) },
    ]);
    const other = clusters(workspace, { ...delta, branch: { from: 3, to: 6 } });
    expect(other.words[0]).toMatchObject({ word: '便', outside: 0, difference: near(1.815035488) });
  });

  test('leave out names, or keep to function words', async () => {
    const { workspace, delta } = await open();
    const wordsOf = (kind) => analyse(workspace, { ...delta, kind, commonest: 6 }).words.map(({ key }) => key);
    expect(['any', 'withoutNames', 'function'].map((kind) => wordsOf(kind).join(' '))).toEqual([
      '了 不 便 阿苇 也 他',
      '了 不 便 也 他 你',
      '了 不 便 也 的 在',
    ]);
  });

  test('join chapters in runs or take texts whole, without a title page or what is left out', async () => {
    const { workspace, bookId, whole, part, delta } = await open(['两/m 手/n', ...LINES]);
    const samplesOf = (changes) => clusters(workspace, { ...delta, ...changes }).samples;
    expect(clusters(workspace, { ...delta, chapters: 2 })).toMatchObject({
      samples: [1, 3, 5].map((first) => ({ chapters: { first, last: first + 1 } })),
      tooShort: [{ chapters: { first: 0, last: 0 }, words: 2 }],
    });
    const texts = [part('上', 1, 2), part('中', 3, 4), part('下', 5, 6)];
    const sizes = samplesOf({ chapters: 2 }).map(({ words }) => words);
    expect(samplesOf({ texts, chapters: 0 })).toEqual(
      [...'上中下'].map((name, text) => ({ name, text, words: sizes[text] })),
    );
    expect(() => samplesOf({ chapters: 3 })).toThrow('at least 3 samples, and this gives 2');
    expect(() => samplesOf({ texts: [...delta.texts, texts[0]] })).toThrow('share text');

    excludePassage(workspace, bookId, { start: whole.indexOf('第二章'), end: whole.indexOf('第三章') });
    expect(samplesOf({}).map(({ chapters }) => chapters.first)).toEqual([1, 3, 4, 5, 6]);
  });

  test('samples that differ in nothing are refused, and those on a line have a flat map', async () => {
    const chapter = (number, line) => [`第${number}章/m`, line];
    const [same, other] = ['船/n 来/v 船/n 来/v 。/w', '船/n 船/n 船/n 来/v 。/w'];
    const { workspace, delta, part } = await open(
      [same, same, same, other].flatMap((line, at) => chapter(at + 1, line)),
    );
    expect(() => clusters(workspace, { ...delta, texts: [part('同', 1, 3)], commonest: 2 })).toThrow('None of these');
    const { map, words } = clusters(workspace, { ...delta, commonest: 2 });
    expect(map.shares).toEqual(near([1, 0]));
    expect(words.map(({ correlations }) => correlations.map(Math.abs))).toEqual(
      near([
        [1, 0],
        [1, 0],
      ]),
    );
  });
});

describe('dialogue and narration', () => {
  test('every table keeps to either', async () => {
    const { workspace, scope, part } = await open();
    const [first, last] = [part('上', 1, 3), part('下', 4, 6)];
    const inEach = (ask) => [undefined, 'dialogue', 'narration'].map((keepTo) => ask({ ...scope, keepTo }));
    const list = { unit: 'word', only: '不', list: '不' };

    expect(inEach((each) => frequencies(workspace, { ...each, ...list }))).toMatchObject([
      { words: 169, rows: [{ count: 9 }] },
      { words: 46, rows: [{ count: 4 }] },
      { words: 123, rows: [{ count: 5 }] },
    ]);
    const counts = ({ rows: [{ count, referenceCount }] }) => [count, referenceCount];
    expect(inEach((each) => counts(keywords(workspace, { ...each, ...list, text: first, reference: last })))).toEqual([
      [4, 5],
      [3, 1],
      [1, 4],
    ]);
    const byChapter = (each) => chapterTable(workspace, { ...each, ...list }).rows.map(({ counts }) => counts[0]);
    expect(inEach((each) => byChapter(each).join(''))).toEqual(['112221', '111100', '001121']);
    expect(inEach((each) => dispersion(workspace, { ...each, ...list }).totals[0])).toEqual([9, 4, 5]);
    expect(inEach((each) => hitCount(workspace, { ...each, search: '不 /v' }).hits)).toEqual([9, 4, 5]);
    expect(inEach((each) => hitCount(workspace, { ...each, search: '道 *{0,3} 你' }).hits)).toEqual([2, 0, 0]);
    const isNear = (each) =>
      collocates(workspace, { ...each, search: '你', reach: 3 }).rows.some(({ word }) => word === '道');
    expect([isNear(scope), isNear({ ...scope, keepTo: 'dialogue' })]).toEqual([true, false]);
    const alsoNot = (each) =>
      ngrams(workspace, { ...each, unit: 'word', n: 2 }).rows.find(({ search }) => search === '也 不');
    expect(inEach((each) => alsoNot(each)?.count)).toEqual([4, undefined, 4]);
    // A speech that its speaker breaks is one sentence.
    const second = { texts: [part('二', 2, 2)], window: 10 };
    expect(inEach((each) => profiles(workspace, { ...each, ...second })[0].sentences.count)).toEqual([4, 1, 4]);
    const delta = { texts: [scope.text], chapters: 1, commonest: 10, kind: 'any' };
    expect(inEach((each) => clusters(workspace, { ...each, ...delta }).samples[0].words)).toEqual([33, 9, 24]);
  });

  test.each([
    ['has no quotation marks', ['他/r 说/v 船/n 来/v 了/y 。/w', '门/n 上/f 有/v “/w 安/a ”/w 字/n 。/w']],
    ['Most of the speech', ['他/r 道/v ：/w 来/v 。/w', '她/r 道/v ：/w 去/v 。/w', '“/w 好/a 。/w ”/w']],
  ])('a text says so if it cannot be told apart: %s', async (message, lines) => {
    const { workspace, scope } = await open(lines);
    for (const keepTo of ['dialogue', 'narration']) {
      expect(() => frequencies(workspace, { ...scope, keepTo, unit: 'word', only: '' })).toThrow(message);
    }
  });
});

test('every table exports whole, with what was asked and what made it', async () => {
  const { workspace, scope, part, delta } = await open();
  const several = { ...scope, text: undefined, texts: [part('上', 1, 3), part('下', 4, 6)] };
  const settings = { chapters: '1', commonest: '10', kind: 'any', keep_to: 'all', text: '两手' };
  const tables = [
    [{ ...scope, table: 'ngrams', unit: 'character', n: 3 }, 11, { ngram: '不知道', count: '3', runs: '113', n: '3' }],
    [
      { ...several, table: 'profiles', window: 500, keepTo: 'dialogue' },
      2,
      { name: '上', words: '27', mattr: '', window: '500', keep_to: 'dialogue', text: '上: 两手 1–3 | 下: 两手 4–6' },
    ],
    [{ ...delta, table: 'map' }, 6, { ...settings, first_chapter: '1', axis_1: expect.stringMatching(/^-0.9938/) }],
    [{ ...delta, table: 'deltas' }, 6, { ...settings, sample: '两手 1', '两手 2': expect.stringMatching(/^0.9374/) }],
    [{ ...delta, table: 'drivingWords', branch: { from: 4, to: 6 } }, 10, { ...settings, branch: '两手 5; 两手 6' }],
  ];
  for (const [question, length, first] of tables) {
    const path = join(scratchFolder(), '表.csv');
    await exportTable(workspace, question, 'csv', () => path);
    const rows = parse(readFileSync(path), { bom: true, columns: true });
    expect(rows).toHaveLength(length);
    expect(rows[0]).toMatchObject({ ...first, model: expect.stringMatching(/^pku \(SHA-256/), dictionary: 'none' });
  }
});
