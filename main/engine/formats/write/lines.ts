// The formats of one sentence a line.
import { unspaced, type Document } from '../document.ts';

export type Separator = '_' | '/';

export async function* writeTagged({ sentences }: Document, separator: Separator): AsyncGenerator<string> {
  for await (const { words } of sentences)
    yield `${words.map(({ word, tag }) => unspaced(word) + (tag && separator + tag)).join(' ')}\n`;
}

export async function* writePlain({ sentences }: Document): AsyncGenerator<string> {
  for await (const { words } of sentences) yield `${words.map(({ word }) => unspaced(word)).join(' ')}\n`;
}

export async function* writeJsonl({ sentences }: Document): AsyncGenerator<string> {
  for await (const { text, words } of sentences) {
    const tokens = words.map(({ word, tag, start, end, confidence }) => ({ word, tag, start, end, confidence }));
    yield `${JSON.stringify({ text, tokens })}\n`;
  }
}
