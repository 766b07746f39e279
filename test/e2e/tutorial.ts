// Does the studies of docs/tutorial.md in the app, and prints their figures:
// HONGLOUMENG=hongloumeng.txt XIYOUJI=xiyouji.txt npm run tutorial
// WORKSPACE may name one in which the books are tagged already, and nothing else is done. It is copied.
import { cpSync } from 'node:fs';
import { test } from 'vitest';
import { scratchFolder } from '../support/texts.ts';
import { useApp } from './app.ts';
import { studyFunctionWords } from './tutorial-hongloumeng.ts';
import { addAndTag } from './tutorial-steps.ts';
import { studyDisposal } from './tutorial-xiyouji.ts';

const open = useApp();

test.for([
  ['HONGLOUMENG', studyFunctionWords],
  ['XIYOUJI', studyDisposal],
] as const)('%s', async ([book, study]) => {
  const workspace = scratchFolder();
  if (process.env.WORKSPACE) cpSync(process.env.WORKSPACE, workspace, { recursive: true });
  const { page } = await open(workspace);
  await addAndTag(page, book);
  await study(page);
});
