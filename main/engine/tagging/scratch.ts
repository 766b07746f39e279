/** Memory that each use takes over from the last. New arrays for every sentence would keep the collector busy. */
export class Scratch<Data extends Float64Array | Int32Array> {
  private readonly Type: new (length: number) => Data;
  private data: Data;

  constructor(Type: new (length: number) => Data) {
    this.Type = Type;
    this.data = new Type(0);
  }

  /** At least `length` elements, with whatever was left in them. */
  take(length: number): Data {
    if (this.data.length < length) this.data = new this.Type(2 * length);
    return this.data;
  }

  /** The same, with the first `length` set to 0. */
  cleared(length: number): Data {
    return this.take(length).fill(0, 0, length) as Data;
  }
}
