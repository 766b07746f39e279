import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const SECTIONS = read('docs/method.md').split('\n## ');

/** The items of the list under a heading. */
const itemsOf = (heading) =>
  SECTIONS.find((text) => text.startsWith(`${heading}\n`))
    .split('\n- ')
    .slice(1);

/** Each name in an item, with the file that was last given before it. */
function referencesOf(item) {
  const spans = [...item.matchAll(/`([^`]+)`/g)].map(([, span]) => span);
  const isFile = (span) => span.endsWith('.ts');
  return spans.flatMap((span, i) => (isFile(span) ? [] : [[spans.slice(0, i).findLast(isFile), span]]));
}

test('every name that the page gives is defined in the file before it', () => {
  const items = ['Equations', 'Algorithm 1', 'The rest of the code'].flatMap(itemsOf);
  expect(items.filter((item) => referencesOf(item).length === 0)).toEqual([]);
  const references = items.flatMap(referencesOf);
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
  const numbers = itemsOf(heading).flatMap((item) => item.split(':')[0].split(',').map(Number));
  expect(new Set(numbers)).toEqual(new Set(Array.from({ length: last }, (_, i) => i + 1)));
});
