import { orientationIn } from './exif.ts';
import { BAD_HEADER, BadImage, CUT_SHORT, damaged, type Stored } from './image.ts';
import { checkFrame, MARKER, type Segment } from './jpeg-frame.ts';
import { checkSize, PICTURE_LIMITS } from './limits.ts';

export const JPEG_SIGNATURE = Buffer.from([0xff, 0xd8]);

/** The kinds of frame that PDF readers know. */
const FRAMES = [MARKER.baseline, MARKER.extended, MARKER.progressive];

const COLOUR_SPACES: Readonly<Record<number, Stored['colourSpace']>> = { 1: 'grey', 3: 'rgb', 4: 'cmyk' };

const MOST_SEGMENTS = 10_000;

export function readJpeg(file: Buffer): Stored {
  const segments = segmentsOf(file);
  const frame = segments.find(({ marker }) => marker >> 4 === 0xc && marker !== MARKER.huffman);
  if (!frame || frame.data.length < 9) throw damaged(BAD_HEADER);
  const colourSpace = COLOUR_SPACES[frame.data.readUInt8(5)];
  if (!FRAMES.includes(frame.marker) || frame.data[0] !== 8 || !colourSpace)
    throw new BadImage(
      'is a lossless, 12-bit, arithmetic or otherwise rare JPEG, which PDF readers cannot show',
      'export it again as an ordinary JPEG or a PNG',
    );
  const [height, width] = [frame.data.readUInt16BE(1), frame.data.readUInt16BE(3)];
  checkSize(width, height, PICTURE_LIMITS.jpegPixels);
  checkFrame(frame, width, height, segments);

  const named = (marker: number, name: string): Segment | undefined =>
    segments.find((each) => each.marker === marker && each.data.toString('latin1', 0, name.length) === name);
  const exif = named(MARKER.exif, 'Exif\0\0');
  // Adobe's segment says how colours are coded. Those of other programs hold places, dates and thumbnails.
  const adobe = named(MARKER.adobe, 'Adobe');
  const needed = segments.filter((segment) => segment.marker < 0xe0 || segment === adobe);
  return {
    format: 'jpeg',
    bytes: Buffer.concat([JPEG_SIGNATURE, ...needed.map(({ whole }) => whole), Buffer.from([0xff, MARKER.end])]),
    width,
    height,
    colourSpace,
    inverted: colourSpace === 'cmyk' && adobe !== undefined,
    orientation: exif ? orientationIn(exif.data.subarray(6)) : 1,
  };
}

/** Up to the end of the picture, after which phones put films and depth maps. */
function segmentsOf(file: Buffer): Segment[] {
  const segments: Segment[] = [];
  for (let at = JPEG_SIGNATURE.length; ; ) {
    while (file[at] === 0xff && file[at + 1] === 0xff) at++;
    const marker = file[at + 1] ?? 0;
    if (file[at] === 0xff && marker === MARKER.end) return segments;
    if (at + 4 > file.length) throw damaged(CUT_SHORT);
    if (file[at] !== 0xff || marker < 0xc0 || segments.length > MOST_SEGMENTS) throw damaged('its parts do not add up');
    const after = at + 2 + file.readUInt16BE(at + 2);
    const end = marker === MARKER.scan ? endOfScan(file, after) : after;
    const [data, coded] = [file.subarray(at + 4, after), file.subarray(after, end)];
    segments.push({ marker, data, coded, whole: file.subarray(at, end) });
    at = end;
  }
}

/** Within a scan, 0xff is followed only by 0 or by one of the eight restart markers. */
function endOfScan(file: Buffer, start: number): number {
  for (let at = file.indexOf(0xff, start); at >= 0; at = file.indexOf(0xff, at + 1)) {
    const next = file[at + 1] ?? 0;
    if (next !== 0 && next !== 0xff && (next & 0xf8) !== 0xd0) return at;
  }
  return file.length;
}
