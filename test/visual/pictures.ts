import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pdfToPng } from 'pdf-to-png-converter';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';

/** Rasters may differ by a few pixels between machines; the shortest changed word moves several times as many. */
const TOLERANCE = 30;

export async function picturesOf(bytes, pagesToProcess?) {
  const pages = await pdfToPng(new Uint8Array(bytes).buffer, { viewportScale: 1.25, pagesToProcess });
  return pages.map(({ pageNumber, content }) => ({ pageNumber, png: content }));
}

/** Says how a picture differs from its snapshot, if it does, and then leaves both it and a diff image in `failures`. */
export function mismatch(png, snapshot, failures, name) {
  if (!existsSync(snapshot)) return `${name} has no snapshot`;
  const [actual, expected] = [PNG.sync.read(png), PNG.sync.read(readFileSync(snapshot))];
  const { width, height } = actual;
  const diff = new PNG({ width, height });
  const sameSize = width === expected.width && height === expected.height;
  const pixels = sameSize
    ? pixelmatch(actual.data, expected.data, diff.data, width, height, { threshold: 0.1 })
    : width * height;
  if (pixels <= TOLERANCE) return undefined;
  mkdirSync(failures, { recursive: true });
  writeFileSync(join(failures, `${name}.png`), png);
  writeFileSync(join(failures, `${name}.diff.png`), PNG.sync.write(diff));
  return `${name} differs in ${pixels} pixels: see ${failures}`;
}
