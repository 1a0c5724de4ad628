import type { FlowchartDrawing } from './flowchart/drawing.ts';
import type { MapDrawing } from './maps/drawing.ts';
import type { PictureDrawing } from './picture.ts';
import type { SheetDrawing } from './sheets/drawing.ts';

/** What to draw, as plain data with its text equivalent. Templates only place drawings; `layout` works out their geometry. */
export type Drawing = MapDrawing | FlowchartDrawing | SheetDrawing | PictureDrawing;
