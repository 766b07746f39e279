// What the model, the user and adaption know of names.
import { peopleProblems } from '../../engine/errors/people.ts';
import { tagSetOf } from '../../engine/packs/manifest.ts';
import type { Knowledge } from '../../engine/people/cast.ts';
import { tagsOfClass } from '../../engine/people/usage.ts';
import { kindOfTag, type NameKind } from '../../engine/text/name-kinds.ts';
import { simplified } from '../../engine/text/script.ts';
import type { TagSet } from '../../engine/text/tag-set.ts';
import type { TaggedWord, UserWords } from '../../engine/text/tokens.ts';
import { selectNameRoles } from '../../store/name-roles.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { ModelInfo } from '../models/models.ts';

/** A domain type's tag set, unless it has no tag for names. */
export function tagSetForNames(model: ModelInfo, domain?: string): TagSet {
  const tagSet = tagSetOf(model, domain);
  if (tagsOfClass(tagSet, 'PROPN').length === 0) throw peopleProblems.noTagForNames(model.name);
  return tagSet;
}

/** A dictionary's tag for a kind of name outranks a stored role: mending a name writes both, so the tag is no older. */
export function knowledgeOf(
  workspace: Workspace,
  learned: (TaggedWord & { kind?: NameKind })[],
  { dictionary, rejected }: Required<UserWords>,
): Knowledge {
  const said = new Map(selectNameRoles(workspace.reader));
  for (const { word, tag } of dictionary) {
    const kind = kindOfTag(tag);
    if (kind) said.set(simplified(word), kind);
  }
  const kinds = new Map(learned.flatMap(({ word, tag, kind }) => (kind ? [[simplified(word), { tag, kind }]] : [])));
  for (const word of rejected) kinds.delete(simplified(word));
  return { said, learned: kinds };
}
