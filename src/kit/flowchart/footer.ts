import type { Choice, Ending } from '../../scenario/scenario.ts';
import type { Phrase } from '../../theme/phrase.ts';
import type { Kit } from '../kit.ts';
import { endingName } from '../rules/effects.ts';
import { reachWarning } from '../rules/losses.ts';
import type { Entry } from './drawing.ts';
import { choiceEntry, entriesOf } from './entries.ts';
import type { Lane } from './lane.ts';
import { choicesOf, leadingTo } from './steps.ts';

/** An ending that has no lane: a fallback, or one that is not known to be in reach. */
export interface AsideEnding {
  readonly title: string;
  /** Set where it is out of reach, or not proved to be in reach. */
  readonly warning: string | undefined;
  /** The choices, events and last reset that end play there. */
  readonly through: readonly Entry[];
}

export function asideEnding(kit: Kit, { id, short }: Ending): AsideEnding {
  const { choices, events, rounds } = kit.scenario;
  return {
    title: short,
    warning: reachWarning(kit, id),
    through: [
      ...choices.filter(({ ending }) => ending === id).map((choice) => looseEntry(kit, choice)),
      ...events
        .filter(({ ending }) => ending === id)
        .flatMap((event) => entriesOf(kit, { kind: 'event', id: event.id })),
      ...(rounds?.exhausted.ending === id ? entriesOf(kit, { kind: 'reset', last: true, times: 1 }) : []),
    ],
  };
}

/** The choices that stand in no lane and under no ending that is set aside. */
export function otherChoices(kit: Kit, lanes: readonly Lane[]): Entry[] {
  const drawn = new Set(leadingTo(lanes.map(({ last }) => last)).flatMap(choicesOf));
  return kit.scenario.choices
    .filter(({ id, ending }) => !drawn.has(id) && (!ending || lanes.some((lane) => lane.ending === ending)))
    .map((choice) => {
      const entry = looseEntry(kit, choice);
      const ends: Phrase = kit.words.phrase('clock.ends', { ending: endingName(kit, choice.ending, 'short') });
      return choice.ending === undefined || entry.warning.length > 0 ? entry : { ...entry, warning: ends };
    });
}

/** With no arrows to lean on, it spells out all that it needs. */
function looseEntry(kit: Kit, choice: Choice): Entry {
  const entry = choiceEntry(kit, choice, () => true);
  const never = kit.facts.unreachable.choices.includes(choice.id);
  return {
    ...entry,
    icon: choice.repeat === 'always' && choice.ending === undefined ? 'repeat' : entry.icon,
    warning: never ? kit.words.phrase('flow.never') : entry.warning,
  };
}
