import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { WordLists } from '../../../main/engine/tagging/listed-words.ts';
import { viewOf } from '../../../main/engine/text/view.ts';
import { HeldDictionary } from '../../../main/service/corrections/held-dictionary.ts';
import { act, travel } from '../../../main/service/history/history.ts';
import * as store from '../../../main/store/dictionary.ts';
import { ALL_WORDS } from '../../../main/store/revisions.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

vi.mock('../../../main/store/dictionary.ts', { spy: true });

const TEXT = '3号船和7号船到了芦苇渡，ABC没到。';
const WORDS = ['3号', '7号', '芦苇', '蘆葦', '芦苇渡', 'abc', 'ABC', 'ＡＢＣ', '书箱'];
const TAGS = ['n', 'ns', 'nz'];
const lookUp = (dictionary) => new WordLists(TAGS, undefined, { dictionary }).lookUp({ text: TEXT, ...viewOf(TEXT) });

test('after any changes, the entries in a sentence say of it what the whole dictionary does', () => {
  const workspace = scratchWorkspace();
  const held = new HeldDictionary(workspace);
  const entry = fc.record({ word: fc.constantFrom(...WORDS), tag: fc.constantFrom(...TAGS), force: fc.boolean() });
  const kind = fc.constantFrom('add', 'add', 'add', 'delete', 'reject', 'clear', 'undo');
  const changes = {
    add: (db, each) => store.insertEntries(db, [each]),
    delete: (db, { word }) => store.deleteWord(db, word),
    reject: (db, { word }) => store.insertRejected(db, word),
    clear: (db) => act(workspace, { kind: 'clearDictionary', subject: '' }, () => store.deleteEntries(db)),
    undo: () => travel(workspace, 'undo'),
  };
  for (const steps of fc.sample(fc.array(fc.tuple(kind, entry), { maxLength: 3 }), { seed: 3, numRuns: 50 })) {
    for (const [name, each] of steps) workspace.write((db) => changes[name](db, each));
    expect(lookUp(held.entriesIn([TEXT]))).toEqual(lookUp(store.selectEntries(workspace.reader)));
  }
});

test('an edit has one entry read again, and a change too large to list has them all', () => {
  const workspace = scratchWorkspace();
  const held = new HeldDictionary(workspace);
  const add = (words) =>
    workspace.write((db) =>
      store.insertEntries(
        db,
        words.map((word) => ({ word, force: false })),
      ),
    );
  const rowsRead = () => {
    held.entriesIn([TEXT]);
    return vi.mocked(store.selectSpeltEntries).mock.results.at(-1).value.length;
  };
  add(['芦苇', '书箱']);
  expect(rowsRead()).toBe(2);
  add(['渡口']);
  expect(rowsRead()).toBe(1);
  workspace.db.prepare('INSERT INTO revisions (symbols) VALUES (?)').run(ALL_WORDS);
  expect(rowsRead()).toBe(3);
});
