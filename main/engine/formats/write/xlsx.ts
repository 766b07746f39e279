// A workbook written as it is tagged: a novel's million rows never sit in memory.
import type { Document } from '../document.ts';
import { methodParagraph } from '../method-paragraph.ts';
import { provenanceAttributes } from '../provenance.ts';
import { headerRow, rowsOf } from './table.ts';
import { Workbook } from './workbook.ts';

const ROWS_A_SHEET = 1_048_576;
/** As much as a cell holds, which a list of thousands of excluded passages is not. */
const CELL = /.{1,32000}(?: |$)/gs;

/** Words that overflow a sheet go on in the next. The last sheet says what made the file. */
export async function* writeXlsx(document: Document, rowsASheet = ROWS_A_SHEET): AsyncGenerator<Uint8Array> {
  const workbook = new Workbook();
  workbook.startSheet('Words');
  workbook.addRow(headerRow(document));
  for await (const sentence of document.sentences) {
    for (const row of rowsOf(document, sentence)) {
      if (workbook.rows === rowsASheet) {
        workbook.startSheet(`Words ${workbook.sheets.length + 1}`);
        workbook.addRow(headerRow(document));
      }
      workbook.addRow(row);
    }
    yield* workbook.take();
  }
  workbook.startSheet('About');
  workbook.addRow(['method', methodParagraph(document.provenance).en]);
  for (const [key, value] of provenanceAttributes(document.provenance))
    workbook.addRow([key, ...(value.match(CELL) ?? [])]);
  workbook.end();
  yield* workbook.take();
}
