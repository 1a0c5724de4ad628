import { byId, type Choice, type GameEvent } from '../../scenario/scenario.ts';
import { DOT, icon, joined, marked, type Phrase, phrase } from '../../theme/phrase.ts';
import { anchorOf, type Kit } from '../kit.ts';
import { amountOf, costOf, counterOf } from './amounts.ts';
import { type Naming, nameOf } from './conditions.ts';
import { openingsOf } from './openings.ts';
import { reference, wayName } from './references.ts';

/** What the GM does for a choice or an event, in the order of the rules. A choice's cost and the ending stand apart. */
export function effectsOf(kit: Kit, cause: Choice | GameEvent, naming: Naming = 'full'): Phrase {
  const { scenario, words } = kit;
  const isEvent = 'when' in cause;
  const parts: Phrase[] = [];
  if (isEvent && cause.spend.length > 0) parts.push(words.phrase('then.lose', { amount: costOf(kit, cause.spend) }));
  for (const gain of cause.gain) {
    parts.push(words.phrase('then.gain', { amount: amountOf(kit, gain), max: counterOf(kit, gain.variable).max }));
  }
  for (const { variable, value } of cause.set) {
    const name = nameOf(byId(scenario.variables, variable), naming);
    parts.push(
      typeof value === 'number'
        ? words.phrase('then.set', { name, value })
        : words.phrase(value ? 'then.tick' : 'then.clear', { name }),
    );
  }
  if (cause.reveal.length > 0) {
    parts.push(words.phrase('then.give', { cards: words.list(cause.reveal.map((id) => reference(kit, 'card', id))) }));
  }
  const discovered = cause.discover.filter((id) => byId(scenario.places, id).hidden);
  if (discovered.length > 0) {
    parts.push(
      words.phrase('then.discover', { places: words.list(discovered.map((id) => reference(kit, 'place', id))) }),
    );
  }
  if (cause.ending === undefined) {
    for (const [opening, ways] of openingsOf(scenario, cause, isEvent ? cause.when : cause.requires)) {
      parts.push(words.phrase(`then.${opening}`, { ways: words.list(ways.map((way) => wayName(kit, way))) }));
    }
  }
  return joined(parts, DOT);
}

/** An ending's flag and title, as a link. Empty without an ending. */
export function endingName(kit: Kit, id: string | undefined, naming: Naming = 'full'): Phrase {
  if (id === undefined) return [];
  const { title, short } = byId(kit.scenario.endings, id);
  return phrase(
    icon('ending'),
    '\u00a0',
    marked({ bold: true, link: anchorOf('ending', id) }, naming === 'short' ? short : title),
  );
}

export function repeatOf({ scenario, words }: Kit, { repeat }: Choice): string {
  return words.text(repeat === 'always' || scenario.rounds ? `repeat.${repeat}` : 'repeat.once');
}
