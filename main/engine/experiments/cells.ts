// One figure of a table or a chart, over its seeds.
import type { TableRow } from '../formats/write/table.ts';
import { deviation, mean } from '../scoring/statistics.ts';

/** A value for each seed. None if any seed lacks one, since a mean of the others would mislead. */
export const complete = (values: (number | undefined)[]): number[] =>
  values.every((value) => value !== undefined) ? values : [];

export const spreadOf = (values: number[]): number => (values.length > 1 ? deviation(values) : 0);

/** The CSV columns that `summaryOf` fills. */
export const SUMMARY = ['mean', 'sd', 'least', 'most'];

const SIGNIFICANT_DIGITS = 8;

export function summaryOf(values: number[]): TableRow {
  const rounded = (value: number): number => Number(value.toPrecision(SIGNIFICANT_DIGITS));
  return [
    rounded(mean(values)),
    values.length > 1 ? rounded(deviation(values)) : '',
    rounded(Math.min(...values)),
    rounded(Math.max(...values)),
  ];
}
