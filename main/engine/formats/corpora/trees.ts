// The Chinese Treebank's brackets, (IP (NN 渡船) (VV 开)), on one line or several. The leaves are the words.
import { corpusProblems } from '../../errors/corpora.ts';
import { hasHan, shareOf } from '../read/cells.ts';
import { type CorpusReader, MARKUP_LINE, type ReadWord } from './reader.ts';

const LEAF = /\(\s*([A-Za-z-][^\s()]*)\s+([^\s()]+|[()])\s*\)/;
/** A leaf, a bracket with any label, or text that is neither. */
const PIECES = new RegExp(String.raw`${LEAF.source}|\(\s*[\w=+-]*|\)|[^\s()]+`, 'g');
const BRACKETS = new Map(Object.entries({ '-LRB-': '(', '-RRB-': ')', '-LSB-': '[', '-RSB-': ']' }));

export const treeReader: CorpusReader = {
  recognises({ sample }) {
    const chinese = [...sample.join(' ').matchAll(PIECES)].filter(([piece]) => hasHan(piece));
    // A sentence may open with a bracket too, but has its words outside.
    return shareOf(sample, (line) => /^[()]/.test(line)) > 0.5 && shareOf(chinese, ([, tag]) => Boolean(tag)) > 0.5;
  },
  read({ lines, name }) {
    const sentences: ReadWord[][] = [];
    let [depth, rootLine] = [0, 0];
    for (const [index, text] of lines.entries()) {
      const line = index + 1;
      if (MARKUP_LINE.test(text.trim())) continue;
      for (const [piece, tag, word] of text.matchAll(PIECES)) {
        if (depth === 0 && rootLine !== line) {
          sentences.push([]);
          rootLine = line;
        }
        if (!tag) depth += piece.startsWith('(') ? 1 : -1;
        if (depth < 0 || !/^[()]/.test(piece)) throw corpusProblems.corpusBadTree(`${name}:${line}`);
        // An empty category, such as *pro*, is no word. NR-SHORT is an NR.
        if (tag && tag !== '-NONE-')
          sentences[sentences.length - 1].push({ word: BRACKETS.get(word) ?? word, tag: tag.split(/\b-\b/)[0], line });
      }
    }
    if (depth > 0) throw corpusProblems.corpusBadTree(`${name}:${rootLine}`);
    return sentences;
  },
};
