import type { Sheet } from '../impose/sheet.ts';
import type { Kit } from '../kit/kit.ts';
import type { Setting } from '../layout/context.ts';
import type { Document } from '../template/document.ts';
import type { Printing } from './printing.ts';

/** A piece as frames, ready to be painted. */
export interface Typeset {
  readonly title: string;
  readonly pages: readonly Sheet[];
}

/** What the pieces of one kit are made with, once the booklet's page numbers are known. */
export interface Press {
  readonly kit: Kit;
  readonly setting: Setting;
  readonly printing: Printing;
  /** Fills a template with a view and `front`. */
  fill(template: string, view: object): Document;
}
