/** What breaks a print shop's profile. */
export const shopCodes = {
  'shop-page-count': ['error', 'A book has a number of pages that the shop does not bind.'],
  'shop-safe-area': ['error', 'Something other than art lies nearer to the cut than the shop allows.'],
  'shop-ink': ['error', 'Something in a CMYK file lays down more ink than the shop allows.'],
  'shop-rgb-picture': ['error', 'A picture in a CMYK file is in RGB.'],
  'shop-resolution': ['warning', 'A picture has fewer pixels to the inch than the shop asks for.'],
} as const;
