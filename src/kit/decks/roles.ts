import type { Kit } from '../kit.ts';

export interface RolesView {
  /** A `brief` role is a name, fit for a heading. Any other is a description. */
  readonly roles: readonly { readonly text: string; readonly brief: boolean }[];
}

/** In characters. */
const LONGEST_NAME = 40;

export function rolesView({ scenario, plan }: Kit): RolesView | undefined {
  const roles = plan.roles.map((text) => ({ text, brief: text.length <= LONGEST_NAME }));
  return roles.length > 0 || scenario.pitch || scenario.notice || scenario.agreement ? { roles } : undefined;
}
