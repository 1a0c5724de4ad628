import { de, swiss } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import type { Labels } from './label.ts';

/** The shipped labels, by language tag in lower case. */
export const translations: ReadonlyMap<string, Labels> = new Map(
  Object.entries({ en, de, 'de-ch': swiss, 'de-li': swiss, es, fr }),
);
