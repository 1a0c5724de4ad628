import type { MapDrawing } from '../../../kit/maps/drawing.ts';
import type { Block } from '../../block.ts';
import type { Context } from '../../context.ts';

export function drawMap(drawing: MapDrawing, _context: Context): Block {
  throw new Error(`no view makes a ${drawing.family} drawing yet`);
}
