// What the user says of names. It holds for every book, like the dictionary and the groups that it is written to.
import type { Checked } from '../../contract/calls/index.ts';
import { freeName } from '../../contract/names.ts';
import { spellingOf } from '../../engine/counting/spelling.ts';
import { termFor, termForGroup, type WordGroup } from '../../engine/counting/terms.ts';
import { correctionProblems } from '../../engine/errors/corrections.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { checkEntry } from '../../engine/formats/dictionaries/entries.ts';
import { tidy } from '../../engine/formats/read/cells.ts';
import type { NameRole } from '../../engine/people/cast.ts';
import { tagsOfClass } from '../../engine/people/usage.ts';
import { kindOfTag, TAG_OF_KIND } from '../../engine/text/name-kinds.ts';
import { simplified } from '../../engine/text/script.ts';
import type { TagSet } from '../../engine/text/tag-set.ts';
import { insertEntries, selectSpeltEntries } from '../../store/dictionary.ts';
import { insertDismissedAlias } from '../../store/dismissed-aliases.ts';
import { upsertNameRole } from '../../store/name-roles.ts';
import { deleteGroup, selectGroups, upsertGroup } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';
import { act } from '../history/history.ts';
import { findTagSet } from '../models/models.ts';

/** Each word gets the role, and an entry in the dictionary, so that the Reader, counts and exports tag it to match. */
export function mendNames(workspace: Workspace, { names, role, ...choice }: Checked<'mendNames'>): void {
  const model = findTagSet(workspace, choice);
  const entries = names.map(({ word, tags }) => {
    const { entry, fault } = checkEntry({ word: tidy(word), tag: tagFor(role, tags, model), force: false }, model);
    if (!entry) throw correctionProblems.entryInvalid(fault);
    return { entry, tags };
  });
  act(workspace, { kind: 'mendName', subject: entries[0].entry.word }, (db) => {
    const listed = selectSpeltEntries(
      db,
      entries.flatMap(({ entry: { word } }) => [word, simplified(word)]),
    );
    const asNames = new Set(listed.flatMap(([, { word, tag }]) => (kindOfTag(tag) ? simplified(word) : [])));
    const properTags = tagsOfClass(model, 'PROPN');
    for (const { entry, tags } of entries) {
      upsertNameRole(db, entry.word, role);
      // An entry favours its word, so a word that is no name gets one only to be rid of a name's tag.
      const isTaggedAsName = asNames.has(simplified(entry.word)) || tags.some((tag) => properTags.includes(tag));
      if (role !== 'none' || isTaggedAsName) insertEntries(db, [entry]);
    }
  });
}

/** `tags` are the word's own, the commonest first. */
function tagFor(role: NameRole, tags: string[], tagSet: TagSet): string | undefined {
  const [properTags, [noun]] = [tagsOfClass(tagSet, 'PROPN'), tagsOfClass(tagSet, 'NOUN')];
  if (role === 'title') return noun;
  if (role === 'none') return tags.find((tag) => !properTags.includes(tag)) ?? noun;
  return properTags.includes(TAG_OF_KIND[role]) ? TAG_OF_KIND[role] : properTags.at(0);
}

/** The first of their groups takes in the others, and any that has one of the words. Failing one, a new group does. */
export function mergeNames(workspace: Workspace, { entries }: Checked<'mergeNames'>): void {
  const loose = entries.flatMap(({ word, groupId }) => (groupId ? [] : termFor(word)));
  const spellings = new Set(loose.map(spellingOf));
  act(workspace, { kind: 'mergeNames', subject: entries.map(({ word }) => word).join('、') }, (db) => {
    const all = selectGroups(db);
    const named = entries.flatMap(({ word, groupId }) => {
      const group = all.find(({ id }) => id === groupId);
      if (groupId && !group) throw countProblems.groupUnknown(termForGroup(word));
      return group ?? [];
    });
    const groups = [
      ...new Set([...named, ...all.filter(({ words }) => words.some((word) => spellings.has(spellingOf(word))))]),
    ];
    const words = [...new Set([...groups.flatMap((group) => group.words), ...loose])];
    for (const { id } of groups.slice(1)) deleteGroup(db, id);
    upsertGroup(db, groups.at(0)?.id, { name: groups.at(0)?.name ?? nameForGroup(entries[0].word, all), words });
  });
}

export function dismissAlias(workspace: Workspace, { word, alias }: Checked<'dismissAlias'>): void {
  act(workspace, { kind: 'dismissAlias', subject: `${word}、${alias}` }, (db) => insertDismissedAlias(db, word, alias));
}

function nameForGroup(word: string, groups: WordGroup[]): string {
  const taken = groups.map(({ name }) => name);
  return taken.includes(word) || /[{}]/.test(word) ? freeName(word, taken) : word;
}
