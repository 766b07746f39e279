import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Pack } from '../../../main/engine/packs/pack.ts';
import { UD } from '../../../main/engine/text/meanings-ud.ts';
import { meaningOf } from '../../../main/engine/text/meanings.ts';
import { uposOf } from '../../../main/engine/text/upos.ts';

test.each(readdirSync('native-models'))('every tag of %s has a meaning', (name) => {
  expect(Pack.at(`native-models/${name}`).manifest.tags.filter((tag) => !meaningOf(tag))).toEqual([]);
});

test("UD's tags have their classes in exports", () => {
  expect(Object.keys(UD).filter((tag) => uposOf(tag) === 'X')).toEqual(['FW', 'LS', 'XX']);
  expect(['NNP', 'NNB', 'VC', 'DEC', 'EC', '``'].map(uposOf).join(' ')).toBe('PROPN NOUN AUX PART PUNCT PUNCT');
});
