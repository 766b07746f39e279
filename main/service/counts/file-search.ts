// Searching a file without adding it to the Library: `jianjin search`.
import { parseSearch, type Search } from '../../engine/counting/patterns/search.ts';
import { isTraditionalBook } from '../../engine/counting/spelling.ts';
import { contextOf, stretchOf } from '../../engine/counting/stretches.ts';
import {
  placeTokens,
  spanOfWords,
  type TaggedText,
  TaggedTextBuilder,
  type WordRange,
} from '../../engine/counting/tagged-text.ts';
import type { Names } from '../../engine/counting/terms.ts';
import { Vocabulary } from '../../engine/counting/vocabulary.ts';
import { tagInBatches } from '../../engine/tagging/stream.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { subtractSpans } from '../../engine/text/spans.ts';
import { selectGroups } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { OpenFile } from '../export/batch.ts';
import { findModel } from '../models/models.ts';

export interface FileSearch {
  pattern: string;
  model?: string;
  eitherScript?: boolean;
}

export type FileLine = Span & ReturnType<typeof contextOf>;

/** Refuses faulty CQL before any text is tagged. What the simple syntax means can depend on the words of the text. */
export function checkSearch(workspace: Workspace, { pattern, model }: FileSearch): void {
  if (/^\s*$|\[.*=/.test(pattern)) parseSearch(pattern, new Vocabulary([], namesOf(workspace, model), false));
}

/** `onProgress` hears how far the tagging has come. */
export async function searchFile(
  workspace: Workspace,
  { book, tagger }: OpenFile,
  { pattern, model, eitherScript = false }: FileSearch,
  onProgress: (fraction: number) => void,
): Promise<Iterable<FileLine>> {
  const sentences = [...book.sentences];
  const whole = { start: 0, end: sentences[sentences.length - 1].end };
  const builder = new TaggedTextBuilder(isTraditionalBook(sentences));
  for await (const { batch, taggings } of tagInBatches(sentences, tagger, book.correctedWords)) {
    batch.forEach((sentence, at) => builder.add(placeTokens(sentence, taggings[at].tokens)));
    onProgress(batch[batch.length - 1].end / whole.end);
  }
  const text = builder.finish();
  const search = parseSearch(pattern, new Vocabulary([text], namesOf(workspace, model), eitherScript));
  return linesIn(text, subtractSpans([whole], book.exclusions), search);
}

function* linesIn(text: TaggedText, spans: Span[], search: Search): Generator<FileLine> {
  for (const span of spans) {
    const stretch = stretchOf(text, span);
    const hits: WordRange[] = [];
    search.scan(stretch, (from, to) => hits.push({ from, to }));
    for (const hit of hits) yield { ...spanOfWords(text, hit), ...contextOf(stretch, hit) };
  }
}

function namesOf(workspace: Workspace, model?: string): Names {
  const { tags, punctuationTags } = findModel(workspace, model);
  return { tags, punctuationTags, groups: selectGroups(workspace.reader) };
}
