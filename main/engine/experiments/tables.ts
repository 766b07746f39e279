import { experimentProblems } from '../errors/experiments.ts';
import { csvOf } from '../formats/write/sheets.ts';
import { mean, pairedTTest } from '../scoring/statistics.ts';
import { complete, spreadOf, SUMMARY, summaryOf } from './cells.ts';
import type { Findings } from './evidence.ts';
import type { ReportTable, TableRow } from './file.ts';
import { type Measure, MEASURES, type SystemOutcome } from './results.ts';

interface Column {
  heading: string;
  /** Enough where it stands beside the column that it tests. */
  shortHeading?: string;
  /** A value for each seed, or for a test just one. */
  valuesOf(row: TableRow): number[];
  show(values: number[]): string;
}

/** The main paper's level of significance. */
const LEAST_P = 0.0001;
const MISSING = '–';

function shown(values: number[], decimals: number, signDisplay: 'auto' | 'exceptZero'): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const centre = mean(values).toLocaleString('en', { ...digits, signDisplay });
  return values.length > 1 ? `${centre} ± ${spreadOf(values).toLocaleString('en', digits)}` : centre;
}

/** Each sentence's F1, as a mean over the seeds. */
function sentenceScores(outcomes: SystemOutcome[], right: 'cut' | 'tagged'): number[] {
  const bySeed = outcomes.map(({ scoring }) =>
    (scoring?.sentences ?? []).map((matches) => (2 * matches[right]) / (matches.wanted + matches.found)),
  );
  return bySeed[0].map((_, i) => mean(bySeed.map((scores) => scores[i])));
}

function columnsOf({ gold, measures, against }: ReportTable['columns'][number], evidence: Findings): Column[] {
  const { experiment } = evidence.plan;
  const systemOf = ({ system, label }: TableRow): string => {
    if (typeof system === 'string') return system;
    if (gold && Object.hasOwn(system, gold)) return system[gold];
    throw experimentProblems.rowLacksSystem(experiment.name, label, gold ?? measures[0]);
  };
  const outcomes = (row: TableRow, system: string, domain?: string): SystemOutcome[] =>
    (row.seeds ?? experiment.seeds).map((seed) => evidence.outcome(system, seed, gold, domain));
  const own = (row: TableRow): SystemOutcome[] => outcomes(row, systemOf(row), row.domain);

  return measures.flatMap((name): Column[] => {
    const { label, decimals, of, right }: Measure = MEASURES[name];
    const heading = gold ? `${evidence.plan.gold(gold).label}: ${label}` : label;
    const valuesOf = (row: TableRow): number[] => complete(own(row).map(of));
    if (!against) return [{ heading, valuesOf, show: (values) => shown(values, decimals, 'auto') }];

    const gainsOf = (row: TableRow): number[] => {
      const [ours, theirs] = [valuesOf(row), complete(outcomes(row, against).map(of))];
      if (theirs.length === 0 || (systemOf(row) === against && !row.domain)) return [];
      return ours.map((value, i) => value - theirs[i]);
    };
    const gain: Column = {
      heading: `${heading} − ${against}`,
      valuesOf: gainsOf,
      show: (values) => shown(values, decimals, 'exceptZero'),
    };
    if (!right) return [gain];

    const testOf = (row: TableRow): number[] => {
      if (gainsOf(row).length === 0) return [];
      const [ours, theirs] = [own(row), outcomes(row, against)].map((each) => sentenceScores(each, right));
      return ours.length > 1 ? [pairedTTest(ours.map((score, i) => score - theirs[i]))] : [];
    };
    const show = ([p]: number[]): string => (p < LEAST_P ? `< ${LEAST_P}` : p.toFixed(4));
    return [gain, { heading: `p of ${gain.heading}`, shortHeading: 'p', valuesOf: testOf, show }];
  });
}

/** Columns are padded, so that it reads as plain text too. All but the first are aligned to the right. */
function markdownOf(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => cell.replace(/[\\|*]|<(?! )/g, '\\$&').replace(/\s+/g, ' ')));
  const widths = cells[0].map((_, i) => Math.max(3, ...cells.map((row) => row[i].length)));
  const rule = widths.map((width, i) => (i > 0 ? ':'.padStart(width, '-') : '-'.repeat(width)));
  return [cells[0], rule, ...cells.slice(1)]
    .map(
      (row) => `| ${row.map((cell, i) => (i > 0 ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))).join(' | ')} |`,
    )
    .join('\n');
}

/** The CSV has a line for each cell that has a value. */
export function tableOf(table: ReportTable, evidence: Findings): { markdown: string; csv: string } {
  const columns = table.columns.flatMap((each) => columnsOf(each, evidence));
  const { experiment } = evidence.plan;
  const rows = (table.rows ?? experiment.rows ?? []).map((row) => ({
    label: row.label,
    seeds: (row.seeds ?? experiment.seeds).length,
    cells: columns.map((column) => ({ column, values: column.valuesOf(row) })),
  }));
  const markdown = markdownOf([
    ['System', 'Seeds', ...columns.map(({ heading, shortHeading = heading }) => shortHeading)],
    ...rows.map(({ label, seeds, cells }) => [
      label,
      String(seeds),
      ...cells.map(({ column, values }) => (values.length > 0 ? column.show(values) : MISSING)),
    ]),
  ]);
  const lines = rows.flatMap(({ label, seeds, cells }) =>
    cells.flatMap(({ column, values }) =>
      values.length > 0 ? [[label, column.heading, seeds, ...summaryOf(values)]] : [],
    ),
  );
  return { markdown, csv: csvOf([['system', 'measure', 'seeds', ...SUMMARY], ...lines]) };
}
