// One word a line, for Sketch Engine, which wants <doc>, and the Corpus Workbench, whose CQPweb wants <text id>.
import { uposOf } from '../../text/upos.ts';
import { unspaced, type Document, type TaggedSentence } from '../document.ts';
import { provenanceAttributes } from '../provenance.ts';
import { escapeText, openTag } from './xml.ts';

export async function* writeVertical(document: Document): AsyncGenerator<string> {
  const { id, name, details, provenance, sentences } = document;
  const attributes = { id, title: name, ...details, ...Object.fromEntries(provenanceAttributes(provenance)) };
  yield `${openTag('doc', attributes)}\n${openTag('text', { id })}\n`;
  for await (const sentence of sentences) yield `${[...linesOf(sentence, document)].join('\n')}\n`;
  yield '</text>\n</doc>\n';
}

function* linesOf(sentence: TaggedSentence, { upos }: Document): Generator<string> {
  const { chapter, words } = sentence;
  if (sentence.opensChapter && chapter.number > 0)
    yield openTag('chapter', { n: chapter.number, title: chapter.title });
  if (sentence.opensParagraph) yield '<p>';
  yield '<s>';
  for (const [at, { word, tag, spaceAfter }] of words.entries()) {
    yield `${escapeText(unspaced(word))}\t${escapeText(tag || '_')}\t${uposOf(tag, upos)}`;
    if (at === words.length - 1) yield '</s>';
    if (!spaceAfter) yield '<g/>';
  }
  if (sentence.closesParagraph) yield '</p>';
  if (sentence.closesChapter && chapter.number > 0) yield '</chapter>';
}
