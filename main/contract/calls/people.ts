import { z } from 'zod';
import { NAME_ROLES } from '../../engine/people/cast.ts';
import { NAME_KINDS } from '../../engine/text/name-kinds.ts';
import type { CastList, Network } from '../people.ts';
import { call, choice, handle, id, name, page, reading } from './parts.ts';

const chapter = z.int().nonnegative();
const cast = reading.extend({ kind: z.enum([...NAME_KINDS, 'none']), search: name, ...page });
const network = reading.extend({
  chapters: z.object({ first: chapter, last: chapter }).optional(),
  kinds: z.array(z.enum(NAME_KINDS)),
  within: z.enum(['sentence', 'paragraph']),
  /** It has this many of the commonest names of those chapters. */
  size: z.int().min(2).max(200),
});
const mending = choice.extend({
  /** Each with the tags that it has now, the commonest first. */
  names: z
    .array(z.object({ word: name, tags: z.array(name).max(200) }))
    .min(1)
    .max(200),
  role: z.enum(NAME_ROLES),
});
const entry = z.object({ word: name.min(1), groupId: id.optional() });
const networkExport = network.extend({ format: z.enum(['gexf', 'csv']), destination: handle });

export const peopleCalls = {
  cast: call('counting', 'nothing', cast).answers<CastList>(),
  exportCast: call('counting', 'nothing', reading.extend({ destination: handle })),
  network: call('counting', 'nothing', network).answers<Network>(),
  exportNetwork: call('counting', 'nothing', networkExport),
  mendNames: call('service', 'overview', mending),
  /** Makes one group of some entries of the cast. */
  mergeNames: call('service', 'overview', z.object({ entries: z.array(entry).min(2).max(200) })),
  /** No longer suggests either of two entries for the other. */
  dismissAlias: call('service', 'overview', z.object({ word: name.min(1), alias: name.min(1) })),
};

export type NetworkQuestion = z.infer<typeof network>;
