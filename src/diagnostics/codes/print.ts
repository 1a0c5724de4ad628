/** What stops a kit from being printed. */
export const printCodes = {
  'missing-glyph': ['error', 'No font has a character that the kit must print.'],
  'does-not-fit': ['error', 'A text is too large for the space that it must be printed in.'],
  'low-resolution': ['warning', 'A picture has too few pixels for the size at which it is printed.'],
  template: ['error', 'A template cannot be understood, or asks for something that its view does not have.'],
} as const;
