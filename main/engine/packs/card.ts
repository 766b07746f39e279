import type { Manifest } from './manifest.ts';

/** What someone who is handed the model should know of it, as Markdown. */
export function modelCard({ architecture, tags, training, adaption, terms, seed }: Manifest): string {
  const { dev } = training;
  const corpora = training.corpora.map(({ name, words }) => `${name} (${words} words)`);
  const facts = [
    `Encoder: ${architecture.layers} layers × ${architecture.hidden}`,
    `Tags: ${tags.join(' ') || 'none'}`,
    `Trained on: ${corpora.join(', ')}`,
    `F1 on ${dev.name} before any adaption: segmentation ${dev.cws.f1}${dev.pos ? `, with tags ${dev.pos.f1}` : ''}`,
    adaption && `Adapted from ${adaption.base} by the ${adaption.method} method`,
    adaption && `Adapted to: ${adaption.books.map(({ name }) => name).join(', ')}`,
    training.embeddings && `Character embeddings started from the BERT with SHA-256 ${training.embeddings}`,
    training.holdsCorpus && 'It holds the sentences of its corpus, so share it only if you may share them',
    `Seed: ${seed}; the other settings are in recipe.json`,
    terms && `Terms: ${terms}`,
  ];
  return `# A Jianjin model\n\n${facts.flatMap((fact) => (fact ? `- ${fact}\n` : [])).join('')}`;
}
