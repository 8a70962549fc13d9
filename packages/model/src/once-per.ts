/** Runs `derive` once for each key, when it is first asked for. The result goes when the key does. */
export function oncePer<Key extends object, Result>(derive: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    const result = known.get(key) ?? derive(key);
    known.set(key, result);
    return result;
  };
}
