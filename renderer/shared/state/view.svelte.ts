import { untrack } from 'svelte';
import type { Choice } from '../../../main/contract/calls/parts.ts';
import { SCREENS } from '../../../main/contract/host.ts';
import { type TagSet, TAUGHT } from '../../../main/contract/tags.ts';
import { type ModelChoice, modelOf, newestFor, openingChoice } from './model-choice.ts';
import { Remembered } from './remembered.svelte.ts';
import { workspace } from './workspace.svelte.ts';

export type ScreenName = (typeof SCREENS)[number];

const screenOfAddress = (): ScreenName => SCREENS.find((name) => location.hash === `#${name}`) ?? 'library';

/** What the user is looking at. Every screen shows the same book and the same model. */
class ViewState {
  screen = $state(screenOfAddress());
  runId: number | undefined = $state();
  readonly #bookId = new Remembered<number | null>('book', null);
  readonly #choice = new Remembered<ModelChoice>('model', {});
  readonly #chosenFor = new Remembered<Record<number, ModelChoice | undefined>>('models of books', {});

  readonly book = $derived(workspace.books.find(({ id }) => id === this.#bookId.value) ?? workspace.books.at(0));
  /** There is none once the model of the choice has been removed, and its domain type then goes with it. */
  readonly #ofChoice = $derived(modelOf(workspace.models, this.#choice.value));
  readonly model = $derived(
    this.#ofChoice ?? modelOf(workspace.models, this.#opening(this.book?.id)) ?? workspace.models[0],
  );
  readonly isModelChosen = $derived(!this.#choice.value.automatic && !!this.#ofChoice);
  // These are plain values, so that a query that reads them is asked again only when they really change.
  readonly bookId = $derived(this.book?.id);
  readonly modelName = $derived(this.model.name);
  readonly domain = $derived(
    this.#ofChoice?.domains.find((type) => type === this.#choice.value.domain) ??
      this.model.domains[this.model.domains.length - 1],
  );
  readonly tagSet: Pick<TagSet, 'tags' | 'upos'> = $derived(
    (this.domain === TAUGHT && this.model.taught) || this.model,
  );
  readonly choice: Choice = $derived({ model: this.modelName, domain: this.domain });

  constructor() {
    addEventListener('hashchange', () => (this.screen = screenOfAddress()));
    $effect.root(() => {
      $effect.pre(() => {
        if (workspace.loaded && this.screen) untrack(() => this.#settle());
      });
    });
  }

  show(screen: ScreenName): void {
    this.screen = screen;
    location.hash = screen;
  }

  showRun(runId: number): void {
    this.runId = runId;
    this.show('adaption');
  }

  /** Opens a book with the model that `openingChoice` gives it, or else keeps the one in use. */
  chooseBook(id: number, { keepModel = false } = {}): void {
    const [opening, held, { base, bookIds }] = [this.#opening(id), this.#held(), this.model];
    const isKept = keepModel && (this.isModelChosen || opening.checksum !== held.checksum || !!opening.domain);
    this.#bookId.value = id;
    this.#choice.value = isKept ? held : opening;
    if (isKept && (!base || bookIds.includes(id))) this.#keepForBook();
  }

  chooseModel(name: string, domain?: string): void {
    this.#choice.value = { model: name, checksum: modelOf(workspace.models, { model: name })?.checksum, domain };
    this.#keepForBook();
  }

  /** Shows a model at work on a book that it was adapted to. */
  showModel(name: string, screen: ScreenName): void {
    const { checksum, bookIds = [] } = modelOf(workspace.models, { model: name }) ?? {};
    if (bookIds.length > 0 && !bookIds.some((id) => id === this.bookId)) this.#bookId.value = bookIds[0];
    this.#choice.value = { model: name, checksum, automatic: newestFor(workspace.models, this.bookId)?.name === name };
    this.#keepForBook();
    this.show(screen);
  }

  #keepForBook(): void {
    const choice = { ...this.#choice.value, newestThen: newestFor(workspace.models, this.bookId)?.madeAt };
    if (this.bookId) this.#chosenFor.value = { ...this.#chosenFor.value, [this.bookId]: choice };
  }

  #opening(bookId: number | undefined): ModelChoice {
    return openingChoice(workspace.models, bookId, this.#choice.value, this.#chosenFor.value[bookId ?? 0]);
  }

  #held(): ModelChoice {
    return { model: this.modelName, checksum: this.model.checksum, domain: this.domain };
  }

  /** On coming to a screen, and never while the user looks at one, a model that nobody chose gives way to a newer. */
  #settle(): void {
    this.#choice.value = this.isModelChosen ? this.#held() : this.#opening(this.bookId);
  }
}

export const view = new ViewState();
