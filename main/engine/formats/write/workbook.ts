// An XLSX file, written a row at a time. Every text cell is an inline string, which no spreadsheet takes for a
// formula, a number or a date.
import type { TableRow } from './table.ts';
import { escapeText, XML_DECLARATION } from './xml.ts';
import { ZipWriter } from './zip.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const SPREADSHEET = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONSHIP = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const SHEET_START = `${XML_DECLARATION}<worksheet xmlns="${SPREADSHEET}"><sheetData>`;
const SHEET_END = '</sheetData></worksheet>';

export class Workbook {
  readonly sheets: string[] = [];
  /** In the last sheet. */
  rows = 0;
  readonly #zip = new ZipWriter();
  readonly #last: { values: TableRow; cells: string[] } = { values: [], cells: [] };

  startSheet(name: string): void {
    if (this.sheets.length > 0) this.#zip.write(SHEET_END);
    this.#zip.start(`xl/${sheetPath(this.sheets.push(name) - 1)}`);
    this.#zip.write(SHEET_START);
    this.rows = 0;
  }

  addRow(row: TableRow): void {
    // Most cells repeat the one above.
    const { values, cells } = this.#last;
    let xml = `<row r="${++this.rows}">`;
    row.forEach((value, at) => {
      if (value !== values[at]) [values[at], cells[at]] = [value, cell(value)];
      xml += cells[at];
    });
    this.#zip.write(`${xml}</row>`);
  }

  end(): void {
    this.#zip.write(SHEET_END);
    for (const [path, xml] of Object.entries(packageParts(this.sheets))) {
      this.#zip.start(path);
      this.#zip.write(XML_DECLARATION + xml);
    }
    this.#zip.end();
  }

  /** The bytes made since the last call. */
  take(): Uint8Array[] {
    return this.#zip.take();
  }
}

function cell(value: string | number): string {
  if (typeof value === 'number') return `<c><v>${value}</v></c>`;
  // The format spells a control character as _x000A_, and so must also spell the underscore of a lookalike.
  const spelt = value.replace(/\p{Cc}|_(?=x[\da-f]{4}_)/giu, (character) => {
    return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  });
  return `<c t="inlineStr"><is><t>${escapeText(spelt)}</t></is></c>`;
}

function sheetPath(index: number): string {
  return `worksheets/sheet${index + 1}.xml`;
}

function packageParts(sheets: string[]): Record<string, string> {
  const eachSheet = (write: (name: string, index: number) => string): string => sheets.map(write).join('');
  const link = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`;
  const links = (inside: string): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${inside}</Relationships>`;
  const typed = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}" ContentType="${MEDIA_TYPE}.${type}+xml"/>`;
  return {
    'xl/workbook.xml': `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIP}"><sheets>${eachSheet(
      (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="sheet${index + 1}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      eachSheet((_, index) => link(`sheet${index + 1}`, 'worksheet', sheetPath(index))),
    ),
    '_rels/.rels': links(link('workbook', 'officeDocument', 'xl/workbook.xml')),
    '[Content_Types].xml': [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      typed('workbook.xml', 'sheet.main'),
      eachSheet((_, index) => typed(sheetPath(index), 'worksheet')),
      '</Types>',
    ].join(''),
  };
}
