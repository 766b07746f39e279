export { Action } from './action.svelte.ts';
export { drops } from './drops.svelte.ts';
export { edits } from './edits.svelte.ts';
export { Query, stoppedQueries } from './query.svelte.ts';
export { offsetIn, sendToReview, showInOpenBook, showInReader, sought, takeSentDoubts } from './reading.svelte.ts';
export { Remembered } from './remembered.svelte.ts';
export { abandon, api, Asker, connection } from './service.svelte.ts';
export { type ScreenName, view } from './view.svelte.ts';
export { workspace } from './workspace.svelte.ts';
