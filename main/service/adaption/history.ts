// What a run selected and learned, as the Adaption and Domains screens show it.
import type { DiscoveryReport, DomainProfile, IterationReport, SelectedSentence } from '../../contract/models.ts';
import { kindOfTag, NAME_KINDS } from '../../engine/text/name-kinds.ts';
import {
  selectDiscoveredWords,
  selectDiscovery,
  selectIterations,
  selectSelections,
  selectWords,
} from '../../store/runs-iterations.ts';
import { selectRunNamed } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { interimOf } from '../models/interim.ts';
import { describeDomains } from '../models/models.ts';

const SHOWN_WORDS = 60;
const SHOWN_OF_A_KIND = 16;
/** Samples are taken this far through a subdomain, and so through the book. */
const SAMPLE_FRACTIONS = [0.2, 0.5, 0.8];

/** Null until the run has discovered its words, and for a run that discovers none apart from its iterations. */
export function reportDiscovery(workspace: Workspace, runId: number): DiscoveryReport | null {
  if (!selectDiscovery(workspace.reader, runId)) return null;
  const words = selectDiscoveredWords(workspace.reader, runId);
  const groups = [...NAME_KINDS, 'other' as const].flatMap((kind) => {
    const ofKind = words.filter((word) => (word.kind ?? kindOfTag(word.tag) ?? 'other') === kind);
    const shown = ofKind.slice(0, SHOWN_OF_A_KIND).map(({ word, count }) => ({ word, count }));
    return ofKind.length > 0 ? { kind, total: ofKind.length, words: shown } : [];
  });
  return { total: words.length, groups, interim: interimOf(workspace, runId) };
}

export function listIterations(workspace: Workspace, runId: number): IterationReport[] {
  const learned = selectWords(workspace.reader, runId);
  return selectIterations(workspace.reader, runId).map((summary) => {
    const words = learned.filter(({ iteration }) => iteration === summary.number).slice(0, SHOWN_WORDS);
    return { ...summary, words: words.map(({ word, tag, count }) => ({ word, tag, count })) };
  });
}

export function listSelections(
  workspace: Workspace,
  runId: number,
  iteration: number,
  offset: number,
  limit: number,
): SelectedSentence[] {
  return selectSelections(workspace.reader, runId, iteration, offset, limit).map(({ words, confidence }) => ({
    words: words.map(({ word, tag, oov }) => ({ word, tag, marked: oov })),
    confidence,
  }));
}

export function profileDomains(workspace: Workspace, model: string): DomainProfile[] {
  const run = selectRunNamed(workspace.reader, model);
  const iterations = run ? selectIterations(workspace.reader, run.id) : [];
  return describeDomains(workspace, model).map((domain, index) => {
    const iteration = iterations.find(({ number }) => number === index);
    if (!run || !iteration) return { ...domain, byUnknownWords: [], samples: [] };
    const [none = 0, one = 0, two = 0, ...more] = iteration.oovProfile;
    const offsets = new Set(SAMPLE_FRACTIONS.map((fraction) => Math.floor(fraction * iteration.chosen)));
    return {
      ...domain,
      byUnknownWords: [none, one, two, more.reduce((sum, count) => sum + count, 0)],
      samples: [...offsets].flatMap((offset) =>
        listSelections(workspace, run.id, index, offset, 1).map(({ words }) => words),
      ),
    };
  });
}
