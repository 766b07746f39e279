// The entries in one row of a dictionary's file.
import { entryFaults } from '../../errors/corrections.ts';
import type { Wording } from '../../errors/problem.ts';
import { isTagName, tagMeant } from '../../text/tag-names.ts';
import type { DictionaryEntry } from '../../text/tokens.ts';
import { MAX_ENTRY_LENGTH } from '../limits.ts';
import { hasHan } from '../read/cells.ts';
import type { ColumnRole, SheetColumn } from './layout.ts';
import { BIT, FORCE, isAnswer, isNumber, isPinyinOf, NO, YES } from './values.ts';

/** The model whose tags the entries must use. */
export interface TagSet {
  name: string;
  tags: string[];
}

export type Outcome =
  | { entry: DictionaryEntry; frequency?: number; fault?: undefined }
  | { entry?: undefined; frequency?: undefined; fault: Wording };

/** As in 渡口（地名）. */
const WITH_REMARK = /^(.*\p{Script=Han})[（(]([\p{Script=Han}a-z]+)[）)]$/u;

/** An entry from its parts, however it came, with the tag as the model spells it. */
export function checkEntry({ word, tag: given, force }: DictionaryEntry, model: TagSet): Outcome {
  if (!word) return { fault: entryFaults.noWord() };
  if (word.length > MAX_ENTRY_LENGTH) return { fault: entryFaults.tooLong(MAX_ENTRY_LENGTH) };
  if (/\p{Script=Han} \p{Script=Han}|\p{Script=Han}[,;|、]|[，；]\w*$/u.test(word))
    return { fault: entryFaults.notOneWord(word) };
  const tag = given ? tagMeant(given, model.tags) : '';
  if (tag === undefined) return { fault: entryFaults.unknownTag(given ?? '', model.name) };
  return { entry: tag ? { word, tag, force } : { word, force } };
}

/** One for each column of words that is filled. Several such columns take the other columns in turn. */
export function entriesInCells(cells: string[], columns: SheetColumn[], model: TagSet): Outcome[] {
  const having = (role: ColumnRole): number[] => [...columns.keys()].filter((at) => columns[at].role === role);
  const isClear = (cell: string): boolean => isAnswer(cell) || tagMeant(cell, model.tags) !== undefined;
  const unclear = cells.find((cell, at) => cell && columns[at]?.role === 'unclear' && !isClear(cell));
  if (unclear) return [{ fault: (BIT.test(unclear) ? entryFaults.forceOrFrequency : entryFaults.strayCell)(unclear) }];

  const words = having('word');
  const outcomes = words.flatMap((at, turn): Outcome[] => {
    if (!cells[at]) return [];
    const own = (role: ColumnRole): number[] => having(role).filter((_, place) => words.length === 1 || place === turn);
    const answers = own('force').map((column) => cells[column] ?? '');
    const stray = answers.find((answer) => !YES.test(answer) && !NO.test(answer));
    if (stray) return [{ fault: entryFaults.strayCell(stray) }];
    const tagged = [...own('tag'), ...own('unclear')];
    const parts = cells.filter((cell, column) => tagged.includes(column) || (column > at && isNumber(cell)));
    const force = answers.some((answer) => YES.test(answer));
    return [entryOf({ word: cells[at], tag: columns[at].tag, force }, parts, model)];
  });
  // A row may hold only its number.
  return outcomes.length > 0 || cells.every((cell) => !cell || isNumber(cell))
    ? outcomes
    : [{ fault: entryFaults.noWord() }];
}

/** A word and its parts between spaces, less any pinyin. The word may hold spaces too, but not after Chinese. */
export function entryInLine(line: string, tag: string | undefined, model: TagSet): Outcome {
  const all = line.split(' ');
  const chinese = all.findIndex(hasHan);
  const parts = chinese > 0 && isPinyinOf(all[chinese], all.slice(0, chinese).join(' ')) ? all.slice(chinese) : all;
  const endsWord = (part: string, at: number): boolean =>
    at > 0 && (/\p{Script=Han}$/u.test(parts[at - 1]) || /^(\d+|[a-z]+)$/.test(part) || model.tags.includes(part));
  const length = parts.some(endsWord) ? parts.findIndex(endsWord) : parts.length;
  const word = parts.slice(0, length).join(' ');
  const rest = withoutPinyin(parts.slice(length), word, model);
  if (rest.some((part) => hasHan(part) && !FORCE.test(part) && !isTagName(part)))
    return { fault: entryFaults.notOneWord(line) };
  // To jieba, though not to an input method, 0 says that this is no word.
  if (rest[0] === '0' && length + rest.length === all.length) return { fault: entryFaults.neverAWord(word) };
  return entryOf({ word, tag, force: false }, rest, model);
}

function withoutPinyin(parts: string[], word: string, model: TagSet): string[] {
  const syllables = parts.filter((part) => !isNumber(part));
  if (syllables.every((part) => tagMeant(part, model.tags) !== undefined)) return parts;
  if (isPinyinOf(word, syllables.join(' ')) && !model.tags.includes(syllables.at(-1) ?? ''))
    return parts.filter(isNumber);
  return parts.filter((part) => model.tags.includes(part) || !isPinyinOf(word, part));
}

/** `parts` are any of a frequency, a tag and `force`; or HanLP's tags, each with its frequency, of which the commonest wins. */
function entryOf(entry: DictionaryEntry, all: string[], model: TagSet): Outcome {
  const parts = all.filter(Boolean);
  const frequencyOf = (part = ''): number => parseFloat(part.normalize('NFKC').replaceAll(',', ''));
  const tags = parts.flatMap((tag, at) =>
    isNumber(tag) || (isAnswer(tag) && !model.tags.includes(tag)) ? [] : [{ tag, count: frequencyOf(parts[at + 1]) }],
  );
  if (tags.length > 1 && tags.some(({ count }) => Number.isNaN(count)))
    return { fault: entryFaults.strayCell(tags[1].tag) };
  const force = entry.force || parts.some((part) => isAnswer(part) && YES.test(part));
  const remarked = tags.length === 0 ? WITH_REMARK.exec(entry.word) : null;
  const isTagged = remarked !== null && tagMeant(remarked[2], model.tags) !== undefined;
  if (remarked && !isTagged && !force) return { fault: entryFaults.notOneWord(entry.word) };
  const [word, given] = isTagged ? remarked.slice(1) : [entry.word, tags.sort((a, b) => b.count - a.count).at(0)?.tag];
  const outcome = checkEntry({ word, tag: given ?? entry.tag, force }, model);
  const number = parts.find(isNumber);
  return outcome.entry && number ? { entry: outcome.entry, frequency: frequencyOf(number) } : outcome;
}
