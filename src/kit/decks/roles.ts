import type { Kit } from '../kit.ts';
import { type PictureDrawing, pictureDrawing } from '../picture.ts';

export interface RolesView {
  /** A `brief` role is a name, fit for a heading. Any other is a description. */
  readonly roles: readonly { readonly text: string; readonly brief: boolean }[];
  /** The picture on the back of every role card. */
  readonly back: PictureDrawing | undefined;
}

/** In characters. */
const LONGEST_NAME = 40;

export function rolesView({ scenario, plan }: Kit): RolesView | undefined {
  const roles = plan.roles.map((text) => ({ text, brief: text.length <= LONGEST_NAME }));
  return roles.length > 0 || scenario.pitch || scenario.notice || scenario.agreement
    ? { roles, back: pictureDrawing(scenario.back, 'back') }
    : undefined;
}
