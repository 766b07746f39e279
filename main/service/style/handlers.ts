import type { styleCalls } from '../../contract/calls/style.ts';
import type { Handlers } from '../rpc/context.ts';
import { clusters } from './clusters.ts';
import { ngrams } from './ngrams.ts';
import { profiles } from './profiles.ts';

export const styleHandlers: Handlers<typeof styleCalls> = {
  ngrams: (request, { workspace }) => workspace.read(() => ngrams(workspace, request, request)),
  profiles: (request, { workspace }) => workspace.read(() => profiles(workspace, request)),
  clusters: (request, { workspace }) => workspace.read(() => clusters(workspace, request)),
};
