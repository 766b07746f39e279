import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const PAGE = read('docs/equations.md');

/** Each table row's cells, without the two rows of a table's head. */
const rowsOf = (text) =>
  [...text.matchAll(/^(?:\|.*\n)+/gm)]
    .flatMap(([table]) => table.trim().split('\n').slice(2))
    .map((row) => row.split('|').slice(1, -1));

test('every name that the page gives is defined in the file beside it', () => {
  const references = rowsOf(PAGE).flatMap(([, , file, names]) =>
    names.split(',').map((name) => [file, name].map((cell) => cell.replaceAll('`', '').trim())),
  );
  expect(references.length).toBeGreaterThan(40);
  const missing = references.filter(([file, name]) => {
    const definition = new RegExp(`(function\\*?|const) ${name}\\b|^  (private )?(async \\*?)?${name}\\(`, 'm');
    return !definition.test(read(`main/engine/${file}`));
  });
  expect(missing).toEqual([]);
});

test.each([
  ['Equations', 6],
  ['Algorithm 1', 17],
])('“%s” covers 1 to %i', (heading, last) => {
  const section = PAGE.split('\n## ').find((text) => text.startsWith(heading));
  const numbers = rowsOf(section).flatMap(([cell]) => cell.split(',').map(Number));
  expect(new Set(numbers)).toEqual(new Set(Array.from({ length: last }, (_, i) => i + 1)));
});
