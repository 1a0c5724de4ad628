import { createRequire } from 'node:module';
import { shipped } from '../files/package.ts';

const own = (name: string): string => shipped(`templates/preview/${name}`);
const pdfjs = (name: string): string => createRequire(import.meta.url).resolve(`pdfjs-dist/legacy/build/${name}`);

const SCRIPT = 'text/javascript; charset=utf-8';

/** Every file on the disk that is served, by its address. No part of a request ever becomes a path. */
export const PAGE_FILES: ReadonlyMap<string, readonly [path: string, type: string]> = new Map([
  ['/', [own('index.html'), 'text/html; charset=utf-8']],
  ['/page.css', [own('page.css'), 'text/css; charset=utf-8']],
  ['/icon.svg', [own('icon.svg'), 'image/svg+xml']],
  ['/main.js', [own('main.js'), SCRIPT]],
  ['/element.js', [own('element.js'), SCRIPT]],
  ['/findings.js', [own('findings.js'), SCRIPT]],
  ['/viewer.js', [own('viewer.js'), SCRIPT]],
  ['/pdf.js', [pdfjs('pdf.min.mjs'), SCRIPT]],
  ['/pdf.worker.js', [pdfjs('pdf.worker.min.mjs'), SCRIPT]],
  ['/sans.ttf', [shipped('fonts/SourceSans3-Regular.ttf'), 'font/ttf']],
  ['/sans-bold.ttf', [shipped('fonts/SourceSans3-Semibold.ttf'), 'font/ttf']],
  ['/serif-bold.ttf', [shipped('fonts/SourceSerif4-Bold.ttf'), 'font/ttf']],
]);
