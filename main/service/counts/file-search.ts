// Searching files without adding them to the Library: `jianjin search`.
import { parseSearch, type Search } from '../../engine/counting/patterns/search.ts';
import { isTraditionalBook } from '../../engine/counting/spelling.ts';
import { contextOf, stretchOf } from '../../engine/counting/stretches.ts';
import {
  blankText,
  placeTokens,
  spanOfWords,
  type TaggedText,
  TaggedTextBuilder,
  type WordRange,
  type WordType,
} from '../../engine/counting/tagged-text.ts';
import { looksLikeSyntax } from '../../engine/counting/terms.ts';
import { Vocabulary } from '../../engine/counting/vocabulary.ts';
import { Problem } from '../../engine/errors/problem.ts';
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

export type FileLine = Span & ReturnType<typeof contextOf> & { path: string };

interface TaggedFile {
  path: string;
  text: TaggedText;
  spans: Span[];
}

/** The refusals that a word of a later file may lift. */
const WORD_LACKING = ['termNotUnderstood', 'groupNotUnderstood'];

/** A term with signs, such as C++, is a word if any of the files has it. Until one does, their lines wait. */
export class FileSearcher {
  readonly #workspace: Workspace;
  readonly #asked: FileSearch;
  readonly #wordsWithSigns = new Map<string, WordType>();
  readonly #waiting: TaggedFile[] = [];
  #refusal?: Problem;

  /** Refuses faulty CQL before any text is tagged. */
  constructor(workspace: Workspace, asked: FileSearch) {
    this.#workspace = workspace;
    this.#asked = asked;
    if (/^\s*$|\[.*=/.test(asked.pattern)) this.#parse([]);
  }

  /** The lines of the file, after those of any that waited. `onProgress` hears how far the tagging has come. */
  async search(file: OpenFile, onProgress: (fraction: number) => void): Promise<Iterable<FileLine>> {
    const tagged = await tagFile(file, onProgress);
    for (const type of tagged.text.types) if (looksLikeSyntax(type.word)) this.#wordsWithSigns.set(type.word, type);
    this.#waiting.push(tagged);
    try {
      this.#parse([tagged.text]);
    } catch (error) {
      if (!(error instanceof Problem) || !WORD_LACKING.includes(error.code)) throw error;
      this.#refusal = error;
      return [];
    }
    this.#refusal = undefined;
    return this.#linesIn(this.#waiting.splice(0));
  }

  /** Refuses the search if no file had what it needs. */
  finish(): void {
    if (this.#refusal) throw this.#refusal;
  }

  *#linesIn(files: TaggedFile[]): Generator<FileLine> {
    for (const { path, text, spans } of files) {
      const search = this.#parse([text]);
      for (const span of spans) {
        const stretch = stretchOf(text, span);
        const hits: WordRange[] = [];
        search.scan(stretch, (from, to) => hits.push({ from, to }));
        for (const hit of hits) yield { path, ...spanOfWords(text, hit), ...contextOf(stretch, hit) };
      }
    }
  }

  #parse(texts: TaggedText[]): Search {
    const { pattern, eitherScript = false } = this.#asked;
    const names = { ...findTagSet(this.#workspace, this.#asked), groups: selectGroups(this.#workspace.reader) };
    const elsewhere = blankText([...this.#wordsWithSigns.values()], 0, 0);
    elsewhere.counts.fill(1);
    return parseSearch(pattern, new Vocabulary([...texts, elsewhere], names, eitherScript));
  }
}

async function tagFile({ book, tagger }: OpenFile, onProgress: (fraction: number) => void): Promise<TaggedFile> {
  const sentences = [...book.sentences];
  const whole = { start: 0, end: sentences[sentences.length - 1].end };
  const builder = new TaggedTextBuilder(isTraditionalBook(sentences));
  for await (const { batch, taggings } of tagInBatches(sentences, tagger, book.correctedWords)) {
    batch.forEach((sentence, at) => builder.add(placeTokens(sentence, taggings[at].tokens)));
    onProgress(batch[batch.length - 1].end / whole.end);
  }
  return { path: book.path, text: builder.finish(), spans: subtractSpans([whole], book.exclusions) };
}
