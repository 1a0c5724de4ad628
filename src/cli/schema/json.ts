import { jsonSchemaOf } from '../../input/json-schema.ts';
import { scenarioSchema } from '../../scenario/schema.ts';

export const scenarioJsonSchema = (): object => jsonSchemaOf(scenarioSchema, 'A Kitwright scenario');
