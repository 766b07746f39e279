import type { Choice } from '../../../main/contract/calls/parts.ts';
import { SCREENS } from '../../../main/contract/host.ts';
import { Remembered } from './remembered.svelte.ts';
import { workspace } from './workspace.svelte.ts';

export type ScreenName = (typeof SCREENS)[number];

const screenOfAddress = (): ScreenName => SCREENS.find((name) => location.hash === `#${name}`) ?? 'library';

/** What the user is looking at. A choice whose object has since been removed gives way to the first there is. */
class ViewState {
  screen = $state(screenOfAddress());
  runId: number | undefined = $state();
  readonly #bookId = new Remembered<number | null>('book', null);
  readonly #choice = new Remembered<Partial<Choice>>('model', {});

  readonly book = $derived(workspace.books.find(({ id }) => id === this.#bookId.value) ?? workspace.books.at(0));
  readonly model = $derived(
    workspace.models.find(({ name }) => name === this.#choice.value.model) ?? workspace.models[0],
  );
  // These are plain values, so that a query that reads them is asked again only when they really change.
  readonly bookId = $derived(this.book?.id);
  readonly modelName = $derived(this.model.name);
  readonly domain = $derived(
    this.model.domains.find((type) => type === this.#choice.value.domain) ??
      this.model.domains[this.model.domains.length - 1],
  );
  readonly choice: Choice = $derived({ model: this.modelName, domain: this.domain });

  constructor() {
    addEventListener('hashchange', () => (this.screen = screenOfAddress()));
  }

  show(screen: ScreenName): void {
    this.screen = screen;
    location.hash = screen;
  }

  showRun(runId: number): void {
    this.runId = runId;
    this.show('adaption');
  }

  /** Also turns to a model that was adapted to the book, unless the chosen one was. */
  chooseBook(id: number): void {
    this.#bookId.value = id;
    const adapted = workspace.models.findLast(({ ready, bookIds }) => ready && bookIds.includes(id));
    if (adapted && !this.model.bookIds.includes(id)) this.chooseModel(adapted.name);
  }

  chooseModel(model: string, domain?: string): void {
    this.#choice.value = { model, domain };
  }

  /** Shows a model at work on the book that it was adapted to. */
  showModel(name: string, screen: ScreenName): void {
    this.chooseModel(name);
    if (this.model.bookIds.length > 0) this.#bookId.value = this.model.bookIds[0];
    this.show(screen);
  }
}

export const view = new ViewState();
