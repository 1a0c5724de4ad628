import { PICTURE, type PictureDrawing } from '../../kit/picture.ts';
import { type Block, EMPTY } from '../block.ts';
import type { Context } from '../context.ts';
import type { Item, Rect } from '../frame.ts';
import { pageFormat } from '../page-format.ts';
import { figure } from './figure.ts';

/** The most of a page's height that each takes. */
const SHARE = { figure: 0.4, portrait: 0.3 };

/** The least of its page that a cover's picture takes. */
const COVER_SHARE = 0.25;

export function drawPicture(drawing: PictureDrawing, context: Context): Block {
  const { placing } = drawing;
  if (placing === 'back') return EMPTY;
  if (placing === 'cover') return band(drawing, context, COVER_SHARE * context.pageHeight);
  if (typeof placing === 'object') return whole(drawing, placing.height, context.align ?? 'start', context);
  const gap = context.theme.text[context.text].leading / 2;
  const block = whole(drawing, SHARE[placing] * context.pageHeight, context.align ?? 'centre', context);
  return { ...block, before: gap, after: gap };
}

export function pictureItem(drawing: PictureDrawing, area: Rect, context: Context): Item {
  const { image, alt, origin } = drawing[PICTURE];
  return figure([{ kind: 'image', image, origin, ...area }], alt, context);
}

function whole(drawing: PictureDrawing, most: number, align: NonNullable<Context['align']>, context: Context): Block {
  const { image } = drawing[PICTURE];
  const scale = Math.min(context.width / image.width, most / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const x = (context.width - width) * { start: 0, centre: 0.5, end: 1 }[align];
  return { height, natural: width, items: [pictureItem(drawing, { x, y: 0, width, height }, context)] };
}

function band(drawing: PictureDrawing, context: Context, height: number): Block {
  const { theme } = context;
  const page = pageFormat('cover', theme);
  const area = { x: -page.inner - theme.bleed, y: 0, width: page.width + 2 * theme.bleed, height };
  const gap = 20 * theme.scale;
  return {
    height,
    natural: context.width,
    before: gap,
    after: gap,
    items: [pictureItem(drawing, area, context)],
    grow: (extra) => band(drawing, context, height + extra),
  };
}
