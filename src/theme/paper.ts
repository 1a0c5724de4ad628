/** In points. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Both in points. */
export const INCH = 72;
export const MM = INCH / 25.4;

export const papers = {
  a4: { width: 210 * MM, height: 297 * MM },
  letter: { width: 612, height: 792 },
} as const satisfies Record<string, Size>;

export type PaperName = keyof typeof papers;

/** Home printers cannot be trusted with anything but cut marks closer than this to a sheet's edge. */
export const UNPRINTABLE = 6 * MM;

export function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** What a fold across the long side leaves: A5 from A4. */
export function halved({ width, height }: Size): Size {
  return { width: height / 2, height: width };
}
