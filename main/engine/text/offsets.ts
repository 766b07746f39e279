// Any number may be given as an offset, but the compiler refuses one kind for another.

type CountedIn<Unit> = number & { readonly unit?: Unit };

/** From the start of a book's text. These are what is stored and exported. */
export type BookOffset = CountedIn<'code points'>;
/** Into a JavaScript string, such as a sentence. */
export type StringIndex = CountedIn<'UTF-16 units'>;
/** Into the model's view of a sentence. */
export type SymbolIndex = CountedIn<'symbols'>;

/** `end` is exclusive. */
export interface Span<Offset extends number = BookOffset> {
  start: Offset;
  end: Offset;
}
