import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { updateIndex } from '../../../main/service/counts/indexing.ts';
import { saveGroup, saveSubcorpus } from '../../../main/service/counts/saved.ts';
import { exportTable } from '../../../main/service/counts/table-export.ts';
import { findModel } from '../../../main/service/models/models.ts';
import { insertEntries, insertRejected } from '../../../main/store/dictionary.ts';
import { addTagged, FERRY, PKU } from '../../support/counting.ts';
import { scratchFolder } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

async function open() {
  const workspace = scratchWorkspace();
  const { bookId, scope } = await addTagged(workspace, '=渡口', [...FERRY, '写/v =1+1/x a<&/x 007/m 。/w']);
  const [first, rest] = [
    [1, 1],
    [2, 3],
  ].map(([first, last]) => ({
    subcorpusId: saveSubcorpus(workspace, { name: `从${first}起`, parts: [{ bookId, chapters: { first, last } }] }),
  }));
  const save = async (question, format) => {
    const path = join(scratchFolder(), `表.${format}`);
    await exportTable(workspace, { ...scope, ...question }, format, () => path);
    return readFileSync(path);
  };
  const csv = async (question) => parse(await save(question, 'csv'), { bom: true, columns: true });
  const xlsx = async (question) => {
    const parts = unzipSync(await save(question, 'xlsx'));
    return [1, 2].map((sheet) => strFromU8(parts[`xl/worksheets/sheet${sheet}.xml`]));
  };
  return { workspace, bookId, checksum: findModel(workspace).checksum, first, rest, csv, xlsx };
}

test('every table exports whole, and says which model, domain type and dictionary made it', async () => {
  const { checksum, first, rest, csv, xlsx } = await open();
  const tables = [
    [
      { table: 'frequencies', unit: 'word', only: '说 船' },
      2,
      { only: '说 船', word: '说', forms: '说 說', count: '4', words: '31' },
    ],
    [
      { table: 'keywords', unit: 'tag', only: '/d', text: first, reference: rest },
      1,
      {
        count: '0',
        reference_per_10000: '1000',
        log_ratio: expect.stringMatching(/^-1\.137/),
        text: '从1起: =渡口 1–1',
      },
    ],
    [{ table: 'chapterTable', list: '说', text: rest }, 2, { title: '第二章', words: '12', 说: '1' }],
    [{ table: 'dispersion', list: '说', text: first }, 21, { start: '0', end: '1', words: '1', 说: '0' }],
    [
      { table: 'concordance', search: '/v', order: 'text' },
      7,
      { left: '第一章 阿苇', hit: '说', start: '6', tags: 'v', search: '/v', order: 'text' },
    ],
    [
      { table: 'collocates', search: '来', reach: 1 },
      2,
      { word: '了', together: '2', count: '3', hits: '2', search: '来', reach: '1' },
    ],
    [{ table: 'otherCuts', search: '船工' }, 1, { cut: '船 工', count: '1' }],
  ];
  for (const [question, length, firstRow] of tables) {
    const rows = await csv(question);
    const origin = { model: `pku (SHA-256 ${checksum.slice(0, 12)})`, domain: 'S', dictionary: 'none' };
    expect(rows).toMatchObject([{ ...firstRow, ...origin }, ...Array(length - 1).fill(origin)]);
    const [table, about] = await xlsx(question);
    expect(table.match(/<row /g)).toHaveLength(length + 1);
    expect(about).toContain(checksum);
  }
});

test('a table spells out the groups that its question names', async () => {
  const { workspace, csv } = await open();
  saveGroup(workspace, { name: '阿苇', list: '阿苇 苇*' });
  saveGroup(workspace, { name: '船', list: '船' });
  expect(await csv({ table: 'concordance', search: '{阿苇} 说', order: 'left' })).toMatchObject([
    { search: '{阿苇} 说', groups: '{阿苇} = 阿苇 苇*' },
  ]);
});

test('users’ text stays text, in cells and in headings', async () => {
  const { csv, xlsx } = await open();
  expect(await csv({ table: 'chapterTable', list: '=1+1' })).toContainEqual(
    expect.objectContaining({ book: "'=渡口", "'=1+1": '1' }),
  );
  const [table] = await xlsx({ table: 'frequencies', unit: 'word', only: '' });
  for (const text of ['=1+1', 'a&lt;&amp;', '007']) expect(table).toContain(`<c t="inlineStr"><is><t>${text}</t>`);
});

test('a CSV table tells two states of the dictionary apart', async () => {
  const { workspace, bookId, csv } = await open();
  const changes = [
    (db) => insertRejected(db, '灯笼'),
    (db) => insertEntries(db, [{ word: '书箱', force: false }]),
    (db) => insertEntries(db, [{ word: '书箱', force: true }]),
  ];
  const cells = new Set();
  for (const change of changes) {
    workspace.write(change);
    await updateIndex(workspace, bookId, PKU, {});
    cells.add((await csv({ table: 'frequencies', unit: 'tag', only: '' }))[0].dictionary);
  }
  expect([...cells]).toEqual(Array(3).fill(expect.stringMatching(/^workspace \(SHA-256 [0-9a-f]{12}\)$/)));
});
