// A run's selections in SQLite: storing them, and taking another run's, so that two networks learn from one corpus.
import { isDeepStrictEqual } from 'node:util';
import type { Selection } from '../../engine/adaption/events.ts';
import { type RawSentence, wordsOf } from '../../engine/adaption/labelled.ts';
import type { AdaptionSource } from '../../engine/adaption/state.ts';
import { variantProblems } from '../../engine/errors/variants.ts';
import { spansOf } from '../../engine/text/labels.ts';
import * as record from '../../store/runs-iterations.ts';
import { type AdaptionRun, selectRunNamed } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';

interface SelectionPlan extends Pick<AdaptionRun, 'baseChecksum' | 'settings'> {
  books: Pick<AdaptionRun['books'][number], 'checksum' | 'excluded'>[];
}

export function storeSelection(
  workspace: Workspace,
  run: AdaptionRun,
  number: number,
  selection: Selection,
): record.StoredIteration {
  const { chosen, newWords, candidates, deferred, rejected } = selection;
  const distances = chosen.map(({ words }) => words.filter(({ oov }) => oov).length);
  const oovProfile = Array<number>(1 + distances.reduce((a, b) => Math.max(a, b), number)).fill(0);
  for (const distance of distances) oovProfile[distance]++;
  const summary = {
    number,
    candidates,
    chosen: chosen.length,
    deferred,
    rejected,
    newWords: newWords.length,
    oovProfile,
  };
  workspace.write((db) => {
    record.saveIteration(db, run.id, summary);
    record.insertSelections(db, run.id, number, chosen);
    record.insertWords(db, run.id, newWords);
  });
  return summary;
}

function rulesOf({ baseChecksum, books, settings }: SelectionPlan): unknown {
  const { method, without, sentences, threshold, topK, mostCharacters } = settings;
  const texts = books.map(({ checksum, excluded }) => [checksum, excluded]);
  return [baseChecksum, texts, method, without, sentences, threshold, topK, mostCharacters];
}

/** The run whose selections this one takes, if any. It must be finished, and have selected by the same rules. */
export function followedRun(workspace: Workspace, plan: SelectionPlan): AdaptionRun | undefined {
  const name = plan.settings.selectionsOf;
  if (name === undefined) return undefined;
  const other = selectRunNamed(workspace.reader, name);
  if (!other?.finishedAt || !isDeepStrictEqual(rulesOf(other), rulesOf(plan)))
    throw variantProblems.cannotTakeSelections(name);
  return other;
}

export function selectionsOf(
  workspace: Workspace,
  run: AdaptionRun,
  corpus: RawSentence[],
  source: AdaptionSource,
): Selection[] {
  const { reader } = workspace;
  const lexicon = record.selectWords(reader, run.id);
  return record.selectIterations(reader, run.id).map(({ number, candidates, deferred, rejected }) => {
    const stored = record.selectSelections(reader, run.id, number);
    const chosen = record.selectLabels(reader, run.id, number).map(({ sentence: index, labels }, i) => {
      const sentence = corpus.at(index);
      // Corrections made since then can change which sentences a long text gives.
      if (sentence?.symbols.length !== labels.length) throw variantProblems.cannotTakeSelections(run.name);
      const words = wordsOf(sentence, { words: spansOf(labels) }, source.model.tags, source.vocabulary);
      return { ...stored[i], sentence, labels, words };
    });
    return {
      chosen,
      candidates,
      deferred,
      rejected,
      newWords: lexicon.filter(({ iteration }) => iteration === number),
    };
  });
}
