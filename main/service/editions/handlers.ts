import type { editionCalls } from '../../contract/calls/editions.ts';
import type { Handlers } from '../rpc/context.ts';
import { carryOver, offerCarryOver } from './carry-over.ts';

export const editionHandlers: Handlers<typeof editionCalls> = {
  carryOffer: ({ bookId, workedOnly }, { workspace }) => offerCarryOver(workspace, bookId, workedOnly) ?? null,
  carryOver: (request, { workspace, onProgress }) => carryOver(workspace, request, onProgress),
};
