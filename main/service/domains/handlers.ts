import type { domainCalls } from '../../contract/calls/domains.ts';
import { disputedWords } from '../corrections/review-queue.ts';
import type { Handlers } from '../rpc/context.ts';
import { listChanges, requireBase, revertChange } from './changes.ts';
import { difficultyOf } from './difficulty.ts';
import { mapSubdomains } from './subdomain-map.ts';

export const domainHandlers: Handlers<typeof domainCalls> = {
  baseModel: ({ model }, { workspace }) => requireBase(workspace, model),
  changes: (request, { workspace }) => workspace.read(() => listChanges(workspace, request)),
  revertChange: (request, { workspace, taggers }) => revertChange(workspace, taggers, request),
  difficulty: (request, { workspace }) => workspace.read(() => difficultyOf(workspace, request)),
  subdomainMap: (request, { workspace }) => workspace.read(() => mapSubdomains(workspace, request)),
  disputes: ({ id }, { workspace, queue }) =>
    disputedWords(workspace, queue.taskOf(id, 'compare').bookId, queue.resultOf(id, 'compare')),
};
