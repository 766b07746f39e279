import type { Text } from '../../../main/contract/calls/counts.ts';
import type { StyleQuestion } from '../../../main/contract/calls/style.ts';
import { MAX_TEXTS } from '../../../main/contract/style.ts';
import { Remembered, study } from '../../shared/index.ts';

export const isSameText = (a: Text, b: Text | undefined): boolean => JSON.stringify(a) === JSON.stringify(b);

/** What the user has asked on the Style screen, besides what it shares with Words. */
class StyleChoices {
  readonly tab = new Remembered('style tab', '');
  readonly unit = new Remembered<StyleQuestion<'ngrams'>['unit']>('n-gram unit', 'word');
  readonly n = new Remembered('n-gram length', 2);
  readonly window = new Remembered('MATTR window', 500);
  readonly chapters = new Remembered('chapters in a sample', 1);
  readonly commonest = new Remembered('commonest words', 100);
  readonly kind = new Remembered<StyleQuestion<'clusters'>['kind']>('kind of word', 'withoutNames');
  readonly others = new Remembered<Text[]>('other texts', []);
  /** As text, so that a query that reads it is asked again only when it really changes. */
  readonly #texts = $derived.by(() => {
    const others = this.others.value.filter((text) => study.nameOf(text) && !isSameText(text, study.text));
    return JSON.stringify([study.text, ...others].slice(0, MAX_TEXTS));
  });

  /** The text that Words has too, and then the others that still exist. */
  get texts(): Text[] {
    return JSON.parse(this.#texts) as Text[];
  }

  get scope(): Omit<StyleQuestion<'profiles'>, 'window'> {
    const { model, domain, eitherScript, keepTo } = study.scope;
    return { model, domain, eitherScript, keepTo, texts: this.texts };
  }
}

export const choices = new StyleChoices();
