export interface MapDrawing {
  readonly family: 'map';
  readonly alt: string;
}
