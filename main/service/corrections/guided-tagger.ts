// A model under the user's guidance as it is now. Later changes don't reach it, so its record stays true.
import type { Guidance } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { ModelRecord } from '../export/method.ts';
import { type ModelChoice, openTagger, type OpenTagger } from '../models/models.ts';
import type { DictionaryFile } from './dictionary-files.ts';
import { guidanceOf } from './dictionary.ts';

/** A `file` takes the place of the workspace's dictionary. */
export async function openGuidedTagger(
  workspace: Workspace,
  choice: Omit<ModelChoice, keyof Guidance>,
  file?: DictionaryFile,
): Promise<OpenTagger & Pick<ModelRecord, 'guidance'>> {
  const guidance = guidanceOf(workspace, file?.entries);
  const tagger = await openTagger(workspace, { ...choice, ...guidance });
  return { ...tagger, guidance: { ...guidance, file: file?.name } };
}
