// Which sentences must be left out of a model's figures.
import { TAUGHT } from '../../engine/packs/manifest.ts';
import { sentenceChecksums } from '../../engine/packs/studied.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type ModelChoice, openPack } from './models.ts';

/** Returns a test of whether a text holds a sentence that this model and domain type learned from the user. */
export function learnedFrom(
  workspace: Workspace,
  { model, domain = TAUGHT }: Pick<ModelChoice, 'model' | 'domain'>,
): (text: string) => boolean {
  const pack = openPack(workspace, model);
  if (!pack.has('studied')) return () => false;
  const { corrected, checked } = pack.read('studied');
  const studied = new Set(domain === TAUGHT ? [...corrected, ...checked] : corrected);
  return (text) => sentenceChecksums(text).some((checksum) => studied.has(checksum));
}
