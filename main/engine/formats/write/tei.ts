// TEI P5. A paragraph is one line of the file, so that the only white space inside it is the book's own.
import { uposOf } from '../../text/upos.ts';
import type { Document, TaggedSentence, BookWord } from '../document.ts';
import { methodParagraph } from '../method-paragraph.ts';
import { provenanceAttributes } from '../provenance.ts';
import { element, escapeText, openTag, XML_DECLARATION } from './xml.ts';

export async function* writeTei(document: Document): AsyncGenerator<string> {
  yield `${XML_DECLARATION}<TEI xmlns="http://www.tei-c.org/ns/1.0">\n${header(document)}\n`;
  yield '<text xml:lang="zh">\n<body>\n';
  for await (const sentence of document.sentences) yield [...piecesOf(sentence, document)].join('');
  yield '</body>\n</text>\n</TEI>\n';
}

function header({ name, details, provenance }: Document): string {
  const { title, author, year, ...others } = details;
  const notes = [...Object.entries(others), ...provenanceAttributes(provenance)].filter(([, value]) => value);
  const work = element('title', title || name) + (author ? element('author', author) : '');
  const method = methodParagraph(provenance).en.split('\n\n');
  return `<teiHeader>
  <fileDesc>
    <titleStmt>${work}</titleStmt>
    <publicationStmt><p>Unpublished.</p></publicationStmt>
    <notesStmt>
      ${notes.map(([type, value]) => element('note', value, { type })).join('\n      ')}
    </notesStmt>
    <sourceDesc><bibl>${work}${year ? element('date', year) : ''}</bibl></sourceDesc>
  </fileDesc>
  <encodingDesc>
    <appInfo>
      ${openTag('application', { ident: 'Jianjin', version: provenance.version })}
        <label>Jianjin</label>
        ${method.map((paragraph) => element('p', paragraph)).join('\n        ')}
      </application>
    </appInfo>
  </encodingDesc>
</teiHeader>`;
}

function* piecesOf(sentence: TaggedSentence, { upos }: Document): Generator<string> {
  const { chapter, words, opensChapter, closesParagraph } = sentence;
  const block = opensChapter && closesParagraph && sentence.text === chapter.title ? 'head' : 'p';
  if (opensChapter) yield `${openTag('div', chapter.number > 0 ? { type: 'chapter', n: chapter.number } : {})}\n`;
  if (sentence.opensParagraph) yield `<${block}>`;
  yield openTag('s', { n: sentence.number });
  for (const [at, word] of words.entries()) {
    yield wordElement(word, uposOf(word.tag, upos));
    if (at === words.length - 1) yield '</s>';
    yield word.spaceAfter === '\n' ? `</${block}>\n` : escapeText(word.spaceAfter);
  }
  if (sentence.closesChapter) yield '</div>\n';
}

function wordElement({ word, tag, spaceAfter }: BookWord, upos: string): string {
  return element(upos === 'PUNCT' ? 'pc' : 'w', word, { pos: tag, join: spaceAfter ? 'no' : 'right' });
}
