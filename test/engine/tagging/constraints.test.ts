import { expect, test } from 'vitest';
import { Constraints } from '../../../main/engine/tagging/constraints.ts';
import { viewOf } from '../../../main/engine/text/view.ts';

/** The roles left to each symbol, under a model with one tag. */
function roles(text: string, fixed: { start: number; end: number }[] = []) {
  const view = viewOf(text);
  const potentials = new Float32Array(4 * view.symbols.length).fill(1);
  new Constraints(['n'], []).apply(view, fixed, potentials);
  return Array.from(view.symbols, (_, t) => [...'BMES'].filter((_, role) => potentials[4 * t + role]).join('')).join(
    ' ',
  );
}

test.each(['1987-03-21', '1987/3/21', '１９８７－３－２１', '21-03-1987', '87-03-21'])(
  'the date %s is one word',
  (date) => {
    expect(roles(date)).toBe('B M M M E');
  },
);

test('a date gives way to a correction and to white space, and a score is none', () => {
  expect(roles('1987-03-21', [{ start: 0, end: 1 }])).toBe('S BMES BMES BMES BMES');
  expect(roles('1987 -03-21')).toBe('ES BS BMES BMES BMES');
  expect(roles('3-2-1')).toBe('BMES BMES BMES BMES BMES');
});

test('两 after digits starts a word', () => {
  expect(roles('30两')).toBe('ES BS');
});
