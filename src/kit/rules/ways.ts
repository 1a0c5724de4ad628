import { isSecret } from '../../rules/play.ts';
import { byId, type Connection } from '../../scenario/scenario.ts';
import { joined, type Phrase } from '../../theme/phrase.ts';
import type { Kit } from '../kit.ts';
import { costOf } from './amounts.ts';
import { conditionOf, type Naming } from './conditions.ts';

/** All that limits crossing a connection towards one of its ends: "once discovered; needs HOLD; pay 1 turn". */
export function termsOf(kit: Kit, connection: Connection, towards: string, naming: Naming = 'full'): Phrase {
  const { scenario, words } = kit;
  const { requires, spend } = connection;
  return joined(
    [
      byId(scenario.places, towards).hidden ? words.phrase('way.hidden') : undefined,
      !requires && isSecret(kit, connection) ? words.phrase('way.secret') : undefined,
      requires && words.phrase('way.needs', { condition: conditionOf(kit, requires, naming) }),
      spend.length > 0 ? words.phrase('way.costs', { cost: costOf(kit, spend) }) : undefined,
    ],
    words.phrase('list.semicolon'),
  );
}
