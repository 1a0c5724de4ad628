import type { Image } from '../layout/frame.ts';

/** Compression leaves specks along sharp edges, so this share of the pixels, the heaviest, is not counted. */
const SPECKS = 0.001;

const FULL = 255;

/** Decoding is slow, and a picture may be in the files of several shops. */
const measured = new WeakMap<Image, number | undefined>();

/** The most ink that a CMYK picture lays down, in percent, or nothing if its pixels cannot be read. */
export async function heaviestInk(image: Image): Promise<number | undefined> {
  if (!measured.has(image)) {
    const samples = await samplesOf(image);
    measured.set(image, samples && heaviestOf(samples, image.inverted === true));
  }
  return measured.get(image);
}

async function samplesOf({ bytes }: Image): Promise<Uint8ClampedArray | undefined> {
  const { JpegImage } = await import('pdfjs-dist/legacy/image_decoders/pdf.image_decoders.mjs');
  const jpeg = new JpegImage();
  try {
    jpeg.parse(bytes);
    return jpeg.getData({ width: jpeg.width, height: jpeg.height, isSourcePDF: true });
  } catch {
    return undefined;
  }
}

function heaviestOf(samples: Uint8ClampedArray, inverted: boolean): number {
  const counts = new Uint32Array(4 * FULL + 1);
  for (let at = 0; at < samples.length; at += 4) {
    const sum = (samples[at] ?? 0) + (samples[at + 1] ?? 0) + (samples[at + 2] ?? 0) + (samples[at + 3] ?? 0);
    const ink = inverted ? 4 * FULL - sum : sum;
    counts[ink] = (counts[ink] ?? 0) + 1;
  }
  let heavier = 0;
  const heaviest = counts.findLastIndex((count) => {
    heavier += count;
    return heavier > (SPECKS * samples.length) / 4;
  });
  return Math.round((100 * heaviest) / FULL);
}
