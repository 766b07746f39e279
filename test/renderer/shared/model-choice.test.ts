import { expect, test } from 'vitest';
import { modelOf, openingChoice } from '../../../renderer/shared/state/model-choice.ts';

const model = (name, madeAt, base, bookIds = []) => ({
  name,
  checksum: `#${name}`,
  ready: true,
  madeAt,
  base,
  bookIds,
});
const MODELS = [model('pku', '1'), model('ud', '1'), model('new', '3', 'pku', [1]), model('old', '2', 'ud', [1])];
const choose = (name, newestThen) => ({ model: name, checksum: `#${name}`, newestThen });

test('a choice follows a rename, and not a name that another model has taken', () => {
  expect(modelOf(MODELS, { model: 'pku', checksum: '#old' }).name).toBe('old');
  expect(modelOf(MODELS, { model: 'pku', checksum: '#removed' })).toBeUndefined();
  expect(modelOf(MODELS, { model: 'ud', domain: 'S' }).name).toBe('ud');
});

test.each([
  ['its own newest', 1, 'old', undefined, 'new'],
  ['what the user chose for it', 1, 'new', choose('pku', '3'), 'pku'],
  ['a model of its own that is newer than that choice', 1, 'old', choose('old', '2'), 'new'],
  ['its own once the chosen one is removed', 1, 'pku', choose('removed', '3'), 'new'],
  ['the base model in use, if it has none', 2, 'ud', undefined, 'ud'],
  ["the base of another book's model", 2, 'old', undefined, 'ud'],
])('a book opens with %s', (_, bookId, current, chosen, expected) => {
  expect(openingChoice(MODELS, bookId, choose(current), chosen).model).toBe(expected);
});
