import { type Manifest, TAUGHT } from './manifest.ts';
import { variantOf } from './variant.ts';

/** What someone who is handed the model should know of it, as Markdown. */
export function modelCard(manifest: Manifest): string {
  const { architecture, encoder, tags, training, adaption, terms, seed } = manifest;
  const { dev, encoder: taken, raw } = training;
  const variant = variantOf(manifest).join(', ');
  const taught = adaption?.taught;
  const [corpora, distilled, checked] = [training.corpora, training.distilled, taught?.corpora ?? []].map((files) =>
    files.map(({ name, words }) => `${name} (${words} words)`).join(', '),
  );
  const facts = [
    `Encoder: ${architecture.layers > 0 ? `${architecture.layers} layers` : 'character embeddings'} × ${architecture.hidden}`,
    taken &&
      !encoder &&
      `It came from ${taken.name} (SHA-256 ${taken.checksum}), and was ${taken.fineTuned ? 'fine-tuned' : 'frozen'}`,
    encoder && `The encoder is not in the pack: it is ${encoder.id ?? 'a BERT'}, with the checksums in manifest.json`,
    variant && `A variant of the usual network or method: ${variant}`,
    `Tags: ${tags.join(' ') || 'none'}`,
    `Trained on: ${corpora}`,
    distilled && `And on model-labelled text: ${distilled}`,
    raw && `Language models pre-trained on: ${raw.map(({ name }) => name).join(', ')}`,
    training.parameters && `Parameters trained on the corpora: ${training.parameters}`,
    training.from && `Started from the model ${training.from.name}`,
    `F1 on ${dev.name} before any adaption: segmentation ${dev.cws.f1}${dev.pos ? `, with tags ${dev.pos.f1}` : ''}`,
    adaption && `Adapted from ${adaption.base} by the ${adaption.method} method`,
    adaption?.subdomains.length === 0 && 'It has the words discovered in the text, and had no iteration',
    adaption && `Adapted to: ${adaption.books.map(({ name }) => name).join(', ')}`,
    adaption &&
      `Given ${adaption.guidance.entries} dictionary entries, ${adaption.guidance.rejected} rejected words and ${adaption.guidance.correctedSentences} corrected sentences`,
    taught && `The domain type “${TAUGHT}” was taught with: ${checked}`,
    taught && `Its tags: ${taught.tags.join(' ') || 'none'}`,
    adaption?.parameters && `Parameters trained in adaption: ${adaption.parameters}`,
    training.embeddings && `Character embeddings started from the BERT with SHA-256 ${training.embeddings}`,
    training.holdsCorpus && 'It holds the sentences of its corpus, so share it only if you may share them',
    `Seed: ${seed}; the other settings are in recipe.json`,
    terms && `Terms: ${terms}`,
  ];
  return `# A Jianjin model\n\n${facts.flatMap((fact) => (fact ? `- ${fact}\n` : [])).join('')}`;
}
