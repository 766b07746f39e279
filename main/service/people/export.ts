// The cast and the network as files, which say what made them.
import type { Checked } from '../../contract/calls/index.ts';
import { provenanceAttributes } from '../../engine/formats/provenance.ts';
import { gexfOf } from '../../engine/formats/write/gexf.ts';
import { csvOf } from '../../engine/formats/write/sheets.ts';
import type { TableRow } from '../../engine/formats/write/table.ts';
import { kindOf } from '../../engine/people/cast.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { bookProvenance } from '../export/method.ts';
import { findModel } from '../models/models.ts';
import { castOf } from './cast.ts';
import { networkOf } from './network.ts';
import type { Reading } from './usage.ts';

type Origin = [name: string, value: string][];

/** Of an export's record, what every row of a table repeats. */
const IN_ROWS = /^jianjin_(version|excluded|model|model_sha256|domain|dictionary_sha256|corrections)$/;

export function castFile(workspace: Workspace, reading: Reading): string {
  const rows = castOf(workspace, reading).entries.flatMap(({ word, role, count, members, aliases }) => {
    const kind = kindOf(role);
    const [forms, suggested] = [members, aliases].map((list) => list.map((each) => each.word).join(' '));
    return kind ? [[word, kind, count, forms, suggested]] : [];
  });
  return tableOf(['name', 'kind', 'count', 'forms', 'suggested_aliases'], rows, originOf(workspace, reading));
}

/** The CSV file is a list of edges under Gephi's headings. */
export function networkFile(workspace: Workspace, question: Omit<Checked<'exportNetwork'>, 'destination'>): string {
  const { chapters, within, kinds, size, format } = question;
  const { nodes, ties } = networkOf(workspace, question);
  const origin: Origin = [
    ['chapters', chapters ? `${chapters.first} to ${chapters.last}` : 'all'],
    ['within', within],
    ['names', `the ${size} commonest: ${kinds.join(', ')}`],
    ...originOf(workspace, question),
  ];
  const described = nodes.map(({ word: label, kind, count, forms }) => ({
    label,
    attributes: { kind, count, forms: forms.join(' ') },
  }));
  if (format === 'gexf') {
    return gexfOf({ description: origin.map((fact) => fact.join(': ')).join('; '), nodes: described, edges: ties });
  }
  const ends = ['source', 'target'].flatMap((end) => ['kind', 'count', 'forms'].map((fact) => `${end}_${fact}`));
  const rows = ties.map(({ source, target, weight }) => {
    const pair = [described[source], described[target]];
    return [
      ...pair.map(({ label }) => label),
      weight,
      'Undirected',
      ...pair.flatMap((end) => Object.values(end.attributes)),
    ];
  });
  return tableOf(['Source', 'Target', 'Weight', 'Type', ...ends], rows, origin);
}

function originOf(workspace: Workspace, { bookId, model, domain }: Reading): Origin {
  const record = bookProvenance(workspace, bookId, { model: findModel(workspace, model), domain });
  return [['book', findBook(workspace, bookId).name], ...provenanceAttributes(record)];
}

function tableOf(headings: string[], rows: TableRow[], origin: Origin): string {
  const shown = origin.filter(([name]) => !name.startsWith('jianjin_') || IN_ROWS.test(name));
  const values = shown.map(([, value]) => value);
  return csvOf([[...headings, ...shown.map(([name]) => name)], ...rows.map((row) => [...row, ...values])]);
}
