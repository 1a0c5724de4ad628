export const flowchart = {} as const;
