// The indexes that a thread has read lately, kept in memory.
import type { TaggedText } from '../../engine/counting/tagged-text.ts';
import { selectTaggedText } from '../../store/word-blocks.ts';
import { selectSerial, selectTypes } from '../../store/word-index.ts';
import type { Workspace } from '../../store/workspace.ts';

/** Of 12 bytes each. */
const KEPT_WORDS = 25_000_000;

/** By index, the last used last. */
const kept = new WeakMap<Workspace, Map<number, { serial: string; text: TaggedText }>>();

/** The index must be complete. While it stays as it is, and in use, this is the same object. */
export function loadTaggedText(workspace: Workspace, index: number): TaggedText {
  const db = workspace.reader;
  const texts = kept.get(workspace) ?? new Map<number, { serial: string; text: TaggedText }>();
  kept.set(workspace, texts);
  const [serial, known] = [selectSerial(db, index), texts.get(index)];
  texts.delete(index);
  if (known?.serial === serial) {
    texts.set(index, known);
    return known.text;
  }
  const text = workspace.read(() => selectTaggedText(db, index, selectTypes(db, index)));
  let words = [...texts.values()].reduce((sum, each) => sum + each.text.typeIds.length, text.typeIds.length);
  for (const [oldest, each] of texts) {
    if (words <= KEPT_WORDS) break;
    words -= each.text.typeIds.length;
    texts.delete(oldest);
  }
  texts.set(index, { serial, text });
  return text;
}
