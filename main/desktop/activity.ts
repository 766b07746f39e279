import { powerSaveBlocker, type BrowserWindow } from 'electron';
import type { Activity } from '../service/host.ts';

const NO_PROGRESS_BAR = -1;

/** Returns a function that shows a job's progress in the taskbar, and keeps the machine awake while there is one. */
export function activityDisplay(window: BrowserWindow): (activity?: Activity) => void {
  let blocker: number | undefined;
  return (activity) => {
    window.setProgressBar(activity?.fraction ?? NO_PROGRESS_BAR);
    if (activity) {
      blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    } else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker);
      blocker = undefined;
    }
  };
}
