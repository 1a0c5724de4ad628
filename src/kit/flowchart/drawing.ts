export interface FlowchartDrawing {
  readonly family: 'flowchart';
  readonly alt: string;
}
