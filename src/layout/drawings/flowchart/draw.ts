import type { FlowchartDrawing } from '../../../kit/flowchart/drawing.ts';
import type { Block } from '../../block.ts';
import type { Context } from '../../context.ts';
import { drawChart } from './chart.ts';
import { drawClock } from './clock.ts';

export function drawFlowchart(drawing: FlowchartDrawing, context: Context): Block {
  return drawing.kind === 'clock' ? drawClock(drawing, context) : drawChart(drawing, context);
}
