// A table as a file. Every row says what made it, so a CSV file needs no second file and tables can be stacked.
import type { TableQuestion, Text } from '../../contract/count-requests.ts';
import { NONE, provenanceAttributes, WORKSPACE } from '../../engine/formats/provenance.ts';
import { writeFiles } from '../../engine/formats/write/files.ts';
import { csvOf, type Sheet, xlsxOf } from '../../engine/formats/write/sheets.ts';
import { selectGroups } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books.ts';
import { bookProvenance } from '../export-method.ts';
import { findModel } from '../models.ts';
import { findText } from './subcorpora.ts';
import { tableOf } from './tables.ts';

const SHORT_CHECKSUM = 12;

export async function exportTable(
  workspace: Workspace,
  question: TableQuestion,
  format: 'csv' | 'xlsx',
  path: string,
): Promise<void> {
  const sheets = workspace.read(() => sheetsOf(workspace, question));
  const content = format === 'csv' ? [csvOf(sheets[0].rows)] : xlsxOf(sheets);
  await writeFiles([{ path, content }], { overwrite: true, inputs: [] });
}

/** The table, then the whole question and each book's record. */
function sheetsOf(workspace: Workspace, question: TableQuestion): Sheet[] {
  const [headings, ...rows] = tableOf(workspace, question);
  const texts = { text: question.text, ...(question.table === 'keywords' && { reference: question.reference }) };
  const bookIds = new Set(Object.values(texts).flatMap((text) => findText(workspace, text).parts.map((p) => p.bookId)));
  const model = findModel(workspace, question.model);
  const records = [...bookIds].map((id) => bookProvenance(workspace, id, { model, domain: question.domain }));
  const described = Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, describe(workspace, text)]));
  const digest = records[0].dictionary_sha256;
  const origin = {
    ...described,
    model: withChecksum(model.name, model.checksum),
    domain: question.domain,
    dictionary: digest === NONE ? NONE : withChecksum(WORKSPACE, digest),
    corrections: records.reduce((sum, { corrections }) => sum + corrections, 0),
    script: question.eitherScript ? 'either' : 'as written',
  };
  const about = [
    ...Object.entries({ ...question, ...described }).map(([key, value]) => [key, String(value)]),
    ...selectGroups(workspace.reader).map(({ name, words }) => ['group', name, ...words]),
    ...records.flatMap((record) => [[], ...provenanceAttributes(record)]),
  ];
  const cells = Object.values(origin);
  return [
    { name: 'Table', rows: [[...headings, ...Object.keys(origin)], ...rows.map((row) => [...row, ...cells])] },
    { name: 'About', rows: about },
  ];
}

function withChecksum(name: string, checksum: string): string {
  return `${name} (SHA-256 ${checksum.slice(0, SHORT_CHECKSUM)})`;
}

function describe(workspace: Workspace, text: Text): string {
  const { name, parts } = findText(workspace, text);
  const listed = parts.map(({ bookId, chapters }) => {
    const { name: book } = findBook(workspace, bookId);
    return chapters ? `${book} ${chapters.first}–${chapters.last}` : book;
  });
  return 'bookId' in text ? name : `${name}: ${listed.join('; ')}`;
}
