// The cast of files, for `jianjin people`. They are read and tagged as an export of them would be, and nothing is kept.
import { settingsSchema } from '../../engine/adaption/settings.ts';
import { isTraditional } from '../../engine/counting/spelling.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import { peopleProblems } from '../../engine/errors/people.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { MAX_SURVEYED_CHARACTERS } from '../../engine/formats/limits.ts';
import type { FileOrBytes } from '../../engine/formats/read/bytes.ts';
import { type LearnedWord, trustedWords } from '../../engine/packs/learned-words.ts';
import { suggestAliases } from '../../engine/people/aliases.ts';
import { Cast, kindOf } from '../../engine/people/cast.ts';
import { type Usage, UsageCounter } from '../../engine/people/usage.ts';
import { tagInBatches } from '../../engine/tagging/stream.ts';
import type { NameKind } from '../../engine/text/name-kinds.ts';
import type { PassageKind } from '../../engine/text/passage-kinds.ts';
import { withoutRadicals } from '../../engine/text/script.ts';
import type { Sentence } from '../../engine/text/sentences.ts';
import type { TagSet } from '../../engine/text/tag-set.ts';
import type { SentenceTagger, UserWords } from '../../engine/text/tokens.ts';
import { viewOf } from '../../engine/text/view.ts';
import { isDismissedAlias } from '../../store/dismissed-aliases.ts';
import type { Workspace } from '../../store/workspace.ts';
import { bookWarnings, readBook } from '../books/books.ts';
import type { BookCorrections } from '../corrections/corrections.ts';
import { userWordsOf } from '../corrections/dictionary.ts';
import { correctionsOfFile } from '../editions/files.ts';
import { fileBook } from '../export/file-book.ts';
import { findModel, learnedWords, type ModelChoice, openPack, openTagger, withCache } from '../models/models.ts';
import { loadModel } from '../models/weights.ts';
import { knowledgeOf, tagSetForNames } from './knowledge.ts';

export interface ListedName {
  name: string;
  kind: NameKind;
  count: number;
  aliases: string[];
}

export interface CastRequest extends Omit<ModelChoice, 'rejected'> {
  encoding?: string;
  leaveOut?: PassageKind[];
  onWarning?: (warning: Wording) => void;
  onProgress?: (fraction: number) => void;
}

interface FileText {
  sentences: Sentence[];
  correctedWords: BookCorrections;
}

type Choice = CastRequest & Required<UserWords>;
type Reader = { tagger: SentenceTagger & { close(): Promise<void> }; learned: LearnedWord[] };

/** Of the work with a model that has not been adapted. */
const DISCOVERY_SHARE = 0.55;
/** A text's script is judged by this many sentences. */
const SCRIPT_SAMPLE = 2000;

/** The files are one text. The commonest name comes first. */
export async function castOfFiles(
  workspace: Workspace,
  inputs: FileOrBytes[],
  request: CastRequest,
): Promise<ListedName[]> {
  const model = findModel(workspace, request.model);
  const tagSet = tagSetForNames(model, request.domain);
  if (request.domain !== undefined && !model.domains.includes(request.domain)) {
    throw modelProblems.unknownDomain(request.domain, model.name, model.domains);
  }
  const texts = await readTexts(workspace, inputs, request);
  const choice = { ...request, ...userWordsOf(workspace, request.dictionary && [...request.dictionary]) };
  const { tagger, learned } = model.adaption
    ? { learned: learnedWords(workspace, model.name, request.domain), tagger: await openTagger(workspace, choice) }
    : await afterDiscovery(workspace, texts, choice);
  const begun = model.adaption ? 0 : DISCOVERY_SHARE;
  const report = (part: number): void => request.onProgress?.(begun + (1 - begun) * part);
  const usage = await usageOf(texts, tagger, tagSet, report).finally(() => tagger.close());

  const cast = new Cast(usage, tagSet, knowledgeOf(workspace, learned, choice));
  const listed = new Map<string, ListedName>();
  for (const { word, role, count } of cast.names) {
    const kind = kindOf(role);
    if (kind) listed.set(word, { name: word, kind, count, aliases: [] });
  }
  const isDismissed = isDismissedAlias(workspace.reader);
  for (const [name, alias] of suggestAliases(cast, usage.mentionsOf))
    if (!isDismissed(name, alias)) listed.get(name)?.aliases.push(alias);
  return [...listed.values()];
}

