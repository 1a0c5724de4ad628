import type { Kit } from '../kit.ts';

export function rolesView(_kit: Kit): object | undefined {
  return undefined;
}
