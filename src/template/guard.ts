import { didYouMean } from '../diagnostics/wording.ts';
import { TemplateError } from './document.ts';

const originals = new WeakMap<object, object>();

/**
 * A view on which asking for a field that does not exist is an error, in `#if` and `#each` too.
 * A field that exists may still be `undefined`.
 */
export function guarded<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  const proxy = new Proxy(value, {
    get(target, key) {
      // Handlebars itself probes every value for `toHTML`.
      if (typeof key === 'symbol' || key in target || key === 'toHTML') return guarded(Reflect.get(target, key));
      throw new TemplateError(`the view has no \`${key}\` here`, didYouMean(key, Object.keys(target)) ?? 'remove it');
    },
  });
  originals.set(proxy, value);
  return proxy;
}

export function unguarded(value: unknown): unknown {
  return (typeof value === 'object' && value !== null && originals.get(value)) || value;
}
