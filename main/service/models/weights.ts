// What needs a model's weights, and so TensorFlow.js.
import { domainEmbedding } from '../../engine/network/mixed-parameters.ts';
import { domainTypes } from '../../engine/packs/manifest.ts';
import { modelOf } from '../../engine/packs/model.ts';
import type { Pack } from '../../engine/packs/pack.ts';
import type { Model } from '../../engine/tagging/tagger.ts';
import type { Workspace } from '../../store/workspace.ts';
import { encoderFolder } from './encoders/encoders.ts';
import { openPack } from './models.ts';

interface DomainDescription {
  type: string;
  sentences: number;
  /** Empty for a base model, for one adapted as a vanilla network, and for the taught type, which has its own weights. */
  embedding: number[];
}

/** A pack's model for one domain type, with its encoder from the workspace if it doesn't hold one. */
export function loadModel(workspace: Workspace, pack: Pack, domain = 0): Model {
  const { encoder } = pack.manifest;
  return modelOf(pack, domain, encoder && encoderFolder(workspace, pack.name, encoder));
}

export function describeDomains(workspace: Workspace, name: string): DomainDescription[] {
  const pack = openPack(workspace, name);
  const { training, adaption } = pack.manifest;
  const weights = adaption && pack.read('weights');
  const sizeOf = (corpora: { sentences: number }[]): number => corpora.reduce((sum, each) => sum + each.sentences, 0);
  const sizes = [sizeOf(training.corpora), ...(adaption?.subdomains ?? []), sizeOf(adaption?.taught?.corpora ?? [])];
  return domainTypes(pack.manifest).map((type, index) => ({
    type,
    sentences: sizes[index],
    embedding: weights ? [...domainEmbedding(weights, index)] : [],
  }));
}
