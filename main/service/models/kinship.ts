// What an adapted model has in common with the one that it started from.
import { tagSetOf } from '../../engine/packs/manifest.ts';
import type { Workspace } from '../../store/workspace.ts';
import { listModels, type ModelInfo } from './models.ts';

/** Its base's name, if that is here: an imported model may have come without it. */
export function baseOf(workspace: Workspace, { adaption }: ModelInfo): string | undefined {
  return adaption && listModels(workspace).models.find(({ checksum }) => checksum === adaption.baseChecksum)?.name;
}

/** Whether a domain type's tags can be set against the base's. A taught one may have a set of its own. */
export function keepsBaseTags(model: ModelInfo, domain: string): boolean {
  return tagSetOf(model, domain).tags.every((tag) => model.tags.includes(tag));
}
