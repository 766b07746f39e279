// What a run selected and learned, as the Adaption screen shows it.
import type { DiscoveryReport, IterationReport, SelectedSentence } from '../../contract/models.ts';
import { kindOfTag, NAME_KINDS } from '../../engine/text/name-kinds.ts';
import {
  selectDiscoveredWords,
  selectDiscovery,
  selectIterations,
  selectSelections,
  selectWords,
} from '../../store/runs-iterations.ts';
import type { Workspace } from '../../store/workspace.ts';
import { interimOf } from '../models/interim.ts';

const SHOWN_WORDS = 60;
const SHOWN_OF_A_KIND = 16;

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
