import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openWorkspace } from '../../main/store/workspace.ts';
import { scratchFolder } from './texts.ts';

export function scratchWorkspace() {
  const workspace = openWorkspace(join(scratchFolder(), '工作 区'));
  onTestFinished(() => workspace.close());
  return workspace;
}
