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
}

/** Some cameras leave a few bytes after the last code. */
const SLACK = 64;

/**
 * A JPEG has no checksum, so this follows a scan's codes, without working out any pixel, to see that they give just
 * the blocks that the header promises. The decoders on npm take seconds over a photograph, or pass over damage.
 */
export function checkScan({ coded, blocks, units, interval, band: [first, last] }: Scan): void {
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

  /** Gives the number of later blocks that a progressive scan says are empty. */
  function block({ dc, ac }: Scan['blocks'][number]): number {
    if (first === 0) bits(symbol(dc));
    for (let index = Math.max(first, 1); index <= last; index++) {
      const code = symbol(ac);
      const zeros = code >> 4;
      if ((code & 15) === 0 && zeros < 15) return first === 0 ? 0 : (1 << zeros) + bits(zeros) - 1;
      bits(code & 15);
      index += zeros;
      if (index > last) throw damaged(GARBLED);
    }
    return 0;
  }

  for (let done = 0; done < units; done += interval) {
    if (done > 0) {
      while (coded[at] === 0xff) at++;
      if (coded[at++] !== 0xd0 + ((done / interval - 1) % 8)) throw damaged(GARBLED);
      left = 0;
    }
    const count = Math.min(interval, units - done);
    for (let unit = 0; unit < count; unit++) for (const tables of blocks) unit += block(tables);
  }
  if (coded.subarray(at + SLACK).some((spare) => spare !== 0 && spare !== 0xff)) throw damaged(GARBLED);
}
