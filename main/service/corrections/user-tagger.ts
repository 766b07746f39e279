// A model under the user's words as they are now. Later changes don't reach it, so its record stays true.
import type { UserWords } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { ModelRecord } from '../export/method.ts';
import { type ModelChoice, openTagger, type OpenTagger, pinnedName } from '../models/models.ts';
import type { DictionaryFile } from './dictionary-files.ts';
import { userWordsOf } from './dictionary.ts';

type TaggerWithWords = OpenTagger & Pick<ModelRecord, 'userWords'>;

interface UserTagger extends TaggerWithWords {
  /** For a book of the Library. Where `auto` has taken a GPU, it is one that reads as the Reader and the counts do. */
  forLibrary(): Promise<TaggerWithWords>;
}

/** A `file` takes the place of the workspace's dictionary. */
export async function openUserTagger(
  workspace: Workspace,
  choice: Omit<ModelChoice, keyof UserWords>,
  file?: DictionaryFile,
): Promise<UserTagger> {
  const userWords = userWordsOf(workspace, file?.entries);
  const open = async (changes: ModelChoice = {}): Promise<TaggerWithWords> => ({
    ...(await openTagger(workspace, { ...choice, ...userWords, ...changes })),
    userWords: { ...userWords, file: file?.name },
  });
  const tagger = await open();
  const isAuto = typeof choice.device === 'object' && !choice.precision;
  let onCpu: TaggerWithWords | undefined;
  return {
    ...tagger,
    async forLibrary() {
      if (!isAuto || (await tagger.computation()).precision === 'int8') return tagger;
      return (onCpu ??= await open({ model: pinnedName(tagger.model.name, tagger.model.checksum), device: 'cpu' }));
    },
    async close() {
      await tagger.close();
      await onCpu?.close();
    },
  };
}
