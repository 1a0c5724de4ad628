import type { Element } from '../template/document.ts';
import { type Size, turned } from '../theme/paper.ts';
import type { Theme } from '../theme/theme.ts';

export interface PageFormat extends Size {
  readonly top: number;
  readonly bottom: number;
  /** At the spine: on the left of an odd page. */
  readonly inner: number;
  readonly outer: number;
  /** Whether pages face each other, so that even ones are mirrored. */
  readonly facing: boolean;
}

export function pageFormat(name: Element<'pages'>['attributes']['format'], { paper, page }: Theme): PageFormat {
  switch (name) {
    case 'cover':
      return { ...page, top: 40, bottom: 40, inner: 40, outer: 40, facing: true };
    case 'booklet': {
      const margins = page.width * 0.2;
      return { ...page, top: 48, bottom: 46, inner: margins * 0.54, outer: margins * 0.46, facing: true };
    }
    case 'portrait':
      return { ...paper, top: 36, bottom: 44, inner: 38, outer: 38, facing: false };
    case 'landscape':
      return { ...turned(paper), top: 28, bottom: 38, inner: 30, outer: 30, facing: false };
  }
}
