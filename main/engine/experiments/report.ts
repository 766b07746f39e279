// An experiment's results as files: one page, a CSV for each table and figure, and an SVG for each figure.
import { Findings, type Results } from './evidence.ts';
import { figureOf } from './figures.ts';
import type { ExperimentPlan, Stage } from './plan.ts';
import { tableOf } from './tables.ts';

export const PAGE_FILE = 'README.md';

const KEY = `With several seeds, a cell or a point is their mean, and ± or an error bar their standard deviation. A
difference is taken seed by seed. Each p is from a two-sided paired t-test on the sentences' F1, which says nothing of
the spread between seeds.`;

/** Each file's text by its name. */
export function reportOf(plan: ExperimentPlan, results: Results): Record<string, string> {
  const { title, note, tables, figures } = plan.experiment;
  const evidence = new Findings(plan, results);
  const files: Record<string, string> = {};
  const page = [`# ${title}`, note];
  for (const [key, table] of Object.entries(tables)) {
    const { markdown, csv } = tableOf(table, evidence);
    files[`${key}.csv`] = csv;
    page.push(`## ${table.title}`, table.note, markdown, `[CSV](${key}.csv)`);
  }
  for (const [key, figure] of Object.entries(figures)) {
    const { svg, csv } = figureOf(figure, evidence);
    Object.assign(files, { [`${key}.svg`]: svg, [`${key}.csv`]: csv });
    page.push(`## ${figure.title}`, figure.note, `![${figure.title}](${key}.svg)`, `[CSV](${key}.csv)`);
  }
  return { ...files, [PAGE_FILE]: `${[...page, '---', KEY].filter(Boolean).join('\n\n')}\n` };
}

/** An experiment needs what its report asks for, so this draws up one with no results. */
export function stagesOf(plan: ExperimentPlan): Stage[] {
  reportOf(plan, () => undefined);
  return plan.stages;
}
