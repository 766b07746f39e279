// A model that the user trained keeps its corpus, which may be licensed. This is the same model for passing on.
import { sha256 } from '../../engine/checksum.ts';
import { modelCard } from '../../engine/packs/card.ts';
import { CARD_FILE, MANIFEST_FILE, manifestText, type Pack } from '../../engine/packs/pack.ts';
import { PARTS } from '../../engine/packs/parts.ts';
import { exampleOf } from '../../engine/training/examples.ts';
import { replayOf } from '../../engine/training/replay.ts';

/** The files that take the place of the pack's own: adaption then replays statistics of the corpus, not sentences. */
export function withoutCorpus(pack: Pack): Record<string, Uint8Array> {
  const replay = pack.read('replay');
  if (replay.kind !== 'corpus') return {};
  const { tags, training, files } = pack.manifest;
  const statistics = PARTS.replay.encode(replayOf('statistics', replay.sentences.map(exampleOf), tags.length));
  const manifest = {
    ...pack.manifest,
    training: { ...training, holdsCorpus: false },
    files: { ...files, [PARTS.replay.file]: sha256(statistics) },
  };
  return {
    [PARTS.replay.file]: statistics,
    [CARD_FILE]: Buffer.from(modelCard(manifest)),
    [MANIFEST_FILE]: Buffer.from(manifestText(manifest)),
  };
}
