import type { SheetDrawing } from '../../../kit/sheets/drawing.ts';
import type { Block } from '../../block.ts';
import type { Context } from '../../context.ts';

export function drawSheet(drawing: SheetDrawing, _context: Context): Block {
  throw new Error(`no view makes a ${drawing.family} drawing yet`);
}
