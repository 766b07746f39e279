// Named groups of words, each of which counts as one word.
import type { Checked } from '../../contract/requests.ts';
import { splitList } from '../../engine/counting/terms.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { simplified } from '../../engine/text/script.ts';
import { selectGroups, upsertGroup } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';

export function saveGroup(workspace: Workspace, { id, name, list }: Checked<'saveGroup'>): void {
  const words = splitList(list).map((typed) => typed.replace(/\\(.)/gsu, '$1'));
  if (/[{}]/.test(name) || words.length === 0) throw countProblems.groupIncomplete();
  workspace.write((db) => {
    for (const other of selectGroups(db).filter((each) => each.id !== id)) {
      if (other.name === name) throw countProblems.nameInUse(name);
      const taken = new Set(other.words.map(simplified));
      const shared = words.find((word) => taken.has(simplified(word)));
      if (shared) throw countProblems.wordInOtherGroup(shared, other.name);
    }
    upsertGroup(db, id, { name, words });
  });
}
