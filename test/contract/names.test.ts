import { expect, test } from 'vitest';
import { freeName } from '../../main/contract/names.ts';

test('the name offered for a model is one that a folder can have, and is not taken', () => {
  expect(freeName('《渡口》: 上/下.', [])).toBe('渡口 上 下');
  expect(freeName('???', [])).toBe('model');
  expect(freeName('PKU', ['pku', 'pku 2'])).toBe('PKU 3');
});
