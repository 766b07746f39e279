// A workspace with the tiny model and a book, and a person at its Check screen.
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { bookSentences } from '../../main/service/books/books.ts';
import { checkingHandlers } from '../../main/service/checking/handlers.ts';
import { applyCorrection } from '../../main/service/corrections/corrections.ts';
import { Taggers } from '../../main/service/models/taggers.ts';
import { addText } from './counting.ts';
import { scratchFolder } from './texts.ts';
import { TEXTS } from './tiny-model.ts';

export const TINY = { model: 'tiny', domain: 'S' };

/** Each of its sentences is there once. */
export const LINES = ['阿苇', '小满'].flatMap((name) => TEXTS.map((text) => `${name}知道，${text}`));

/** Corrects these words wherever a sentence has them. */
export function correct({ workspace, bookId }, ...words) {
  let end = 0;
  const correctedWords = words.map(([word, tag]) => ({ start: end, end: (end += word.length), tag }));
  const text = words.map(([word]) => word).join('');
  const sites = [...bookSentences(workspace, bookId)]
    .filter((sentence) => sentence.text.includes(text))
    .map((sentence) => ({ sentence: sentence.start, start: sentence.text.indexOf(text) }));
  applyCorrection(workspace, bookId, { text, correctedWords }, sites);
}

export async function checker(workspace, text = LINES.join('\n')) {
  const taggers = new Taggers(workspace, 1);
  onTestFinished(() => taggers.close());
  const handles = { sourcePath: (path) => path, destinationPath: (path) => path };
  const call = async (name, request = {}) => checkingHandlers[name](request, { workspace, taggers, handles });
  const bookId = text ? await addText(workspace, '渡口', text) : undefined;
  const sample = async () => (await call('samples')).at(-1);
  const read = ({ bookId, start }) => call('sentenceToCheck', { ...TINY, bookId, sentence: start });

  return {
    workspace,
    bookId,
    call,
    sample,
    read,
    draw: (size, seed = 1) => call('drawSample', { text: { bookId }, size, seed }),
    figures: async (more = {}) => call('sampleFigures', { ...TINY, id: (await sample()).id, ...more }),
    /** Accepts each sentence as it reads, or with this tag on its last word, and these on those words. */
    async check(sentences, lastTag?, tags = {}) {
      for (const sentence of sentences) {
        const words = (await read(sentence)).tokens.map(({ start, end, word, tag }) => ({
          start,
          end,
          tag: tags[word] ?? tag,
        }));
        if (lastTag) words.at(-1).tag = lastTag;
        await call('checkSentence', { ...TINY, bookId: sentence.bookId, sentence: sentence.start, words });
      }
    },
    async send(name, request) {
      const destination = join(scratchFolder(), '寄 出.jianjin-work');
      await call(name, { ...request, destination });
      return destination;
    },
    async merge(handle, theirs = []) {
      const preview = await call('previewMerge', { handle });
      await call('merge', { handle, basis: preview.basis, theirs });
      return preview;
    },
  };
}
