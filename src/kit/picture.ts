import type { Picture } from '../scenario/picture.ts';

/**
 * - `cover`: from edge to edge of the cover, cropped to the height that the text leaves.
 * - `back`: directly inside a `<card>`, it goes on that card's back.
 * - `figure`: whole, as large as the column and a share of the page allow.
 * - `portrait`: whole, and smaller.
 * - `{ height }`: whole, and at most so many points high, as for a logo.
 */
export type Placing = 'cover' | 'back' | 'figure' | 'portrait' | { readonly height: number };

/** A key that no template can name, which keeps a picture's bytes and its file's path from them. */
export const PICTURE = Symbol('picture');

export interface PictureDrawing {
  readonly family: 'picture';
  readonly kind: 'picture';
  readonly placing: Placing;
  readonly alt: string;
  readonly [PICTURE]: Picture;
}

export function pictureDrawing(picture: Picture | undefined, placing: Placing): PictureDrawing | undefined {
  return picture && { family: 'picture', kind: 'picture', placing, alt: picture.alt, [PICTURE]: picture };
}
