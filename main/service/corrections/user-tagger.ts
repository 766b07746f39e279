// A model under the user's words as they are now. Later changes don't reach it, so its record stays true.
import type { UserWords } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { ModelRecord } from '../export/method.ts';
import { type ModelChoice, openTagger, type OpenTagger } from '../models/models.ts';
import type { DictionaryFile } from './dictionary-files.ts';
import { userWordsOf } from './dictionary.ts';

/** A `file` takes the place of the workspace's dictionary. */
export async function openUserTagger(
  workspace: Workspace,
  choice: Omit<ModelChoice, keyof UserWords>,
  file?: DictionaryFile,
): Promise<OpenTagger & Pick<ModelRecord, 'userWords'>> {
  const userWords = userWordsOf(workspace, file?.entries);
  const tagger = await openTagger(workspace, { ...choice, ...userWords });
  return { ...tagger, userWords: { ...userWords, file: file?.name } };
}
