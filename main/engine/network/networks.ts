/** What an adaption can train: the vanilla model, either branch of section 3.2 alone, or both together. */
export const NETWORKS = ['vanilla', 'pgn', 'var', 'mixed'] as const;
/** The domain-aware branch, with its parameter generator, and the domain-invariant one, with its variational module. */
export const BRANCHES = ['pgn', 'var'] as const;

export type Network = (typeof NETWORKS)[number];
export type Branch = (typeof BRANCHES)[number];

export const isVariational = (network: Network): boolean => network === 'var' || network === 'mixed';
