// A job may wait, or stay paused, for days. It keeps note of what it was given, so that it follows a rename, and fails
// by name if something has gone or changed.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { jobProblems } from '../../engine/errors/jobs.ts';
import type { Problem } from '../../engine/errors/problem.ts';
import { selectBook } from '../../store/books.ts';
import { selectJobPart, selectJobs, updateTask } from '../../store/jobs.ts';
import { selectRun } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findModel, listModels, pinnedName } from '../models/models.ts';
import type { Task } from './tasks.ts';

/** The task with its models pinned, and with a note of its books and files as they are now. */
export function withInputs(workspace: Workspace, task: Task): Task {
  const { models } = listModels(workspace);
  const pinned = <Named extends { model: string }>(named: Named): Named => {
    const found = models.find(({ name }) => name === named.model);
    return found ? { ...named, model: pinnedName(found.name, found.checksum) } : named;
  };
  const books = bookIdsOf(task).flatMap((id) => {
    const name = selectBook(workspace.reader, id)?.name ?? task.given?.books.find((book) => book.id === id)?.name;
    return name === undefined ? [] : { id, name };
  });
  const given = { books, files: Object.fromEntries(filesOf(task).map((path) => [path, stampOf(path)])) };
  if (task.kind === 'evaluate') return { ...task, choices: task.choices.map(pinned), given };
  return { ...('model' in task && task.kind !== 'download' ? pinned(task) : task), given };
}

/** The first release stored its jobs with bare names. */
export function noteMissingInputs(workspace: Workspace): void {
  for (const { id } of selectJobs(workspace.reader).filter(({ state }) => state !== 'done')) {
    const task = selectJobPart(workspace.reader, id, 'task') as Task | undefined;
    if (task && !task.given) workspace.write((db) => updateTask(db, id, withInputs(workspace, task)));
  }
}

/** Whether a job on the list, done or not, has the model of this checksum. */
export function isGivenToJob(workspace: Workspace, checksum: string): boolean {
  return selectJobs(workspace.reader).some(({ id }) => {
    const task = selectJobPart(workspace.reader, id, 'task') as Task | undefined;
    return task && modelsOf(task).some((model) => model.endsWith(checksum));
  });
}

/** Does a job's work. Work that a rename or an undone removal has tripped is done again, and a removal is reported as the cause. */
export async function followingInputs<Result>(
  workspace: Workspace,
  task: Task,
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  // In a batch each file has an outcome of its own.
  const changed = task.kind === 'batch' ? undefined : filesOf(task).find((path) => hasChanged(task, path));
  if (changed) throw jobProblems.fileChanged(basename(changed));
  if (task.kind === 'adapt' && !selectRun(workspace.reader, task.runId)) throw jobProblems.adaptionRemoved();
  for (;;) {
    const names = findInputs(workspace, task);
    try {
      return await work();
    } catch (error) {
      if (signal.aborted) throw error;
      const isRenamed = !isDeepStrictEqual(findInputs(workspace, task), names);
      const isBack = (error as Problem).code === 'bookMissing' && hasBooks(workspace, task);
      if (!isRenamed && !isBack) throw error;
    }
  }
}

/** A file that has gone is left for its reader to report. */
export function hasChanged({ given }: Task, path: string): boolean {
  const [before, now] = [given?.files[path], stampOf(path)];
  return before !== undefined && now !== undefined && before !== now;
}

/** What a job about books is called, by their names as they are now. */
export function titleOfBooks(workspace: Workspace, { given }: Task): string | undefined {
  return given?.books.map(({ id, name }) => selectBook(workspace.reader, id)?.name ?? name).join(', ') || undefined;
}

/** Throws if a book or a model has gone, and returns the names that the models have now. */
function findInputs(workspace: Workspace, task: Task): string[] {
  const removed = task.given?.books.find(({ id }) => !selectBook(workspace.reader, id));
  if (removed) throw jobProblems.bookRemoved(removed.name);
  return modelsOf(task).map((model) => findModel(workspace, model).name);
}

function hasBooks(workspace: Workspace, task: Task): boolean {
  const ids = bookIdsOf(task);
  return ids.length > 0 && ids.every((id) => selectBook(workspace.reader, id));
}

function modelsOf(task: Task): string[] {
  if (task.kind === 'evaluate') return task.choices.map(({ model }) => model);
  return 'model' in task && task.kind !== 'download' ? [task.model] : [];
}

function bookIdsOf(task: Task): number[] {
  if (task.kind === 'index') return task.bookIds;
  return 'bookId' in task ? [task.bookId] : [];
}

function filesOf(task: Task): string[] {
  if (task.kind === 'batch') return task.tasks.map(({ input }) => input);
  if (task.kind === 'train') return [...task.corpora, task.dev, ...(task.recipe ? [task.recipe] : [])];
  return task.kind === 'evaluate' ? [task.gold] : [];
}

function stampOf(path: string): string | undefined {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    return undefined;
  }
}
