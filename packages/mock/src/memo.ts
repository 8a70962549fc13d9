/** A map that starts afresh when it is full. */
export class Memo<Value> extends Map<string, Value> {
  readonly #capacity: number;

  constructor(capacity: number) {
    super();
    this.#capacity = capacity;
  }

  override set(key: string, value: Value): this {
    if (this.size >= this.#capacity) this.clear();
    return super.set(key, value);
  }
}
