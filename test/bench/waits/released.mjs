// Where the service of 0.0.0 (52db2c3) differs from today's.
export const RELEASED_MODULES = ['service/service', 'service/contract/wire', 'service/grants'];

const fixOf = ({ text, correctedWords }) => ({ text, pins: correctedWords });

/** Its calls, under today's names and with today's requests. Those that its page did not make answer nothing. */
export function asToday(api, user) {
  const changed = {
    overview: () => api.overview(),
    occurrences: ({ correction, ...request }) => api.occurrences({ ...request, fix: fixOf(correction) }),
    applyCorrection: ({ bookId, correction, sites }) => api.applyFix({ bookId, fix: fixOf(correction), places: sites }),
    undo: () => api.undoFix({ bookId: user.bookId }),
    carryOffer() {},
    catchUpIndexes() {},
    openModel() {},
    selectedHits() {},
  };
  return new Proxy(changed, { get: (_, name) => changed[name] ?? api[name] });
}
