/** Remembers results by key. When it is full it starts afresh, so that a long-lived process does not grow. */
export class Memo<Value> {
  private readonly values = new Map<string, Value>();
  private used = 0;

  /** `room` is the total length of the keys that it keeps, which stands for the size of their values. */
  constructor(private readonly room: number) {}

  of(key: string, compute: () => Value): Value {
    let value = this.values.get(key);
    if (value === undefined) {
      value = compute();
      if (key.length > this.room) return value;
      if (this.used + key.length > this.room) {
        this.values.clear();
        this.used = 0;
      }
      this.values.set(key, value);
      this.used += key.length;
    }
    return value;
  }
}

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a `Map` or a `WeakMap` holds under a key. It is made and put there the first time. */
export function cached<Key, Value>(store: Store<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = store.get(key);
  if (value === undefined) {
    value = make();
    store.set(key, value);
  }
  return value;
}
