import { type Diagnostic, diagnostic, type Position } from '../diagnostics/diagnostic.ts';
import { codePoint, counted, grouped, listed, quote } from '../diagnostics/wording.ts';
import type { Source } from '../input/source.ts';
import type { Image, Page } from './frame.ts';
import { resolutionOf } from './image.ts';
import { flatten, type Placed } from './walk.ts';

/** A scenario in a script that no font has would otherwise give an error for every line, and name every character. */
const MOST = { lines: 8, characters: 5 };

/** How much of an overflowing text is looked for in the source. */
const SOUGHT = 200;

/** In pixels to the inch. Below it, pixels show at reading distance. */
const LEAST_RESOLUTION = 150;

/** What would be clipped, blurred or printed as a box, traced back to the line that it came from. */
export function faultsOf(pages: readonly Page[], source: Source): Diagnostic[] {
  const overflowing = [...new Set(pages.flatMap(({ overflow }) => overflow ?? []))].map((text) =>
    diagnostic('does-not-fit', `${quote(text)} does not fit where it must be printed`, originOf(text, source), {
      hint: 'shorten it, or give it a `short` name',
    }),
  );
  const painted = pages.flatMap((page) => flatten(page.items));
  return [...missingGlyphs(painted, source), ...overflowing, ...coarsePictures(painted)];
}

/** One warning for each line that names a picture, about the largest size at which it is printed. */
function coarsePictures(painted: readonly Placed[]): Diagnostic[] {
  const worst = new Map<Position, { image: Image; resolution: number }>();
  for (const { item, matrix } of painted) {
    if (item.kind !== 'image' || !item.origin) continue;
    const resolution = resolutionOf({ item, matrix });
    if (resolution < (worst.get(item.origin)?.resolution ?? LEAST_RESOLUTION))
      worst.set(item.origin, { image: item.image, resolution });
  }
  return [...worst].map(([origin, { image, resolution }]) => {
    const needed = [image.width, image.height].map((side) =>
      grouped(Math.ceil((side * LEAST_RESOLUTION) / resolution)),
    );
    const message = `this picture is printed at ${counted(Math.floor(resolution), 'pixel')} to the inch, and will look coarse`;
    return diagnostic('low-resolution', message, origin, {
      hint: `it has ${grouped(image.width)} × ${grouped(image.height)} pixels: use at least ${needed.join(' × ')}, or twice that for a print shop`,
    });
  });
}

function missingGlyphs(painted: readonly Placed[], source: Source): Diagnostic[] {
  const missing = new Set<string>();
  for (const { item } of painted) {
    if (item.kind === 'text') for (const { id, text } of item.glyphs) if (id === 0 && text.trim()) missing.add(text);
  }
  const places = [...missing].map((character) => ({ character, positions: placesOf(character, source) }));
  const found = places.flatMap(({ character, positions }) => positions.map((position) => ({ character, position })));
  const foreign = places.filter(({ positions }) => positions.length === 0).map(({ character }) => character);
  const lines = new Map<number, { position: Position; characters: Set<string> }>();
  found.sort((a, b) => a.position.line - b.position.line || a.position.column - b.position.column);
  for (const { character, position } of found) {
    const line = lines.get(position.line) ?? { position, characters: new Set<string>() };
    line.characters.add(character);
    lines.set(position.line, line);
  }
  const hint = 'add a TrueType or OpenType font that has it with `--font FILE`, or use another character';
  const untold = lines.size - MOST.lines;
  const inScenario = [...lines.values()].slice(0, MOST.lines).map(({ position, characters }, index) =>
    diagnostic('missing-glyph', `no font has ${named([...characters])}`, position, {
      ...(untold > 0 && index === MOST.lines - 1 && { cause: `the same goes for ${counted(untold, 'later line')}` }),
      hint,
    }),
  );
  if (foreign.length === 0) return inScenario;
  const message = `no font has ${named(foreign)}, which comes from the house file, a template or an option`;
  return [...inScenario, diagnostic('missing-glyph', message, source.key([]), { hint })];
}

/** Layout composes accents, so the source may spell a character otherwise. One from a template is nowhere in it. */
function placesOf(character: string, source: Source): Position[] {
  const spellings = new Set([character, character.normalize('NFD')]);
  const found = [...spellings].flatMap((spelling) => source.find(spelling));
  if (found.length > 0) return found;
  return [...character].map((part) => source.find(part)).find((places) => places.length > 0) ?? [];
}

function named(characters: readonly string[]): string {
  const names = characters
    .slice(0, MOST.characters)
    .map((each) => `${quote(each)} (${[...each].map(codePoint).join(' ')})`);
  const more = characters.length - names.length;
  return listed(more > 0 ? [...names, counted(more, 'other character')] : names, 'or');
}

/** Printed words mix labels, codes and several values. The value that holds the longest stretch of them is at fault. */
function originOf(printed: string, source: Source): Position {
  const text = printed.slice(0, SOUGHT);
  let longest = '';
  for (let start = 0; start + longest.length < text.length; ) {
    const longer = text.slice(start, start + longest.length + 1);
    if (source.find(longer).length > 0) longest = longer;
    else start++;
  }
  return source.origin(longest) ?? source.key([]);
}
