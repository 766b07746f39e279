import { sha256 } from '../../engine/checksum.ts';
import { selectDismissedAliases } from '../../store/dismissed-aliases.ts';
import { selectNameRoles } from '../../store/name-roles.ts';
import { selectStamp } from '../../store/stamps.ts';
import { selectSubcorpora } from '../../store/subcorpora.ts';
import { selectGroups } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';
import { currentRevision } from '../corrections/revisions.ts';
import type { ModelInfo } from '../models/models.ts';

/** A digest of all that the answer to a question depends on. While it stays the same, so does every count. */
export function countsStamp(workspace: Workspace, models: Pick<ModelInfo, 'name' | 'checksum'>[]): string {
  const db = workspace.reader;
  const sources = workspace.read(() => [
    models.map(({ name, checksum }) => [name, checksum]),
    selectStamp(db, 'books'),
    selectStamp(db, 'outlines'),
    currentRevision(workspace),
    selectStamp(db, 'indexes'),
    selectSubcorpora(db),
    selectGroups(db),
    selectNameRoles(db),
    selectDismissedAliases(db),
  ]);
  return sha256(Buffer.from(JSON.stringify(sources)));
}
