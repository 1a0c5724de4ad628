import { gameCodes } from './codes/game.ts';
import { inputCodes } from './codes/input.ts';
import { languageCodes } from './codes/language.ts';
import { printCodes } from './codes/print.ts';
import { shopCodes } from './codes/shop.ts';

/** Every code, with its severity and its line in docs/diagnostics.md. A released code keeps its name. */
export const codes = { ...inputCodes, ...gameCodes, ...printCodes, ...languageCodes, ...shopCodes };

export type Code = keyof typeof codes;
