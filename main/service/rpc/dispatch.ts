// A thread loads a feature's handlers at the first of its calls, so that it starts with only what it needs.
import { adaptionCalls } from '../../contract/calls/adaption.ts';
import { bookCalls } from '../../contract/calls/books.ts';
import { checkingCalls } from '../../contract/calls/checking.ts';
import { correctionCalls } from '../../contract/calls/corrections.ts';
import { countCalls } from '../../contract/calls/counts.ts';
import { deviceCalls } from '../../contract/calls/devices.ts';
import { domainCalls } from '../../contract/calls/domains.ts';
import { editionCalls } from '../../contract/calls/editions.ts';
import { evaluationCalls } from '../../contract/calls/evaluation.ts';
import { exportCalls } from '../../contract/calls/export.ts';
import { historyCalls } from '../../contract/calls/history.ts';
import { hitCalls } from '../../contract/calls/hits.ts';
import type { CallName, Calls } from '../../contract/calls/index.ts';
import { modelCalls } from '../../contract/calls/models.ts';
import { overviewCalls } from '../../contract/calls/overview.ts';
import { peopleCalls } from '../../contract/calls/people.ts';
import { styleCalls } from '../../contract/calls/style.ts';
import { trainingCalls } from '../../contract/calls/training.ts';
import { workspaceCalls } from '../../contract/calls/workspace.ts';
import { unlessAbandoned } from '../../engine/abandonment.ts';
import type { Contexts, Handlers } from './context.ts';

type Loaders<Declared> = { [Name in keyof Declared & CallName]: () => Promise<Handlers<Calls>[Name]> };

function feature<Declared extends Partial<Calls>>(
  declared: Declared,
  load: () => Promise<Handlers<Declared>>,
): Loaders<Declared> {
  let loaded: ReturnType<typeof load> | undefined;
  const names = Object.keys(declared) as (keyof Handlers<Declared>)[];
  return Object.fromEntries(
    names.map((name) => [name, async () => (await (loaded ??= load()))[name]]),
  ) as Loaders<Declared>;
}

export const loadHandler: Loaders<Calls> = {
  ...feature(overviewCalls, async () => (await import('../overview.ts')).overviewHandlers),
  ...feature(adaptionCalls, async () => (await import('../adaption/handlers.ts')).adaptionHandlers),
  ...feature(bookCalls, async () => (await import('../books/handlers.ts')).bookHandlers),
  ...feature(checkingCalls, async () => (await import('../checking/handlers.ts')).checkingHandlers),
  ...feature(correctionCalls, async () => (await import('../corrections/handlers.ts')).correctionHandlers),
  ...feature(countCalls, async () => (await import('../counts/handlers.ts')).countHandlers),
  ...feature(deviceCalls, async () => (await import('../devices/handlers.ts')).deviceHandlers),
  ...feature(domainCalls, async () => (await import('../domains/handlers.ts')).domainHandlers),
  ...feature(editionCalls, async () => (await import('../editions/handlers.ts')).editionHandlers),
  ...feature(evaluationCalls, async () => (await import('../evaluation/handlers.ts')).evaluationHandlers),
  ...feature(exportCalls, async () => (await import('../export/handlers.ts')).exportHandlers),
  ...feature(historyCalls, async () => (await import('../history/handlers.ts')).historyHandlers),
  ...feature(hitCalls, async () => (await import('../hits/handlers.ts')).hitHandlers),
  ...feature(modelCalls, async () => (await import('../models/handlers.ts')).modelHandlers),
  ...feature(peopleCalls, async () => (await import('../people/handlers.ts')).peopleHandlers),
  ...feature(styleCalls, async () => (await import('../style/handlers.ts')).styleHandlers),
  ...feature(trainingCalls, async () => (await import('../training/handlers.ts')).trainingHandlers),
  ...feature(workspaceCalls, async () => (await import('../workspace/handlers.ts')).workspaceHandlers),
};

/** The request has been checked, and the context is that of the call's own thread. */
export async function dispatch(
  name: CallName,
  request: unknown,
  context: Contexts[keyof Contexts],
  isAbandoned?: () => boolean,
): Promise<unknown> {
  const handler = await loadHandler[name]();
  return context.workspace.guarded<unknown>(() =>
    unlessAbandoned(isAbandoned, () => handler(request as never, context as never)),
  );
}