async function readTexts(workspace: Workspace, inputs: FileOrBytes[], request: CastRequest): Promise<FileText[]> {
  const texts: FileText[] = [];
  let length = 0;
  for (const input of inputs) {
    const file = await readBook(input, request);
    if ((length += file.text.length) > MAX_SURVEYED_CHARACTERS) {
      throw peopleProblems.tooLongForCast(MAX_SURVEYED_CHARACTERS / 1e6);
    }
    const corrections = correctionsOfFile(workspace, file);
    const { sentences, correctedWords, notices } = fileBook(file, corrections.correctedWords, request.leaveOut);
    for (const warning of [...bookWarnings(file), ...corrections.warnings, ...notices]) request.onWarning?.(warning);
    texts.push({ sentences: [...sentences], correctedWords });
  }
  return texts;
}

/** Finds the texts' words as an adaption's first stage does, in an even sample if they are longer than it would read. */
async function afterDiscovery(workspace: Workspace, texts: FileText[], choice: Choice): Promise<Reader> {
  const { discoveryOf, discoveryStage } = await import('../../engine/adaption/discovery-stage.ts');
  const { Tagger } = await import('../../engine/tagging/tagger.ts');
  const all = texts
    .flatMap(({ sentences, correctedWords }) =>
      sentences.map(({ text, start }) => ({ text, correctedWords: correctedWords.get(start) })),
    )
    .filter(({ text }) => /\p{Script=Han}/u.test(text));
  const share = settingsSchema.parse({}).mostCharacters / all.reduce((sum, { text }) => sum + text.length, 0);
  const corpus = all
    .filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share))
    .map((sentence, number) => ({ ...sentence, ...viewOf(sentence.text), number }));

  const pack = openPack(workspace, choice.model);
  const source = { model: loadModel(workspace, pack), vocabulary: pack.read('vocabulary'), userWords: choice };
  const stage = discoveryStage(
    { ...source, discovery: discoveryOf(pack) },
    corpus,
    await withCache(workspace, pack, 'S', choice),
    (part) => choice.onProgress?.(DISCOVERY_SHARE * part),
  );
  let step = await stage.next();
  while (!step.done) step = await stage.next();
  const tagger = new Tagger(
    { ...source.model, learnedWords: trustedWords(step.value) },
    await withCache(workspace, pack, 'S', choice),
  );
  tagger.useWords(choice);
  return { tagger, learned: step.value };
}

/** Each text's offsets go on from the last one's. A radical counts as the character that it shows, as in an index. */
async function usageOf(
  texts: FileText[],
  tagger: SentenceTagger,
  tagSet: TagSet,
  report: (part: number) => void,
): Promise<Usage> {
  const counter = new UsageCounter(tagSet);
  const lengthOf = ({ sentences }: FileText): number => sentences[sentences.length - 1].end;
  const total = texts.reduce((sum, text) => sum + lengthOf(text), 0);
  let before = 0;
  for (const text of texts) {
    const opening = text.sentences.slice(0, SCRIPT_SAMPLE).map((sentence) => sentence.text);
    const traditional = isTraditional(withoutRadicals(opening.join('')));
    for await (const { batch, taggings } of tagInBatches(text.sentences, tagger, text.correctedWords)) {
      batch.forEach(({ start }, at) => {
        const words = taggings[at].tokens.map(({ word, tag }) => ({ word: withoutRadicals(word, traditional), tag }));
        counter.add(before + start, words);
      });
      report((before + batch[0].start) / total);
    }
    before += lengthOf(text);
  }
  return counter.usage;
}
