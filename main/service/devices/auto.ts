// `auto`: each kind of work goes to the first GPU that a self-check has shown to be right and faster, or to the CPU.
import { fileURLToPath } from 'node:url';
import type { Placement } from '../../contract/devices.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import type { Chooser, Device, Gpu, Work } from '../../engine/runtime/devices.ts';
import { candidateGpus } from '../../engine/runtime/presence.ts';
import { describeVerdict, deviceNotices, nameOfWork } from '../../engine/self-check/notices.ts';
import type { Verdict } from '../../engine/self-check/verdict.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { CheckRequest } from './check-process.ts';
import { forgetVerdicts, librariesOf, readVerdict, verdictPath, writeVerdict } from './records.ts';
import { inChildProcess, type RunInSubprocess } from './subprocess.ts';

const CHECK_SCRIPT = fileURLToPath(new URL('./check-process.js', import.meta.url));
const CHECK_LIMIT_MS = 90_000;

export class AutoDevice implements Chooser {
  readonly #workspace: Workspace;
  readonly #tell: (notice: Wording) => void;
  readonly #runInSubprocess: RunInSubprocess;
  /** Why each GPU failed in mid-job. The next start tries it again, since the cause may pass, as a full memory does. */
  readonly #failures = new Map<Gpu, string>();
  /** Checks take turns, or each would slow the other. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(workspace: Workspace, tell: (notice: Wording) => void, runInSubprocess = inChildProcess) {
    this.#workspace = workspace;
    this.#tell = tell;
    this.#runInSubprocess = runInSubprocess;
  }

  choose(work: Work): Promise<Device> {
    const chosen = this.#turn.then(() => this.#choose(work));
    this.#turn = Promise.allSettled([chosen]);
    return chosen;
  }

  giveUp(gpu: Gpu, cause: string): void {
    this.#failures.set(gpu, cause);
    this.#tell(deviceNotices.fellBack(gpu, cause));
  }

  /** By the verdicts so far. It checks nothing. */
  placementOf(work: Work): Placement {
    const verdicts = this.#verdictsOn(work);
    const reasons = verdicts.map(({ gpu, verdict }) => describeVerdict(gpu, verdict));
    return {
      work: nameOfWork(work),
      device: verdicts.find(({ verdict }) => verdict?.is === 'faster')?.gpu ?? 'cpu',
      reasons: reasons.length > 0 ? reasons : [deviceNotices.noGpu()],
    };
  }

  forget(): void {
    this.#failures.clear();
    forgetVerdicts(this.#workspace);
  }

  async #choose(work: Work): Promise<Device> {
    let checked = false;
    for (const { gpu, verdict } of this.#verdictsOn(work)) {
      checked ||= !verdict;
      if ((verdict ?? (await this.#check(gpu, work)))?.is === 'faster') break;
    }
    const { device, reasons } = this.placementOf(work);
    if (checked) this.#tell(deviceNotices.chose(work, device, reasons));
    return device;
  }

  /** In the order of preference, as far as the first GPU that passed. */
  #verdictsOn(work: Work): { gpu: Gpu; verdict?: Verdict }[] {
    const verdicts = [];
    for (const gpu of candidateGpus(librariesOf(this.#workspace))) {
      const cause = this.#failures.get(gpu);
      const verdict: Verdict | undefined =
        cause === undefined ? readVerdict(verdictPath(this.#workspace, gpu, work)) : { is: 'failed', cause };
      verdicts.push({ gpu, verdict });
      // After a failure the CPU takes over, not the next GPU.
      if (verdict?.is === 'faster' || cause !== undefined) break;
    }
    return verdicts;
  }

  async #check(gpu: Gpu, work: Work): Promise<Verdict | undefined> {
    const path = verdictPath(this.#workspace, gpu, work);
    try {
      writeVerdict(path, { is: 'unfinished' }); // First, in case the driver takes the whole machine down.
    } catch (error) {
      // A check that can't be remembered would be made at every start.
      this.#failures.set(gpu, `${(error as NodeJS.ErrnoException).code}: ${path}`);
      return undefined;
    }
    this.#tell(deviceNotices.checking(gpu));
    const request: CheckRequest = { gpu, work, path, libraries: librariesOf(this.#workspace) };
    await this.#runInSubprocess(CHECK_SCRIPT, JSON.stringify(request), CHECK_LIMIT_MS);
    return readVerdict(path);
  }
}
