import { expect, test } from 'vitest';
import { hitCount } from '../../../main/service/counts/concordance.ts';
import { frequencies } from '../../../main/service/counts/frequencies.ts';
import { otherScript } from '../../../main/service/counts/other-script.ts';
import { saveSubcorpus } from '../../../main/service/counts/saved.ts';
import { addTagged } from '../../support/counting.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

const line = (words: string) => [words.replace(/\S+/g, '$&/n')];

async function books() {
  const workspace = scratchWorkspace();
  const plain = await addTagged(workspace, '简', line('乾 干 干 着 著 看着 么 幺 乾隆 干净 着急 以后 说 說'));
  const full = await addTagged(workspace, '繁', line('著 著 看著 乾淨 乾隆 著急 著名 以後 說 麼'));
  const parts = [plain, full].map(({ bookId }) => ({ bookId }));
  const both = { ...plain.scope, text: { subcorpusId: saveSubcorpus(workspace, { name: '合', parts }) } };
  const rows = (scope) => frequencies(workspace, { ...scope, unit: 'word', only: '' }).rows;
  const hits = (scope, searches) => searches.split(' ').map((search) => hitCount(workspace, { ...scope, search }).hits);
  return { workspace, plain: plain.scope, full: full.scope, both, rows, hits };
}

const merged = (rows) => rows.filter(({ forms }) => forms.length > 0).map(({ forms }) => forms.toSorted().join('='));

test('either script keeps apart what simplified text keeps apart, and finds a word typed in the other', async () => {
  const { plain, full, rows, hits } = await books();
  expect(merged(rows(plain))).toEqual(['說=说']);
  expect(hits(plain, '乾 干 著 着 么 幺 乾* 著*')).toEqual([1, 2, 1, 1, 1, 1, 2, 1]);
  expect(hits(plain, '看著 乾淨 以後 說')).toEqual([1, 1, 1, 2]);
  expect(hits(full, '著 着 看着 干净 以后 么 著* 干隆')).toEqual([2, 2, 1, 1, 1, 1, 4, 0]);
});

test('across books it joins a word’s two spellings, and each row’s search finds its count', async () => {
  const { plain, full, both, rows, hits } = await books();
  expect(merged(rows(both)).sort()).toEqual(
    ['着=著', '看着=看著', '乾淨=干净', '着急=著急', '以后=以後', '說=说', '么=麼'].sort(),
  );
  for (const scope of [plain, full, both, { ...both, eitherScript: false }]) {
    for (const { search, count } of rows(scope)) expect(hits(scope, search), search).toEqual([count]);
  }
});

test('a count as written says which words it misses by their script', async () => {
  const { workspace, plain, full } = await books();
  const missed = (scope, list) => otherScript(workspace, { ...scope, eitherScript: false, list });
  expect(missed(full, '着 以后 乾隆 海')).toEqual(['著', '以後']);
  expect(missed(plain, '着 乾 以后')).toEqual([]);
});

test('a radical copied from a PDF counts as the character that it shows', async () => {
  const workspace = scratchWorkspace();
  const { scope } = await addTagged(workspace, '抄', line('大门 \u2f24\u2ed4 用户 用\u2f3e'));
  const asWritten = { ...scope, eitherScript: false };
  const { rows } = frequencies(workspace, { ...asWritten, unit: 'word', only: '' });
  expect(rows.map(({ count }) => count)).toEqual([2, 2]);
  const hits = ['大门', '\u2f24\u2ed4', '用户'].map((search) => hitCount(workspace, { ...asWritten, search }).hits);
  expect(hits).toEqual([2, 2, 2]);
});
