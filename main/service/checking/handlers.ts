import type { checkingCalls } from '../../contract/calls/checking.ts';
import { merge, previewMerge } from '../coauthors/merge.ts';
import { sendBookWork, sendSample } from '../coauthors/send.ts';
import { findModel } from '../models/models.ts';
import type { Handlers } from '../rpc/context.ts';
import { checkSentence, sentenceToCheck } from './checking.ts';
import { figuresOfSample, scoredModel } from './figures.ts';
import { keepReadings } from './readings.ts';
import { drawnSentences, drawSample, extendSample, findSample, listSamples, removeSample } from './samples.ts';

export const checkingHandlers: Handlers<typeof checkingCalls> = {
  samples: (_, { workspace }) => listSamples(workspace),
  drawSample: (request, { workspace }) => drawSample(workspace, request),
  extendSample: (request, { workspace }) => extendSample(workspace, request),
  removeSample: ({ id }, { workspace }) => removeSample(workspace, id),
  sentenceToCheck: (request, { workspace, taggers }) => sentenceToCheck(workspace, taggers, request),
  checkSentence: (request, { workspace, taggers }) => checkSentence(workspace, taggers, request),
  async sampleFigures({ id, tag, ...choice }, { workspace, taggers }) {
    const drawn = drawnSentences(workspace, findSample(workspace, id).id);
    const checked = drawn.filter(({ check }) => check);
    await keepReadings(workspace, taggers, choice, checked);
    return figuresOfSample(workspace, drawn, scoredModel(findModel(workspace, choice.model), choice.domain), tag);
  },

  sendSample: async ({ destination, ...request }, { workspace, handles }) =>
    sendSample(workspace, request, await handles.destinationPath(destination)),
  sendBookWork: async ({ bookId, destination }, { workspace, handles }) =>
    sendBookWork(workspace, bookId, await handles.destinationPath(destination)),
  previewMerge: async ({ handle }, { workspace, handles, onProgress }) =>
    previewMerge(workspace, await handles.sourcePath(handle), onProgress),
  merge: async ({ handle, ...settling }, { workspace, handles, onProgress }) =>
    (await merge(workspace, await handles.sourcePath(handle), settling, onProgress)) ?? null,
};
