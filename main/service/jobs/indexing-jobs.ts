// The jobs that tag books for counting: one that a page asks for, and one that follows an adaption.
import { subjects } from '../../contract/jobs.ts';
import { selectBook } from '../../store/books.ts';
import { selectRun } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { indexState } from '../counts/indexing.ts';
import { findModel } from '../models/models.ts';
import type { Task, TaskOf } from './tasks.ts';

type NewJob = [task: Task, title: string, subject: string];

export function indexingJob(workspace: Workspace, request: Omit<TaskOf<'index'>, 'kind'>): NewJob {
  const { model, domain, bookIds } = request;
  const title = bookIds.map((id) => findBook(workspace, id).name).join(', ');
  return [{ kind: 'index', ...request }, title, subjects.index(findModel(workspace, model).checksum, domain, bookIds)];
}

/** Tags what an adaption has left out of its books' indexes, unless they were too long for it to read whole. */
export function sequelOf(workspace: Workspace, task: Task): NewJob | undefined {
  const run = task.kind === 'adapt' ? selectRun(workspace.reader, task.runId) : undefined;
  if (!run?.finishedAt) return undefined;
  const books = run.books.flatMap(({ id }) => selectBook(workspace.reader, id) ?? []);
  if (books.reduce((sum, { characters }) => sum + characters, 0) > run.settings.mostCharacters) return undefined;
  const { domains } = findModel(workspace, run.name);
  const choice = { model: run.name, domain: domains[domains.length - 1] };
  const bookIds = books.map(({ id }) => id);
  if (bookIds.every((id) => indexState(workspace, id, choice) === 'current')) return undefined;
  return indexingJob(workspace, { ...choice, bookIds });
}
