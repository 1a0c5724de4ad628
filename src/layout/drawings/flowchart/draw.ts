import type { FlowchartDrawing } from '../../../kit/flowchart/drawing.ts';
import type { Block } from '../../block.ts';
import type { Context } from '../../context.ts';
import { drawClock } from './clock.ts';

export function drawFlowchart(drawing: FlowchartDrawing, context: Context): Block {
  return drawClock(drawing, context);
}
