import { momentOf } from '@src/rulesets/fleet/conditions/clock'
import { listed, SIDE_ADJECTIVES } from '@src/rulesets/fleet/knowledge/phrases'
import type { SpecialRule } from '@src/rulesets/fleet/model/scenario'
import { byId } from '@src/rulesets/fleet/model/side'
import type { View } from '@src/rulesets/fleet/model/view'
import { hexName } from '@src/tabletop/hex'
import { capitalised, counted } from '../../parts/wording'
import { hexes } from './names'

export function ruleInWords({ own, setting }: View, rule: SpecialRule): string {
  const base = (id: string): string =>
    (byId(own.ships, id) ?? byId(own.bases, id) ?? byId(own.enemyBases, id))?.name ?? capitalised(id)
  switch (rule.rule) {
    case 'movement-limit': {
      const attacked = rule.untilAttacked ? ' until aircraft have attacked one of them' : ''
      const until = rule.untilBattle ? ' until the first air attack or surface battle' : attacked
      return `${SIDE_ADJECTIVES[rule.side]} ships may not ${rule.forbidden.length > 0 ? `steer ${rule.forbidden.join(' or ')}, nor ` : ''}retire${until}.`
    }
    case 'forced-raid':
      return `The ${SIDE_ADJECTIVES[rule.side]} carriers must close to ${hexes(rule.within)} of ${base(rule.base)} and strike it at dawn with ${counted(rule.units, 'unit')}.`
    case 'night-search':
      return `In each round of the night, up to ${momentOf(setting, rule.until)}, flying boats from ${base(rule.base)} have a ${rule.chance}% chance to find each force within ${hexes(rule.radius)}.`
    case 'high-altitude-raid':
      return `The ${rule.aircraft} bombs from above all flak, and leaves the game after one attack.`
    case 'green-crews':
      return `One ${SIDE_ADJECTIVES[rule.side]} strike in six${rule.nightOnly ? ', at night,' : ''} loses a third of its units on the way in.`
    case 'early-end':
      return 'The game ends at dusk if either side has no carrier left in action.'
    case 'objective':
      return `Destroying ${base(rule.base)} earns the ${SIDE_ADJECTIVES[rule.side]} side ${counted(rule.points, 'point')}.`
    case 'no-surface-battle':
      return 'Ships do not fight each other.'
    case 'limited-fuel':
      return `Each ${SIDE_ADJECTIVES[rule.side]} force starts with ${rule.fuel} fuel.`
    case 'fixed-course':
      return `${listed(rule.forces)} must hold course until ${momentOf(setting, rule.until)}, or until the enemy is sighted.`
    case 'retreat':
      return 'A force may be ordered to retire. Its damage still scores.'
    case 'no-torpedoes':
      return `${rule.decks.length > 0 ? `Aircraft from ${listed(rule.decks.map(base))}` : `${SIDE_ADJECTIVES[rule.side]} aircraft`} carry no torpedoes.`
    case 'distant-bases':
      return `Aircraft on ${listed(rule.bases.map(base))} fly no searches and attack no ships.`
    case 'solo':
      return `Only the ${SIDE_ADJECTIVES[rule.side]} side has a player. Anything short of a victory is a defeat.`
    case 'scripted-course': {
      const breakOff = rule.breakOff === null ? '' : ` At ${momentOf(setting, rule.breakOff)} they try to break off.`
      return `${SIDE_ADJECTIVES[rule.side]} ships sail a hex a round, ${[...new Set(rule.headings)].join(' or ')} as the dice fall.${breakOff}`
    }
    case 'at-anchor':
      return `${SIDE_ADJECTIVES[rule.side]} ships lie at anchor.${rule.sheltered.length > 0 ? ` Torpedoes cannot reach ${listed(rule.sheltered)}.` : ''}`
    case 'surprise':
      return `No AA fires at the first ${counted(rule.units, 'unit')} of the first ${SIDE_ADJECTIVES[rule.side]} attack.`
    case 'unready':
      return `${SIDE_ADJECTIVES[rule.side]} ships are unready: ${rule.hitBonus > 0 ? `aircraft hit them at +${rule.hitBonus}%, and ` : ''}their damage control is at most ${rule.damageControl}.`
    case 'one-attack':
      return `Each ${SIDE_ADJECTIVES[rule.side]} bomber attacks once. The game ends when all have.`
    case 'control':
      return `${rule.name} is worth ${counted(rule.points, 'point')}. The ${SIDE_ADJECTIVES[rule.side]} side takes it if, at the end, it has ${counted(rule.transports, 'transport')} within ${hexes(rule.within)} of it by sea and ${counted(rule.fighters, 'fighter unit')} in reach of them, and no enemy carrier in action is within ${hexes(rule.guard)} of hex ${hexName(rule.passage)}. Otherwise the other side has the points.`
    case 'invasion':
      return `Destroying ${base(rule.base)} and then bringing a transport there earns the ${SIDE_ADJECTIVES[rule.side]} side ${counted(rule.points, 'point')}. With ${counted(rule.losses, 'transport')} sunk, the convoy turns back.`
    case 'carrier-objective':
      return `The ${SIDE_ADJECTIVES[rule.side]} side earns ${counted(rule.points, 'point')} if the enemy ends with no carrier in action.`
    case 'prize':
      return `Sinking ${rule.ship} earns a further ${counted(rule.points, 'point')}.`
  }
}
