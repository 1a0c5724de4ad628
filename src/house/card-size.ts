import { UsageError } from '../diagnostics/usage.ts';
import { CARD_SIZE_NAMES, type CardSize, parseCardSize } from '../theme/card-size.ts';
import { MM } from '../theme/paper.ts';

/** In millimetres. A smaller card has no room for a line of text. */
const LEAST_CARD = 40;

/** The card size that a house or an option names. Any other text is a `UsageError`. */
export function readableCardSize(text: string): CardSize {
  const size = parseCardSize(text);
  if (!size) {
    const names = CARD_SIZE_NAMES.join(', ');
    throw new UsageError(`there is no card size \`${text}\`: give ${names}, or one such as 63x88mm or 2.5x3.5in`);
  }
  if (size !== 'quarter' && Math.min(size.width, size.height) < LEAST_CARD * MM)
    throw new UsageError(`cards of ${text} are too small to read: each side must be ${LEAST_CARD} mm or more`);
  return size;
}
