// An element for each word, as in TEI and the Lancaster Corpus: <w pos="n">, and <pc> or <c> for punctuation.
import { Parser } from 'htmlparser2';
import { type CorpusReader, firstLine, type ReadWord, runningText, wordsIn } from './reader.ts';

const WORD_ELEMENTS = ['w', 'pc', 'c'];
const SENTENCE_ELEMENTS = ['s', 'p', 'head', 'l', 'u'];

export const xmlReader: CorpusReader = {
  recognises: (file) => firstLine(file).startsWith('<') && file.lines.some((line) => /<w[ >].*<\/w>/.test(line)),
  read({ lines, name }) {
    const sentences: ReadWord[][] = [[]];
    let open: { element: string; tag: string; text: string } | undefined;
    let line = 0;
    const handlers = {
      onopentag(element: string, { pos, msd, type }: Record<string, string>): void {
        if (WORD_ELEMENTS.includes(element)) open ??= { element, tag: pos ?? msd ?? type ?? '', text: '' };
      },
      ontext(text: string): void {
        if (open) open.text += text;
      },
      onclosetag(element: string): void {
        if (SENTENCE_ELEMENTS.includes(element)) sentences.push([]);
        if (element !== open?.element) return;
        sentences[sentences.length - 1].push(...wordsIn(open.text, open.tag, line));
        open = undefined;
      },
    };
    const parser = new Parser(handlers, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true });
    while (line < lines.length) parser.write(`${lines[line++]}\n`);
    parser.end();
    return sentences.length > 1 ? sentences : runningText(sentences[0], name);
  },
};
