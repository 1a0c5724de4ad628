export interface SheetDrawing {
  readonly family: 'sheet';
  readonly alt: string;
}
