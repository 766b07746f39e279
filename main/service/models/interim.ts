// While a run's iterations go on, the words that it discovered are in an interim model. That is an ordinary model with a
// name of its own, and the very one that a run of no iterations makes, so its checksum means one thing for good.
import { freeName } from '../../contract/names.ts';
import { selectDiscovery } from '../../store/runs-iterations.ts';
import type { Workspace } from '../../store/workspace.ts';
import { isGivenToJob } from '../jobs/inputs.ts';
import { listModels, modelFolders } from './models.ts';
import { unfinishedNames } from './unfinished.ts';

const LONGEST_STEM = 30;

export function interimName(workspace: Workspace, runName: string): string {
  const stem = [...runName].slice(0, LONGEST_STEM).join('');
  return freeName(`${stem}-words`, [...modelFolders(workspace).keys(), ...unfinishedNames(workspace)]);
}

/** The name of a run's interim model, unless it has gone or the user has renamed it. */
export function interimOf(workspace: Workspace, runId: number): string | undefined {
  return findInterim(workspace, runId)?.name;
}

/** The same, unless a job has been given it: what was counted or exported with it must stay repeatable. */
export function unusedInterimOf(workspace: Workspace, runId: number): string | undefined {
  const interim = findInterim(workspace, runId);
  return interim && !isGivenToJob(workspace, interim.checksum) ? interim.name : undefined;
}

function findInterim(workspace: Workspace, runId: number): { name: string; checksum: string } | undefined {
  const interim = selectDiscovery(workspace.reader, runId)?.interim;
  return (
    interim &&
    listModels(workspace).models.find(({ name, checksum }) => name === interim.name && checksum === interim.checksum)
  );
}
