import { createRequire } from 'node:module';
import { crc32, inflateSync } from 'node:zlib';
import { orientationIn } from './exif.ts';
import { BAD_HEADER, CUT_SHORT, damaged, GARBLED, INCOMPLETE, type Stored } from './image.ts';
import { checkSize, PICTURE_LIMITS } from './limits.ts';

export const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

const [GREY, RGB] = [0, 2] as const;

/** For each colour type, its channels and the bits that each may have. */
const COLOUR_TYPES: Readonly<Record<number, { channels: number; depths: readonly number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** The first column and row of each pass of an interlaced picture, and its steps across and down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

/** The last of the filters that a row can name. */
const PAETH = 4;

/** Encoders write a chunk for every few thousand bytes. */
const MOST_CHUNKS = 100_000;

/** Chunks that hold the picture. All others are metadata. */
const NEEDED = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

interface Chunk {
  readonly type: string;
  readonly data: Buffer;
  /** With its length, type and checksum. */
  readonly whole: Buffer;
}

export function readPng(file: Buffer): Stored {
  const chunks = chunksOf(file);
  const header = chunks[0]?.type === 'IHDR' && chunks[0].data.length === 13 ? chunks[0].data : undefined;
  if (!header || chunks.findLastIndex(({ type }) => type === 'IHDR') > 0) throw damaged(BAD_HEADER);
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const [depth = 0, colourType = 0, compression, filter, interlace = 0] = header.subarray(8);
  const kind = COLOUR_TYPES[colourType];
  if (!kind?.depths.includes(depth) || compression || filter || interlace > 1) throw damaged(BAD_HEADER);
  checkSize(width, height, PICTURE_LIMITS.pngPixels);
  const passes = (interlace ? PASSES : [[0, 0, 1, 1] as const]).map(([x, y, across, down]) => ({
    bytes: Math.ceil((Math.ceil((width - x) / across) * kind.channels * depth) / 8),
    rows: Math.ceil((height - y) / down),
  }));
  checkRows(packedRows(file), passes);

  const needed = chunks.filter(({ type }) => NEEDED.includes(type));
  const bytes = Buffer.concat([PNG_SIGNATURE, ...needed.map(({ whole }) => whole)]);
  const grey = !(colourType & RGB);
  const plain = depth === 8 && colourType <= RGB && !interlace && !needed.some(({ type }) => type === 'tRNS');
  const exif = chunks.find(({ type }) => type === 'eXIf');
  return {
    format: 'png',
    ...(plain ? { bytes } : simplified(bytes, grey)),
    width,
    height,
    colourSpace: grey ? 'grey' : 'rgb',
    orientation: exif ? orientationIn(exif.data) : 1,
  };
}

/** A PNG's filtered and deflated rows, which are also a PDF image's stream. */
export function packedRows(png: Uint8Array): Buffer {
  const chunks = chunksOf(Buffer.from(png.buffer, png.byteOffset, png.length));
  return Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
}

function chunksOf(file: Buffer): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = PNG_SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + 12 + (at + 4 <= file.length ? file.readUInt32BE(at) : 0);
    if (end > file.length) throw damaged(CUT_SHORT);
    if (chunks.length > MOST_CHUNKS) throw damaged('it is in too many pieces');
    if (crc32(file.subarray(at + 4, end - 4)) !== file.readUInt32BE(end - 4)) throw damaged('a checksum is wrong');
    const type = file.toString('latin1', at + 4, at + 8);
    chunks.push({ type, data: file.subarray(at + 8, end - 4), whole: file.subarray(at, end) });
    at = end;
  }
  return chunks;
}

/** Unpacks no more than the header promises, so that a small file cannot fill the memory. */
function checkRows(packed: Buffer, passes: readonly { bytes: number; rows: number }[]): void {
  const filled = passes.filter(({ bytes }) => bytes > 0);
  const length = filled.reduce((sum, { bytes, rows }) => sum + (bytes + 1) * rows, 0);
  const unpacked = orDamaged(() => inflateSync(packed, { maxOutputLength: length }));
  if (unpacked.length < length) throw damaged(INCOMPLETE);
  let at = 0;
  for (const { bytes, rows } of filled)
    for (let row = 0; row < rows; row++, at += bytes + 1) if ((unpacked[at] ?? 0) > PAETH) throw damaged(GARBLED);
}

/** Any other PNG as a plain one, and another for its transparency. */
function simplified(png: Buffer, grey: boolean): Pick<Stored, 'bytes' | 'mask'> {
  const { PNG } = createRequire(import.meta.url)('pngjs') as typeof import('pngjs');
  const decoded = orDamaged(() => PNG.sync.read(png));
  const { data: rgba } = decoded;
  const channels = (first: number, count: number): Buffer => {
    const data = Buffer.allocUnsafe((rgba.length / 4) * count);
    for (let from = first, to = 0; to < data.length; from += 4)
      for (let channel = 0; channel < count; channel++) data[to++] = rgba[from + channel] as number;
    return data;
  };
  const encoded = (data: Buffer, colorType: typeof GREY | typeof RGB): Buffer =>
    PNG.sync.write(Object.assign(decoded, { data }), {
      colorType,
      inputColorType: colorType,
      inputHasAlpha: false,
      filterType: PAETH,
      deflateLevel: 4,
      deflateStrategy: 0,
    });
  const opacity = channels(3, 1);
  return {
    bytes: grey ? encoded(channels(0, 1), GREY) : encoded(channels(0, 3), RGB),
    mask: opacity.equals(Buffer.alloc(opacity.length, 255)) ? undefined : encoded(opacity, GREY),
  };
}

function orDamaged<Result>(unpack: () => Result): Result {
  try {
    return unpack();
  } catch {
    throw damaged(GARBLED);
  }
}
