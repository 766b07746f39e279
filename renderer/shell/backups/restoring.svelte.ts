import type { BackupChoice } from '../../../main/contract/calls/workspace.ts';
import type { SourceHandle } from '../../../main/contract/host.ts';
import { type AutomaticBackup, BACKUP_EXTENSION } from '../../../main/contract/workspace.ts';
import { drops, moment } from '../../shared/index.ts';
import { t } from './messages.ts';

/** The restore that waits for the user's consent. */
class Restoring {
  asked: { title: string; from?: BackupChoice } | undefined = $state.raw();

  readonly fromFile = ({ handle, name }: SourceHandle): void => {
    this.asked = { title: t.restoreFile(name), from: { handle } };
  };

  readonly fromChosenFile = (): Promise<void> =>
    drops.choose({ kind: 'file', extensions: [BACKUP_EXTENSION] }, ([file]) => this.fromFile(file));

  fromAutomatic({ name, time }: AutomaticBackup): void {
    this.asked = { title: t.restoreOf(moment(time)), from: { name } };
  }

  readonly fromNothing = (): void => {
    this.asked = { title: t.startEmpty };
  };
}

export const restoring = new Restoring();
