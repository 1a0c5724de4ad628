import type { Item } from '../layout/frame.ts';
import type { Matrix } from '../layout/walk.ts';

export type Shape = Extract<Item, { kind: 'rect' | 'line' | 'path' }>;

export function paintShape(document: PDFKit.PDFDocument, shape: Shape, matrix: Matrix): void {
  const { fill, stroke } = shape;
  if (!fill && !stroke) return;
  document.save().transform(...matrix);
  if (fill) document.fillColor(fill);
  if (stroke) {
    document.strokeColor(stroke.colour).lineWidth(stroke.width).lineJoin('round');
    if (stroke.dash) document.dash(stroke.dash[0], { space: stroke.dash[1] });
    else if (shape.kind === 'path') document.lineCap('round');
  }
  trace(document, shape);
  if (fill && stroke) document.fillAndStroke();
  else if (fill) document.fill();
  else document.stroke();
  document.restore();
}

function trace(document: PDFKit.PDFDocument, shape: Shape): void {
  if (shape.kind === 'path') document.path(shape.data);
  else if (shape.kind === 'line') {
    for (const [index, { x, y }] of shape.points.entries()) document[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    if (shape.closed) document.closePath();
  } else if (shape.radius) document.roundedRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
  else document.rect(shape.x, shape.y, shape.width, shape.height);
}
