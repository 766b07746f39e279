// What an export records of the sample that was checked.
import { greatest } from 'd3-array';
import type { SampleRecord } from '../../engine/formats/sample-record.ts';
import type { Estimate } from '../../engine/scoring/intervals.ts';
import type { Workspace } from '../../store/workspace.ts';
import { figuresOfSample, type ScoredModel } from './figures.ts';
import { drawnSentences, visibleSamples } from './samples.ts';

/** Of the samples that have a figure and hold the book, one of that whole book comes first, and then the largest. */
export function recordOfSample(workspace: Workspace, bookId: number, model: ScoredModel): SampleRecord | undefined {
  const samples = visibleSamples(workspace).flatMap((sample) => {
    const drawn = drawnSentences(workspace, sample.id);
    if (!drawn.some((each) => each.bookId === bookId)) return [];
    const figures = figuresOfSample(workspace, drawn, model);
    // A table's export tags nothing, so the model may not have read the latest checks. A figure for some would mislead.
    if (figures.sentences + figures.learned + figures.outOfOrder < drawn.filter(({ check }) => check).length) return [];
    const isOfBook = sample.parts.length === 1 && !sample.parts[0].span;
    return figures.cws ? { ...sample, ...figures, cws: figures.cws, drawn: drawn.length, isOfBook } : [];
  });
  const best = greatest(samples, (a, b) => Number(a.isOfBook) - Number(b.isOfBook) || a.sentences - b.sentences);
  if (!best) return undefined;
  const { cws, pos, agreement, madeFrom } = best;
  const others = madeFrom.filter(({ checksum }) => checksum !== model.checksum).map(({ name }) => name);
  return {
    sample_of: best.name,
    sample_seed: best.seed,
    sample_drawn: best.drawn,
    sample_scored: best.sentences,
    sample_learned: best.learned,
    sample_words: best.words,
    sample_made_from_model: others.length < madeFrom.length,
    ...(others.length > 0 && { sample_made_from: others.join(', ') }),
    ...scoreRecord('cws', cws),
    ...(pos && scoreRecord('pos', pos)),
    ...(agreement && { sample_checked_twice: agreement.sentences, sample_agreement_cws: agreement.cws }),
    ...(typeof agreement?.pos === 'number' && { sample_agreement_pos: agreement.pos }),
  };
}

function scoreRecord(task: 'cws' | 'pos', { precision, recall, f1, intervals }: Estimate): Partial<SampleRecord> {
  const [low, high] = intervals.f1;
  const figures = Object.entries({ precision, recall, f1, low, high });
  return Object.fromEntries(figures.map(([name, value]) => [`sample_${task}_${name}`, value]));
}
