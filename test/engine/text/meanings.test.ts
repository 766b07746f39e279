import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Pack } from '../../../main/engine/packs/pack.ts';
import { UD } from '../../../main/engine/text/meanings-ud.ts';
import { knownUposOf, meaningIn } from '../../../main/engine/text/standards.ts';
import { uposOf } from '../../../main/engine/text/upos.ts';

test.each(readdirSync('native-models'))('every tag of %s has a meaning', (name) => {
  const { manifest } = Pack.at(`native-models/${name}`);
  expect(manifest.tags.filter((tag) => !meaningIn(manifest, tag))).toEqual([]);
});

test("UD's tags have their classes in exports", () => {
  expect(Object.keys(UD).filter((tag) => uposOf(tag) === 'X')).toEqual(['FW', 'LS', 'XX']);
  expect(['NNP', 'NNB', 'VC', 'DEC', 'EC', '``'].map(uposOf).join(' ')).toBe('PROPN NOUN AUX PART PUNCT PUNCT');
});

test('a tag means what it does in its own set', () => {
  const [treebank, sinica] = [
    ['NN', 'NR', 'VC', 'PU'],
    ['Na', 'Nb', 'VC', 'Ng'],
  ];
  expect([treebank, sinica].map((tags) => meaningIn({ tags }, 'VC').en)).toEqual(['copula', 'active transitive verb']);
  expect([treebank, sinica].map((tags) => knownUposOf('VC', tags))).toEqual(['AUX', 'VERB']);
  expect(meaningIn({ tags: ['名', 'VC', '动'], upos: { VC: 'NOUN' } }, 'VC').en).toBe('noun');
});
