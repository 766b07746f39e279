import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ticksFor } from '../../../main/engine/experiments/chart.ts';
import { reportOf, stagesOf } from '../../../main/engine/experiments/report.ts';
import { pairedTTest } from '../../../main/engine/scoring/statistics.ts';
import { planOf } from '../../support/experiments.ts';
import { problemOf } from '../../support/texts.ts';

/** Sentences of ten words, with this many cut right. The n-th has n OOV words. */
const scoringOf = (...cuts) => ({
  sentences: cuts.map((cut, unknown) => ({ wanted: 10, found: 10, cut, tagged: 0, unknown, unknownCut: 0 })),
  withTags: false,
});

const RESULTS = {
  'baseline, seed 1': { parameters: 12345, iterations: 0, sentences: 0 },
  'baseline, seed 1, on story': scoringOf(8, 6, 4, 2),
  'baseline, seed 2, on story': scoringOf(8, 8, 4, 4),
  'adapted, seed 1': {
    steps: [
      { iteration: 1, sentences: 30, scorings: [scoringOf(6), scoringOf(5)] },
      { iteration: 2, sentences: 45, scorings: [scoringOf(9), scoringOf(7)] },
    ],
  },
  'adapted, seed 1, on story': scoringOf(9, 6, 7, 6),
  'adapted, seed 2, on story': scoringOf(10, 9, 9, 8),
};

function report(changes) {
  const plan = planOf(changes);
  const labels = new Map(stagesOf(plan).map(({ digest, label }) => [digest, label]));
  return reportOf(plan, (digest) => RESULTS[labels.get(digest)]);
}

const linesOf = (csv) => parse(csv, { bom: true, cast: true }).slice(1);
const cellsOf = (page) =>
  page
    .split('\n')
    .filter((line) => /^\| [^-]/.test(line))
    .map((line) => line.slice(2, -2).split(/ +\| +/));

const figure = (x, series, more = {}) => ({
  ...more,
  figures: { f: { title: 'A <figure>', gold: 'story', measure: 'cws.f1', x, series } },
});

test('a table gives means and spreads, gains seed by seed, and a test over the sentences', () => {
  const columns = [
    { gold: 'story', measures: ['cws.f1', 'pos.f1'] },
    { gold: 'story', measures: ['cws.f1'], against: 'baseline' },
    { measures: ['parameters'] },
  ];
  const rows = [
    { label: 'Base | line', system: 'baseline', seeds: [1] },
    { label: '=Both', system: 'adapted' },
    { label: 'Second', system: 'adapted', seeds: [2] },
  ];
  const files = report({ seeds: [1, 2], rows, tables: { t: { title: 'T', columns } } });
  const [both, second] = [pairedTTest([0.15, 0.05, 0.4, 0.4]), pairedTTest([0.2, 0.1, 0.5, 0.4])];
  expect(cellsOf(files['README.md'])).toEqual([
    ['System', 'Seeds', 'Story: CWS F1', 'Story: POS F1', 'Story: CWS F1 − baseline', 'p', 'Trainable parameters'],
    ['Base \\| line', '1', '50.00', '–', '–', '–', '12,345'],
    ['=Both', '2', '80.00 ± 14.14', '–', '+25.00 ± 7.07', both.toFixed(4), '–'],
    ['Second', '1', '90.00', '–', '+30.00', second.toFixed(4), '–'],
  ]);
  expect(linesOf(files['t.csv'])).toContainEqual(["'=Both", 'Story: CWS F1', 2, 80, 14.142136, 70, 90]);
});

test('a row may have a system for each gold, and must then have one for every column', async () => {
  const table = (system) => ({
    rows: [{ label: 'Row', system }],
    tables: { t: { title: 'T', columns: [{ gold: 'story', measures: ['cws.f1'] }] } },
  });
  expect(cellsOf(report(table({ story: 'adapted' }))['README.md'])[1]).toEqual(['Row', '1', '70.00']);
  expect((await problemOf(() => report(table({ other: 'adapted' })))).code).toBe('rowLacksSystem');
});

test('a figure by OOV words scores each group of sentences, and leaves out an empty one', () => {
  const files = report(figure({ oov: [0, 2, 3, 6] }, [{ label: 'B', systems: ['baseline'], seeds: [1, 2] }]));
  expect(linesOf(files['f.csv']).map((line) => line.slice(1, 4))).toEqual([
    ['0–1', 2, 75],
    [2, 2, 40],
    ['3–5', 2, 30],
  ]);
  expect(files['f.svg']).toContain('>≥ 6</text>');
  expect(files['f.svg']).toContain('<title>A &lt;figure&gt;</title>');
});

test('a watched system gives a point for each iteration, through the branch that is asked for', async () => {
  const systems = { adapted: { watch: { gold: 'story', seeds: [1], branches: ['pgn', 'var'] } } };
  const series = { label: 'VAR', systems: ['baseline', 'adapted'], branch: 'var' };
  const points = (x) => linesOf(report(figure(x, [series], { systems }))['f.csv']).map(([, x, , y]) => `${x}:${y}`);
  expect(points('sentences')).toEqual(['0:50', '30:50', '45:70']);
  expect(points('iterations')).toEqual(['0:50', '1:50', '2:70']);
  const unwatched = figure('iterations', [{ ...series, seeds: [2] }], { systems });
  expect((await problemOf(() => report(unwatched))).code).toBe('notWatched');
});

test('a higher score is drawn higher, and a greater setting further right', () => {
  const series = [{ label: 'S', systems: ['baseline', 'adapted'] }];
  const svg = report(figure({ label: 'Size', values: [50, 200] }, series))['f.svg'];
  const roleOf = (label, axis) => svg.match(`<text[^>]* ${axis}="([\\d.]+)"[^>]*>${label}</text>`)[1];
  const xOf = (label) => [...svg.matchAll(`<text x="([\\d.]+)"[^>]*"middle">${label}<`)][0][1];
  expect(svg).toContain(`d="M${xOf(50)} ${roleOf(50, 'y')}L${xOf(200)} ${roleOf(70, 'y')}"`);
  expect(Number(xOf(200))).toBeGreaterThan(Number(xOf(50)));
  expect(Number(roleOf(70, 'y'))).toBeLessThan(Number(roleOf(50, 'y')));
});

test.each([
  [[77.12, 77.93], 0.01, '77.0 77.2 77.4 77.6 77.8 78.0'],
  [[0, 1400], 1, '0 500 1,000 1,500'],
  [[1, 3], 1, '1 2 3'],
  [[90.5], 0.01, '90.50 90.51'],
])('round ticks cover %j', (values, finest, labels) => {
  expect(ticksFor(values, finest).map(({ label }) => label)).toEqual(labels.split(' '));
});
