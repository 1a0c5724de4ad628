import type { Drawing } from '../../kit/drawing.ts';
import type { Block } from '../block.ts';
import type { Context } from '../context.ts';
import { drawFlowchart } from './flowchart/draw.ts';
import { drawMap } from './maps/draw.ts';
import { drawPicture } from './picture.ts';
import { drawSheet } from './sheets/draw.ts';

export function drawingBlock(drawing: Drawing, context: Context): Block {
  switch (drawing.family) {
    case 'map':
      return drawMap(drawing, context);
    case 'flowchart':
      return drawFlowchart(drawing, context);
    case 'picture':
      return drawPicture(drawing, context);
    case 'sheet':
      return drawSheet(drawing, context);
  }
}
