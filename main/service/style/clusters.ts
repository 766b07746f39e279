// Chapters or books, clustered by Burrows's Delta.
import type { StyleQuestion } from '../../contract/calls/style.ts';
import type { Branch, Clusters, DrivingWord } from '../../contract/style.ts';
import { termFor } from '../../engine/counting/terms.ts';
import { styleProblems } from '../../engine/errors/style.ts';
import { commonestWords, type WordRates } from '../../engine/style/commonest-words.ts';
import { correlations, deltas, mapOf, meansApart, treeOf, zScores } from '../../engine/style/delta.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from '../counts/corpus.ts';
import { refuseSharedText } from '../counts/shared-text.ts';
import { samplesOf } from './samples.ts';

interface Analysis extends WordRates, Pick<Clusters, 'samples' | 'tooShort' | 'tree' | 'map'> {
  scores: number[][];
  distances: number[][];
}

/** The tree and the map take time by the cube of the samples. */
const [MIN_SAMPLES, MAX_SAMPLES] = [3, 300];

export function clusters(workspace: Workspace, question: StyleQuestion<'clusters'>): Clusters {
  const analysis = analyse(workspace, question);
  const { samples, tooShort, tree, map } = analysis;
  const isAsked = ({ from, to }: Branch): boolean => from === question.branch?.from && to === question.branch.to;
  const { from, to } = branchesUnder(tree.root).find(isAsked) ?? tree.root.children[0];
  const words = drivingWords(analysis, tree.order.slice(from, to));
  return { samples, tooShort, tree, map, branch: { from, to }, words };
}

export function analyse(workspace: Workspace, question: StyleQuestion<'clusters'>): Analysis {
  const { model, domain, eitherScript, keepTo } = question;
  const corpora = question.texts.map(
    (text) => new CountedCorpus(workspace, { model, domain, eitherScript, keepTo, text }),
  );
  refuseSharedText(corpora);
  const { kept, tooShort } = samplesOf(workspace, corpora, question.chapters);
  if (kept.length < MIN_SAMPLES) throw styleProblems.tooFewSamples(kept.length, MIN_SAMPLES);
  if (kept.length > MAX_SAMPLES) throw styleProblems.tooManySamples(kept.length, MAX_SAMPLES);

  const [{ vocabulary }, parts] = [corpora[0], kept.map(({ stretches }) => stretches)];
  const { words, rates } = commonestWords(parts, vocabulary, question.kind, question.commonest);
  if (words.length === 0) throw styleProblems.samplesAlike();
  const scores = zScores(rates);
  const distances = deltas(scores);
  const samples = kept.map(({ sample }) => sample);
  return { samples, tooShort, words, rates, scores, distances, tree: treeOf(distances), map: mapOf(distances) };
}

function branchesUnder({ children }: Branch): Branch[] {
  return children.flatMap((child) => [child, ...branchesUnder(child)]);
}

function drivingWords({ words, rates, scores, map }: Analysis, members: number[]): DrivingWord[] {
  const [rate, score, withAxes] = [meansApart(rates, members), meansApart(scores, members), correlations(scores, map)];
  return words
    .map(({ key, written }, at) => ({
      word: written,
      search: termFor(key),
      inside: rate.inside[at],
      outside: rate.outside[at],
      difference: score.inside[at] - score.outside[at],
      correlations: withAxes[at],
    }))
    .sort((a, b) => Math.abs(b.difference) - Math.abs(a.difference));
}
