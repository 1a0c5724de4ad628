import type { SheetDrawing } from '../../../kit/sheets/drawing.ts';
import type { Block } from '../../block.ts';
import type { Context } from '../../context.ts';
import { drawCounters } from './counters.ts';
import { drawTokens } from './tokens.ts';

export function drawSheet(drawing: SheetDrawing, context: Context): Block {
  return drawing.kind === 'counters' ? drawCounters(drawing, context) : drawTokens(drawing, context);
}
