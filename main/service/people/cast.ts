// A Library book's cast, from its index. Words count as they are written, and a group counts as one name.
import type { Checked } from '../../contract/calls/index.ts';
import type { CastEntry, CastList } from '../../contract/people.ts';
import { termFor, termForGroup } from '../../engine/counting/terms.ts';
import { suggestAliases } from '../../engine/people/aliases.ts';
import { byCount, Cast, kindOf } from '../../engine/people/cast.ts';
import { isDismissedAlias } from '../../store/dismissed-aliases.ts';
import { selectNameRoles } from '../../store/name-roles.ts';
import { selectGroups } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';
import { matching, userWordsOf } from '../corrections/dictionary.ts';
import { currentRevision } from '../corrections/revisions.ts';
import type { CountedCorpus } from '../counts/corpus.ts';
import { typesIn } from '../counts/frequencies.ts';
import { findModel, learnedWords } from '../models/models.ts';
import { knowledgeOf, tagSetForNames } from './knowledge.ts';
import { corpusOf, mentionsIn, pairsIn, type Reading } from './usage.ts';

interface Drawn {
  cast: Cast;
  learned: Set<string>;
  aliases: [string, string][];
  inTwoWords: CastList['inTwoWords'];
}

/** Of the names in two words: how many are shown, and how often one must occur. */
const IN_TWO_WORDS = { shown: 8, count: 5 };

/** Kept for the next page, the next merge and the network. */
const lastDrawn = new WeakMap<Workspace, Drawn & { key: string }>();

export function listCast(workspace: Workspace, { kind, search, offset, limit, ...reading }: Checked<'cast'>): CastList {
  const { entries, inTwoWords } = castOf(workspace, reading);
  const sizes = { person: 0, place: 0, organisation: 0, thing: 0, none: 0 };
  for (const { role } of entries) sizes[kindOf(role) ?? 'none']++;
  const isSought = matching(search);
  const found = entries.filter((entry) =>
    search.trim() ? [entry, ...entry.members].some(isSought) : (kindOf(entry.role) ?? 'none') === kind,
  );
  return { sizes, total: found.length, rows: found.slice(offset, offset + limit), inTwoWords };
}

/** The commonest first. */
export function castOf(workspace: Workspace, reading: Reading): Pick<Drawn, 'inTwoWords'> & { entries: CastEntry[] } {
  const corpus = corpusOf(workspace, reading);
  const { cast, learned, aliases, inTwoWords } = draw(workspace, corpus, reading);
  const entries = entriesOf(workspace, cast, corpus).sort(byCount);
  for (const entry of entries) entry.isLearned = !entry.groupId && learned.has(entry.word);
  const entryOf = new Map(entries.flatMap((entry) => entry.members.map(({ word }) => [word, entry])));
  const isDismissed = isDismissedAlias(workspace.reader);
  for (const pair of aliases) {
    const [entry, other] = pair.map((word) => entryOf.get(word));
    if (!entry || !other || entry === other || entry.aliases.some(({ word }) => word === other.word)) continue;
    if (isDismissed(pair[0], pair[1]) || isDismissed(entry.word, other.word)) continue;
    entry.aliases.push({ word: other.word, count: other.count, groupId: other.groupId });
  }
  return { entries, inTwoWords };
}

/** A corpus has only current indexes, and at one revision a current index never changes. */
function draw(workspace: Workspace, corpus: CountedCorpus, { model, domain }: Reading): Drawn {
  const spans = corpus.stretches.map(({ index, start, end }) => [index, start, end]);
  const info = findModel(workspace, model);
  const key = JSON.stringify([info.checksum, currentRevision(workspace), spans, selectNameRoles(workspace.reader)]);
  const last = lastDrawn.get(workspace);
  if (last?.key === key) return last;
  const tagSet = tagSetForNames(info, domain);
  const words = learnedWords(workspace, model, domain).filter(({ trusted }) => trusted);
  const knowledge = knowledgeOf(workspace, words, userWordsOf(workspace));
  const cast = new Cast({ types: typesIn(corpus), pairs: pairsIn(corpus, tagSet) }, tagSet, knowledge);
  const mentionsOf = mentionsIn(
    corpus,
    cast.names.map(({ word }) => word),
  );
  const inTwoWords = cast
    .namesInTwoWords()
    .filter(({ count }, rank) => rank < IN_TWO_WORDS.shown && count >= IN_TWO_WORDS.count)
    .map((name) => ({ ...name, search: name.words.map(termFor).join(' ') }));
  const learned = new Set(words.map(({ word }) => word));
  const drawn = { key, cast, learned, aliases: suggestAliases(cast, mentionsOf), inTwoWords };
  lastDrawn.set(workspace, drawn);
  return drawn;
}

function entriesOf(workspace: Workspace, cast: Cast, { vocabulary }: CountedCorpus): CastEntry[] {
  const ungrouped = new Map(cast.names.map((name) => [name.word, name]));
  const ids = new Map(selectGroups(workspace.reader).map(({ id, name }) => [name, id]));
  const grouped = vocabulary.groups.flatMap(({ name, words }): CastEntry[] => {
    const members = [...new Set(words)]
      .flatMap((word) => ungrouped.get(word) ?? cast.describe(word) ?? [])
      .map((member) => ({ role: undefined, ...member, search: termFor(member.word) }))
      .sort(byCount);
    const role = members.find((member) => member.role && member.role !== 'none')?.role;
    if (!role) return [];
    for (const word of words) ungrouped.delete(word);
    const count = members.reduce((sum, member) => sum + member.count, 0);
    return [{ word: name, role, count, search: termForGroup(name), groupId: ids.get(name), members, aliases: [] }];
  });
  const single = Array.from(ungrouped.values(), ({ word, role, count, tags }): CastEntry => {
    const search = termFor(word);
    return { word, role, count, search, members: [{ word, role, count, search, tags }], aliases: [] };
  });
  return [...grouped, ...single];
}
