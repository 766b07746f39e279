import { parse } from 'csv-parse/sync';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { excludePassage } from '../../../main/service/books/outline.ts';
import { saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { frequencies } from '../../../main/service/counts/frequencies.ts';
import { updateIndex } from '../../../main/service/counts/indexing.ts';
import { saveGroup } from '../../../main/service/counts/saved.ts';
import { travel } from '../../../main/service/history/history.ts';
import { Taggers } from '../../../main/service/models/taggers.ts';
import { listCast } from '../../../main/service/people/cast.ts';
import { castFile, networkFile } from '../../../main/service/people/export.ts';
import { tagSetForNames } from '../../../main/service/people/knowledge.ts';
import { dismissAlias, mendNames, mergeNames } from '../../../main/service/people/mending.ts';
import { networkOf } from '../../../main/service/people/network.ts';
import { selectEntries } from '../../../main/store/dictionary.ts';
import { selectGroups } from '../../../main/store/word-groups.ts';
import { addTagged, PKU } from '../../support/counting.ts';
import { problemOf } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/workspace.ts';

const STORY = [
  '第一章/m',
  '柳远山/nr 到/v 白沙镇/ns 。/w 阿苇/nr 看/v 远山/nr 。/w',
  '远山/nr 问/v 艄公/n ，/w 远山/nr 笑/v 。/w',
  '第二章/m',
  '阿苇/nr 找/v 芦花/nr 。/w',
  '芦花/nr 见/v 阿苇/nr 和/c 艄公/n 。/w',
  '第三章/m',
  '=甲&<乙/nr 找/v 阿苇/nr 。/w',
];

async function story() {
  const workspace = scratchWorkspace();
  const { bookId, whole, scope } = await addTagged(workspace, '渡口', STORY);
  const reading = { ...PKU, bookId };
  const rows = (kind = 'person', search = '') =>
    listCast(workspace, { ...reading, kind, search, offset: 0, limit: 20 }).rows;
  const listed = (...asked) => rows(...asked).map(({ word, count }) => `${word} ${count}`);
  const question = { ...reading, kinds: ['person'], within: 'paragraph', size: 30 };
  return { workspace, bookId, whole, scope, reading, rows, listed, question };
}

test('the cast is listed by kind or by a search, without what is left out of the book', async () => {
  const { workspace, bookId, whole, listed } = await story();
  expect(listed()).toEqual(['阿苇 4', '远山 3', '芦花 2', '=甲&<乙 1', '柳远山 1']);
  expect([listed('place'), listed('person', '鎮')]).toEqual([['白沙镇 1'], ['白沙镇 1']]);
  excludePassage(workspace, bookId, { start: whole.indexOf('第二章'), end: whole.length });
  expect(listed()).toEqual(['远山 3', '柳远山 1', '阿苇 1']);
});

test('an alias is merged into a group that Words counts alike, and groups merge as one act', async () => {
  const { workspace, scope, rows, listed } = await story();
  const [, short] = rows();
  expect(short.aliases).toEqual([{ word: '柳远山', count: 1 }]);
  mergeNames(workspace, { entries: [short, ...short.aliases] });
  const merged = rows().find(({ groupId }) => groupId);
  expect(merged).toMatchObject({ word: '远山', count: 4, aliases: [], search: '{远山}' });
  const counted = frequencies(workspace, { ...scope, unit: 'word', only: merged.search }).rows;
  expect(counted).toMatchObject([{ count: 4, forms: ['远山', '柳远山'] }]);

  saveGroup(workspace, { name: '船家', list: '芦* 艄公' });
  expect(listed()).toContain('船家 4');
  const before = selectGroups(workspace.reader);
  mergeNames(workspace, { entries: rows().filter(({ groupId }) => groupId) });
  expect(selectGroups(workspace.reader)).toMatchObject([{ name: '船家', words: ['芦*', '艄公', '远山', '柳远山'] }]);
  travel(workspace, 'undo');
  expect(selectGroups(workspace.reader)).toEqual(before);
});

test('a dismissed alias is suggested for neither name, until that is undone', async () => {
  const { workspace, rows } = await story();
  const suggested = () => rows().flatMap(({ aliases }) => aliases.map(({ word }) => word));
  dismissAlias(workspace, { word: '遠山', alias: '柳遠山' });
  expect(suggested()).toEqual([]);
  travel(workspace, 'undo');
  expect(suggested()).toEqual(['柳远山', '远山']);
});

test('a model with no tag for names says so', async () => {
  expect((await problemOf(() => tagSetForNames({ name: '分词', tags: ['X'] }))).code).toBe('noTagForNames');
});

test('a mended kind holds in the list and in the tags, until it is undone or the dictionary says otherwise', async () => {
  const { workspace, bookId, listed } = await story();
  const taggers = new Taggers(workspace, 1);
  const retag = () => updateIndex(workspace, bookId, PKU, taggers);
  const tagOf = async (word) => {
    const [{ tokens }] = await taggers.tag(PKU, [word], [[{ start: 0, end: word.length }]]);
    return tokens[0].tag;
  };
  const mend = (word, tags, role) => mendNames(workspace, { ...PKU, names: [{ word, tags }], role });
  const named = (kind) => listed(kind).map((row) => row.split(' ')[0]);

  mend('白沙镇', ['ns'], 'organisation');
  mend('柳远山', ['nr'], 'none');
  mend('艄公', ['n'], 'title');
  mend('问', ['v'], 'none');
  expect(await Promise.all(['白沙镇', '柳远山', '艄公'].map(tagOf))).toEqual(['nt', 'n', 'n']);
  expect(selectEntries(workspace.reader)).toHaveLength(3);
  await retag();
  expect(named('organisation')).toEqual(['白沙镇']);
  expect([named('person').includes('艄公'), named('none').includes('柳远山')]).toEqual([true, true]);

  travel(workspace, 'undo');
  travel(workspace, 'undo');
  saveEntry(workspace, { ...PKU, entry: { word: '柳远山', tag: 'nz', force: false } });
  await retag();
  expect([named('person').includes('艄公'), named('thing').includes('柳远山')]).toEqual([false, true]);
  expect((await problemOf(() => mend('阿苇、芦花', [], 'person'))).code).toBe('entryInvalid');
  await taggers.close();
});

test('the network ties names by paragraph or sentence, in the chapters and to the size asked for', async () => {
  const { workspace, question } = await story();
  const ties = (changes) => {
    const { nodes, ties } = networkOf(workspace, { ...question, ...changes });
    return ties.map(({ source, target, weight }) => `${nodes[source].word}-${nodes[target].word} ${weight}`);
  };
  const first = { chapters: { first: 1, last: 1 } };
  expect(ties(first)).toEqual(['远山-柳远山 1', '远山-阿苇 1', '柳远山-阿苇 1']);
  expect(ties({ ...first, within: 'sentence', kinds: ['person', 'place'] })).toEqual([
    '远山-阿苇 1',
    '柳远山-白沙镇 1',
  ]);
  expect(ties({ chapters: { first: 2, last: 3 }, size: 2 })).toEqual(['阿苇-芦花 2']);
  expect((await problemOf(() => ties({ chapters: { first: 2, last: 4 } }))).code).toBe('noSuchChapters');
});

test('the files say what made them, and a name stays text in a spreadsheet and in XML', async () => {
  const { workspace, reading, question } = await story();
  const third = { ...question, chapters: { first: 3, last: 3 } };
  const rowsOf = (csv) => parse(csv, { bom: true, columns: true });
  expect(rowsOf(networkFile(workspace, { ...third, format: 'csv' }))).toMatchObject([
    { Source: "'=甲&<乙", Target: '阿苇', Weight: '1', chapters: '3 to 3', book: '渡口', jianjin_model: 'pku' },
  ]);
  expect(rowsOf(castFile(workspace, reading))[1]).toMatchObject({
    name: '远山',
    count: '3',
    suggested_aliases: '柳远山',
  });

  const gexf = parseDocument(networkFile(workspace, { ...third, format: 'gexf' }), { xmlMode: true });
  const all = (name) => DomUtils.getElementsByTagName(name, gexf).map(({ attribs }) => attribs);
  expect(all('node')).toEqual([
    { id: '0', label: '=甲&<乙' },
    { id: '1', label: '阿苇' },
  ]);
  expect(all('edge')).toEqual([{ id: '0', source: '0', target: '1', weight: '1' }]);
  expect(all('attvalue')).toContainEqual({ for: 'kind', value: 'person' });
});
