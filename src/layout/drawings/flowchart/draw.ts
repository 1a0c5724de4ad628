import type { FlowchartDrawing } from '../../../kit/flowchart/drawing.ts';
import type { Block } from '../../block.ts';
import type { Context } from '../../context.ts';

export function drawFlowchart(drawing: FlowchartDrawing, _context: Context): Block {
  throw new Error(`no view makes a ${drawing.family} drawing yet`);
}
