import { type Diagnostic, diagnostic } from '../diagnostics/diagnostic.ts';
import { quote } from '../diagnostics/wording.ts';
import type { Source } from '../input/source.ts';
import type { Page } from './frame.ts';
import { flatten } from './walk.ts';

/** What would be clipped or printed as a box, traced back to the line that it came from. */
export function faultsOf(pages: readonly Page[], source: Source): Diagnostic[] {
  const missing = new Set<string>();
  for (const { item } of pages.flatMap((page) => flatten(page.items))) {
    if (item.kind === 'text') for (const glyph of item.glyphs) if (glyph.id === 0) missing.add(glyph.text);
  }
  const unprintable = [...missing].filter(Boolean).flatMap((character) => {
    const codes = [...character].map((each) => `U+${each.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`);
    const found = source.find(character);
    return (found.length > 0 ? found : [source.key([])]).map((position) =>
      diagnostic('missing-glyph', `no font has ${quote(character)} (${codes.join(' ')})`, position, {
        hint: 'use another character',
      }),
    );
  });
  const overflowing = pages.flatMap(({ overflow }) =>
    overflow === undefined
      ? []
      : diagnostic(
          'does-not-fit',
          `${quote(overflow)} does not fit where it must be printed`,
          source.origin(overflow) ?? source.key([]),
          {
            hint: 'shorten it, or give it a `short` name',
          },
        ),
  );
  return [...unprintable, ...overflowing];
}
