import { damaged, GARBLED, INCOMPLETE } from './image.ts';

/** A Huffman table as a file has it: how many codes there are of each length from 1 to 16, and then their values. */
export type Table = Buffer;

/** One pass over a JPEG's blocks of 8 × 8 pixels. */
export interface Scan {
  readonly coded: Buffer;
  /** The tables for each block of one unit. */
  readonly blocks: readonly { readonly dc?: Table; readonly ac?: Table }[];
  readonly units: number;
  /** The units between two restart markers. */
  readonly interval: number;
  /** The first and last of a block's 64 coefficients that it holds. */
  readonly band: readonly [first: number, last: number];
  /** Whether it adds a bit of precision to what earlier scans gave. */
  readonly refines: boolean;
  /** For one channel of a progressive picture, a bit for each coefficient that is not zero. The scan adds to it. */
  readonly known?: Uint8Array;
}

/** Some cameras leave a few bytes after the last code. */
const SLACK = 64;

/**
 * A JPEG has no checksum, so this follows a scan's codes, without working out any pixel, to see that they give just
 * the blocks that the header promises. The decoders on npm take seconds over a photograph, or pass over damage.
 */
export function checkScan({ coded, blocks, units, interval, band: [first, last], refines, known }: Scan): void {
  let at = 0;
  let byte = 0;
  let left = 0;

  function bit(): number {
    if (left === 0) {
      if (at >= coded.length) throw damaged(INCOMPLETE);
      byte = coded[at++] as number;
      if (byte === 0xff && coded[at++] !== 0) throw damaged(GARBLED);
      left = 8;
    }
    return (byte >> --left) & 1;
  }

  function bits(count: number): number {
    let value = 0;
    for (let index = 0; index < count; index++) value = (value << 1) | bit();
    return value;
  }

  function symbol(table: Table | undefined): number {
    for (let length = 0, offset = 0, index = 16; table && length < 16; length++) {
      const count = table[length] ?? 0;
      offset = (offset << 1) | bit();
      if (offset < count) return table[index + offset] ?? 0;
      offset -= count;
      index += count;
    }
    throw damaged(GARBLED);
  }

  /** Passes over so many zeros from `index`, and gives the place of the next. Each other coefficient on the way has a bit. */
  function passed(zeros: number, index: number, unit: number): number {
    if (!refines) return index + zeros;
    let place = index;
    for (let more = zeros; place <= last; place++) {
      if (((known?.[8 * unit + (place >> 3)] ?? 0) >> (place & 7)) & 1) bit();
      else if (more-- === 0) break;
    }
    return place;
  }

  /** Blocks to come that, as a progressive scan has said, have nothing new. */
  let empty = 0;

  function block({ dc, ac }: Scan['blocks'][number], unit: number): void {
    if (first === 0) bits(refines ? 1 : symbol(dc));
    let index = Math.max(first, 1);
    while (index <= last && empty === 0) {
      const code = symbol(ac);
      const zeros = code >> 4;
      const size = code & 15;
      if (size === 0 && zeros < 15) empty = first === 0 ? 1 : (1 << zeros) + bits(zeros);
      else {
        bits(size);
        index = passed(zeros, index, unit);
        if (index > last) throw damaged(GARBLED);
        if (known && size) known[8 * unit + (index >> 3)] = (known[8 * unit + (index >> 3)] ?? 0) | (1 << (index & 7));
        index++;
      }
    }
    if (empty === 0) return;
    passed(64, index, unit);
    empty--;
  }

  for (let done = 0; done < units; done += interval) {
    if (done > 0) {
      while (coded[at] === 0xff) at++;
      if (coded[at++] !== 0xd0 + ((done / interval - 1) % 8)) throw damaged(GARBLED);
      [left, empty] = [0, 0];
    }
    const end = Math.min(done + interval, units);
    for (let unit = done; unit < end; unit++) for (const tables of blocks) block(tables, unit);
  }
  if (coded.subarray(at + SLACK).some((spare) => spare !== 0 && spare !== 0xff)) throw damaged(GARBLED);
}
