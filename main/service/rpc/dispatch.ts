// Every thread has all the handlers, so they import the network only when it is needed.
import type { CallName, Calls } from '../../contract/calls/index.ts';
import { adaptionHandlers } from '../adaption/handlers.ts';
import { bookHandlers } from '../books/handlers.ts';
import { checkingHandlers } from '../checking/handlers.ts';
import { correctionHandlers } from '../corrections/handlers.ts';
import { countHandlers } from '../counts/handlers.ts';
import { deviceHandlers } from '../devices/handlers.ts';
import { domainHandlers } from '../domains/handlers.ts';
import { editionHandlers } from '../editions/handlers.ts';
import { evaluationHandlers } from '../evaluation/handlers.ts';
import { exportHandlers } from '../export/handlers.ts';
import { historyHandlers } from '../history/handlers.ts';
import { hitHandlers } from '../hits/handlers.ts';
import { modelHandlers } from '../models/handlers.ts';
import { overviewOf } from '../overview.ts';
import { peopleHandlers } from '../people/handlers.ts';
import { styleHandlers } from '../style/handlers.ts';
import { trainingHandlers } from '../training/handlers.ts';
import { workspaceHandlers } from '../workspace/handlers.ts';
import type { Contexts, Handlers } from './context.ts';

const handlers: Handlers<Calls> = {
  overview: (known, context) => context.keeper.ifSound(() => overviewOf(context, known?.booksStamp)),
  pauseJob: ({ id }, { queue }) => queue.pause(id),
  resumeJob: ({ id }, { queue }) => queue.resume(id),
  removeJob: ({ id }, { queue }) => queue.remove(id),
  ...adaptionHandlers,
  ...bookHandlers,
  ...checkingHandlers,
  ...correctionHandlers,
  ...countHandlers,
  ...deviceHandlers,
  ...domainHandlers,
  ...editionHandlers,
  ...evaluationHandlers,
  ...exportHandlers,
  ...historyHandlers,
  ...hitHandlers,
  ...modelHandlers,
  ...peopleHandlers,
  ...styleHandlers,
  ...trainingHandlers,
  ...workspaceHandlers,
};

/** The request has been checked, and the context is that of the call's own thread. */
export async function dispatch(name: CallName, request: unknown, context: Contexts[keyof Contexts]): Promise<unknown> {
  return context.workspace.guarded<unknown>(() => handlers[name](request as never, context as never));
}
