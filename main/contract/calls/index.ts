// All that a page can ask of the service, which checks every request against these. A page imports only their types.
import type { z } from 'zod';
import { adaptionCalls } from './adaption.ts';
import { bookCalls } from './books.ts';
import { checkingCalls } from './checking.ts';
import { correctionCalls } from './corrections.ts';
import { countCalls } from './counts.ts';
import { deviceCalls } from './devices.ts';
import { domainCalls } from './domains.ts';
import { editionCalls } from './editions.ts';
import { evaluationCalls } from './evaluation.ts';
import { exportCalls } from './export.ts';
import { historyCalls } from './history.ts';
import { hitCalls } from './hits.ts';
import { modelCalls } from './models.ts';
import { overviewCalls } from './overview.ts';
import { peopleCalls } from './people.ts';
import { styleCalls } from './style.ts';
import { trainingCalls } from './training.ts';
import { workspaceCalls } from './workspace.ts';

export const calls = {
  ...overviewCalls,
  ...adaptionCalls,
  ...bookCalls,
  ...checkingCalls,
  ...correctionCalls,
  ...countCalls,
  ...deviceCalls,
  ...domainCalls,
  ...editionCalls,
  ...evaluationCalls,
  ...exportCalls,
  ...historyCalls,
  ...hitCalls,
  ...modelCalls,
  ...peopleCalls,
  ...styleCalls,
  ...trainingCalls,
  ...workspaceCalls,
};

export type Calls = typeof calls;
export type CallName = keyof Calls;
/** As a page writes it. */
export type CallRequest<Name extends CallName> = z.input<Calls[Name]['request']>;
/** Once checked, with its defaults filled in. */
export type Checked<Name extends CallName> = z.output<Calls[Name]['request']>;
export type CallAnswer<Name extends CallName> = Required<Calls[Name]>['answer'];
