import { sha256 } from '../../engine/checksum.ts';
import { selectChapters, selectExclusions } from '../../store/books-outline.ts';
import { selectNameRoles } from '../../store/name-roles.ts';
import { selectSubcorpora } from '../../store/subcorpora.ts';
import { selectGroups } from '../../store/word-groups.ts';
import { selectIndexes } from '../../store/word-index.ts';
import type { Workspace } from '../../store/workspace.ts';
import { listBooks } from '../books/books.ts';
import { currentRevision } from '../corrections/revisions.ts';
import type { ModelInfo } from '../models/models.ts';

/** A digest of all that the answer to a question depends on. While it stays the same, so does every count. */
export function countsStamp(workspace: Workspace, models: Pick<ModelInfo, 'name' | 'checksum'>[]): string {
  const db = workspace.reader;
  const sources = workspace.read(() => [
    models.map(({ name, checksum }) => [name, checksum]),
    listBooks(workspace).map(({ id, name }) => [id, name, selectChapters(db, id), selectExclusions(db, id)]),
    currentRevision(workspace),
    selectIndexes(db),
    selectSubcorpora(db),
    selectGroups(db),
    selectNameRoles(db),
  ]);
  return sha256(Buffer.from(JSON.stringify(sources)));
}
