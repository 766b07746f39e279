// The Style screen's tables, as they are exported.
import type { StyleQuestion, StyleTableQuestion } from '../../contract/calls/style.ts';
import { RATE_BASE, rateOf } from '../../contract/counts.ts';
import { nameOfSample, type Spread, type TextProfile } from '../../contract/style.ts';
import type { TableRow } from '../../engine/formats/write/table.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type ExportColumn, layOut, RATE } from '../counts/table-layout.ts';
import { analyse, clusters } from './clusters.ts';
import { ngrams } from './ngrams.ts';
import { profiles } from './profiles.ts';

export function styleTableOf(workspace: Workspace, question: StyleTableQuestion): TableRow[] {
  switch (question.table) {
    case 'ngrams': {
      const { rows, runs } = ngrams(workspace, question);
      return layOut(rows, [
        ['ngram', ({ items }) => items.join(question.unit === 'character' ? '' : ' ')],
        ['count', ({ count }) => count],
        ['runs', () => runs],
        [RATE, ({ count }) => rateOf(count, runs)],
      ]);
    }
    case 'profiles':
      return profileRows(profiles(workspace, question));
    case 'map':
      return mapRows(workspace, question);
    case 'deltas': {
      const { samples, distances } = analyse(workspace, question);
      const names = samples.map(nameOfSample);
      return [['sample', ...names], ...distances.map((row, at) => [names[at], ...row])];
    }
    case 'drivingWords': {
      const { samples, tree, branch, words } = clusters(workspace, question);
      const members = tree.order.slice(branch.from, branch.to).sort((a, b) => a - b);
      const listed = members.map((at) => nameOfSample(samples[at])).join('; ');
      return layOut(words, [
        ['word', ({ word }) => word],
        [`branch_${RATE}`, ({ inside }) => inside * RATE_BASE],
        [`rest_${RATE}`, ({ outside }) => outside * RATE_BASE],
        ['z_difference', ({ difference }) => difference],
        ['r_axis_1', ({ correlations }) => correlations[0]],
        ['r_axis_2', ({ correlations }) => correlations[1]],
        ['branch', () => listed],
      ]);
    }
  }
}

function profileRows(all: TextProfile[]): TableRow[] {
  type Column = ExportColumn<TextProfile>;
  const spread = (name: string, of: (profile: TextProfile) => Spread): Column[] => [
    [`${name}_mean`, (profile) => of(profile).mean],
    [`${name}_sd`, (profile) => of(profile).deviation ?? ''],
  ];
  const classes = [...new Set(all.flatMap((profile) => Object.keys(profile.classes)))].sort();
  return layOut(all, [
    ['name', ({ name }) => name],
    ['words', ({ words }) => words],
    ['types', ({ types }) => types],
    ['characters', ({ characters }) => characters],
    ['sentences', ({ sentences }) => sentences.count],
    ['clauses', ({ clauses }) => clauses.count],
    ['dialogue_words', ({ dialogue }) => dialogue ?? ''],
    ...spread('sentence_words', ({ sentences }) => sentences.words),
    ...spread('sentence_characters', ({ sentences }) => sentences.characters),
    ...spread('clause_words', ({ clauses }) => clauses.words),
    ...spread('clause_characters', ({ clauses }) => clauses.characters),
    ...spread('word_characters', ({ wordLength }) => wordLength),
    ['mattr', ({ mattr }) => mattr ?? ''],
    ['mtld', ({ mtld }) => mtld ?? ''],
    ...['1', '2', '3', '4_or_more'].map((length, at): Column => [`length_${length}`, (each) => each.wordsByLength[at]]),
    ...classes.map((name): Column => [name, (profile) => profile.classes[name] ?? 0]),
  ]);
}

function mapRows(workspace: Workspace, question: StyleQuestion<'clusters'>): TableRow[] {
  const { samples, tree, map, branch } = clusters(workspace, question);
  const rows = samples.map((sample, at) => ({ ...sample, point: map.points[at], leaf: tree.order.indexOf(at) }));
  return layOut(rows, [
    ['name', ({ name }) => name],
    ['first_chapter', ({ chapters }) => chapters?.first ?? ''],
    ['last_chapter', ({ chapters }) => chapters?.last ?? ''],
    ['words', ({ words }) => words],
    ['axis_1', ({ point }) => point[0]],
    ['axis_2', ({ point }) => point[1]],
    ['leaf', ({ leaf }) => leaf + 1],
    ['in_branch', ({ leaf }) => Number(leaf >= branch.from && leaf < branch.to)],
  ]);
}
