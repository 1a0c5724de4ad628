import { crc32 } from 'node:zlib';
import { pdfToPng } from 'pdf-to-png-converter';
import { PNG } from 'pngjs';
import { INCH } from '../theme/paper.ts';
import type { Job } from './bleed.ts';

/** The signature and the header chunk of a PNG, in bytes. */
const HEADER = 33;

const INCHES_TO_A_METRE = 1000 / 25.4;

/** A renderer drops part of a pixel, so a side that is a whole number of them must not come out a hair short. */
const NUDGE = 1 + 1e-9;

/** The pages of a deck's PDF as opaque PNGs. They are numbered, since even a card's name may give something away. */
export async function cardImages(
  { path, pages }: Job,
  pdf: Uint8Array,
  resolution: number,
): Promise<{ path: string; bytes: Uint8Array }[]> {
  const rendered = await pdfToPng(new Uint8Array(pdf).buffer, { viewportScale: (resolution / INCH) * NUDGE });
  const digits = Math.max(2, String(pages.length / 2).length);
  return rendered.map(({ content }, index) => {
    const number = String(Math.floor(index / 2) + 1).padStart(digits, '0');
    const png = PNG.sync.write(PNG.sync.read(content as Buffer), {
      colorType: 2,
      filterType: 2,
      deflateLevel: 6,
      deflateStrategy: 0,
    });
    return {
      path: `${path}/${number}-${index % 2 === 0 ? 'back' : 'front'}.png`,
      bytes: Buffer.concat([png.subarray(0, HEADER), densityChunk(resolution), png.subarray(HEADER)]),
    };
  });
}

/** The `pHYs` chunk, which pngjs does not write: pixels to the metre across and down. */
function densityChunk(resolution: number): Buffer {
  const chunk = Buffer.alloc(21);
  const density = Math.round(resolution * INCHES_TO_A_METRE);
  chunk.writeUInt32BE(9);
  chunk.write('pHYs', 4);
  chunk.writeUInt32BE(density, 8);
  chunk.writeUInt32BE(density, 12);
  chunk.writeUInt8(1, 16);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return chunk;
}
