import { MM, type Size } from '../../theme/paper.ts';
import { phrase } from '../../theme/phrase.ts';
import { fits } from '../block.ts';
import type { Context, Setting } from '../context.ts';
import { moved, type Page } from '../frame.ts';
import { paragraph } from '../text/paragraph.ts';
import { ROSETTE_REACH, rosette } from './ornaments.ts';
import { largestFitting } from './step-down.ts';

const CODE_STEPS = [1, 0.8, 0.65, 0.5, 0.4];
const TITLE_STEPS = [0.4, 0.32, 0.25, 0.2, 0.1];

/** A text of up to this many characters is set as large as a code. */
const LONGEST_CODE = 5;

/** A card's back: its text in a rosette, or bare where that could not hold it. All of it is an artifact. */
export function cardBack(text: string, size: Size, setting: Setting): Page {
  const centre = { x: size.width / 2, y: size.height / 2 };
  const reach = Math.min(centre.x, centre.y) * 0.76;
  const radius = reach / ROSETTE_REACH;
  const set = (width: number, pageHeight: number, steps: readonly number[]) => {
    const context: Context = { ...setting, width, pageHeight, text: 'card-back', align: 'centre', tag: undefined };
    const block = largestFitting(context, steps, (inner) => paragraph(phrase(text), 'card-back', inner));
    const items = [moved(block.items, centre.x - width / 2, centre.y - block.height / 2)];
    return { items, fitted: fits(block, pageHeight) };
  };
  const ringed =
    text.length <= LONGEST_CODE ? set(1.7 * radius, 0.8 * radius, CODE_STEPS) : set(1.6 * radius, radius, TITLE_STEPS);
  if (ringed.fitted) return { ...size, items: [...rosette(setting.theme, centre, radius), ...ringed.items] };
  const bare = set(2 * reach, size.height - 12 * MM, TITLE_STEPS);
  return { ...size, items: bare.items, overflow: bare.fitted ? undefined : text };
}
