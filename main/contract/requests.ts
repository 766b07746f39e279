// What each method of the API takes. The service checks every request against these; a page imports only their types.
import { z } from 'zod';
import { settingsSchema } from '../engine/adaption/settings.ts';
import { FORMATS } from '../engine/formats/writers.ts';
import { DEVICE_CHOICES } from '../engine/runtime/devices.ts';
import { correctionRequests } from './correction-requests.ts';
import { countRequests } from './count-requests.ts';
import { choice, encoding, handle, id, name, offset, page, span } from './request-parts.ts';

/** A file, a member of a folder as `booksInFolder` names it, or text that the page holds. */
const bookSource = z.union([z.object({ handle, member: z.string().optional() }), z.object({ name, text: z.string() })]);
/** One that the workspace has, or a folder. */
const encoderChoice = z.union([z.object({ key: name }), z.object({ handle })]);
const output = z.object({
  destination: handle,
  format: z.enum(FORMATS),
  separator: z.enum(['_', '/']),
  byChapter: z.boolean(),
  overwrite: z.boolean(),
  metadata: handle.optional(),
});
const adaption = z.object({ bookIds: z.array(id).min(1), base: name, settings: settingsSchema });

export const requests = {
  overview: z.undefined(),

  booksInFolder: z.object({ handle }),
  previewBook: z.object({ source: bookSource, encoding }),
  addBook: z.object({ source: bookSource, encoding }),
  renameBook: z.object({ bookId: id, name }),
  removeBook: z.object({ bookId: id }),
  chapters: z.object({ bookId: id }),
  setChapters: z.object({ bookId: id, chapters: z.array(z.object({ start: offset, title: name })) }),
  passages: z.object({ bookId: id }),
  setExcluded: z.object({ bookId: id, span, excluded: z.boolean() }),

  pages: z.object({ bookId: id, span }),
  readPage: choice.extend({ bookId: id, span, changes: z.boolean() }),
  tagPassage: choice.extend({ text: z.string(), changes: z.boolean() }),
  ...correctionRequests,

  renameModel: z.object({ model: name, name }),
  removeModel: z.object({ model: name }),
  exportModel: z.object({ model: name, destination: handle }),
  importModel: z.object({ handle }),
  domains: z.object({ model: name }),
  startDownload: z.object({ model: name, mirror: name.optional(), folder: handle.optional() }),
  removeEncoder: z.object({ key: name }),

  estimateAdaption: adaption,
  startAdaption: adaption.extend({ name }),
  resumeAdaption: z.object({ runId: id }),
  iterations: z.object({ runId: id }),
  gains: z.object({ runId: id }),
  selections: z.object({ runId: id, iteration: id, ...page }),

  exportName: z.object({ bookId: id, format: output.shape.format }),
  describeMethod: choice.extend({ bookId: id }),
  startExport: choice.extend({ bookId: id, output }),
  startBatch: choice.extend({ handles: z.array(handle).min(1), encoding, output }),
  startComparison: z.object({ model: name, bookId: id, domains: z.array(name).min(2) }),
  startEvaluation: z.object({ gold: handle, encoding, choices: z.array(choice).min(1), subject: name }),
  startTraining: z.object({
    name,
    corpora: z.array(handle).min(1),
    dev: handle,
    recipe: handle.optional(),
    encoder: encoderChoice.optional(),
    encoding,
  }),

  pauseJob: z.object({ id }),
  resumeJob: z.object({ id }),
  removeJob: z.object({ id }),
  jobDestination: z.object({ id }),
  batchReport: z.object({ id, ...page }),
  exportWarnings: z.object({ id }),
  comparison: z.object({ id }),
  evaluation: z.object({ id }),

  chooseDevice: z.object({ device: z.enum(DEVICE_CHOICES) }),
  chooseLibraries: z.object({ folder: handle.optional() }),
  checkDevices: z.object({}),
  dismissDeviceNotice: z.object({}),

  ...countRequests,
};

export type Method = keyof typeof requests;
/** As a page writes it. */
export type Request<M extends Method> = z.input<(typeof requests)[M]>;
/** Once checked, with its defaults filled in. */
export type Checked<M extends Method> = z.output<(typeof requests)[M]>;

export type BookSource = z.infer<typeof bookSource>;
export type EncoderChoice = z.infer<typeof encoderChoice>;
export type Choice = z.infer<typeof choice>;
export type Output = z.infer<typeof output>;
