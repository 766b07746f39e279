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
import { Vocabulary } from '../../engine/counting/vocabulary.ts';
import { tagInBatches } from '../../engine/tagging/stream.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { subtractSpans } from '../../engine/text/spans.ts';
import { selectGroups } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { OpenFile } from '../export/batch.ts';
import { findTagSet } from '../models/models.ts';

export interface FileSearch {
  pattern: string;
  model?: string;
  domain?: string;
  eitherScript?: boolean;
}

export type FileLine = Span & ReturnType<typeof contextOf>;

/** Refuses faulty CQL before any text is tagged. What the simple syntax means can depend on the words of the text. */
export function checkSearch(workspace: Workspace, asked: FileSearch): void {
  if (/^\s*$|\[.*=/.test(asked.pattern)) parse(workspace, asked, []);
}

/** `onProgress` hears how far the tagging has come. */
export async function searchFile(
  workspace: Workspace,
  { book, tagger }: OpenFile,
  asked: FileSearch,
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
  return linesIn(text, subtractSpans([whole], book.exclusions), parse(workspace, asked, [text]));
}

function* linesIn(text: TaggedText, spans: Span[], search: Search): Generator<FileLine> {
  for (const span of spans) {
    const stretch = stretchOf(text, span);
    const hits: WordRange[] = [];
    search.scan(stretch, (from, to) => hits.push({ from, to }));
    for (const hit of hits) yield { ...spanOfWords(text, hit), ...contextOf(stretch, hit) };
  }
}

function parse(workspace: Workspace, asked: FileSearch, texts: TaggedText[]): Search {
  const names = { ...findTagSet(workspace, asked), groups: selectGroups(workspace.reader) };
  return parseSearch(asked.pattern, new Vocabulary(texts, names, asked.eitherScript ?? false));
}
