import { planesInWords } from '@src/rulesets/strike/knowledge/words'
import type { Choice, Doctrine } from '@src/rulesets/strike/model/choices'
import { numbered } from '@src/rulesets/strike/model/pieces'
import { idsOf } from '@src/rulesets/strike/model/raid'
import type { Aircraft } from '@src/rulesets/strike/model/scenario'
import type { View } from '@src/rulesets/strike/model/view'
import type { FlakEffect } from '@src/rulesets/strike/odds/tables'
import { objectiveOf } from '@src/rulesets/strike/orders/reach'
import type { Orders } from '@src/rulesets/strike/orders/schema'
import { groupsOf } from '../parts/groups'
import { counted, listed, present } from '../parts/wording'

export const DOCTRINE_WORDS: { [C in Choice]: { label: string; policies: Record<Doctrine[C], string> } } = {
  press: { label: 'On finding a force', policies: { always: 'Attack', carriers: 'Attack only if it has a carrier' } },
  scramble: {
    label: 'Scramble',
    policies: { 'ignore-scouts': 'All we can, but not for one plane', all: 'All we can', none: 'None' },
  },
  drawIn: {
    label: 'Draw into a dogfight',
    policies: { deadliest: 'The deadliest planes', weakest: 'The worst defended' },
  },
  shootDown: { label: 'Shoot down', policies: { bombers: 'Strike planes first', fighters: 'Fighters first' } },
  flak: {
    label: 'Aim flak at',
    policies: { deadliest: 'The deadliest planes', torpedoes: 'Torpedo planes first', bombs: 'Bombers first' },
  },
  misdirect: {
    label: 'Turn attackers onto',
    policies: { toughest: 'Our toughest escort', cheapest: 'Our cheapest ship' },
  },
  allocate: {
    label: 'Allocate our planes',
    policies: { spread: 'To cripple every carrier', concentrate: 'To sink the best ship' },
  },
  run: { label: 'Order of attack', policies: { bombs: 'Bombers first', torpedoes: 'Torpedo planes first' } },
  wreck: { label: 'Destroy on deck', policies: { bombers: 'Strike planes first', fighters: 'Fighters first' } },
  land: {
    label: 'Emergency landings',
    policies: { carriers: 'On a carrier first', base: 'At the base first', ditch: 'Ditch' },
  },
}

export const FLAK_NAMES: Record<FlakEffect, string> = {
  none: 'light',
  distract: 'distracts',
  abort: 'drives off',
  kill: 'kills',
}

export function valuesInWords({ fighter, dogfight, attack, weapon, bombs, range }: Aircraft): string {
  return present(
    attack !== null && `${weapon} ${attack}+`,
    bombs > 1 && `${bombs} bombs`,
    (fighter || dogfight < 6) && `dogfight ${dogfight}+`,
    `range ${range}`,
  ).join(' · ')
}

export function ordersInWords(view: View, { operation, plot = [], answer, doctrine }: Orders): string {
  const planes = (ids: readonly number[]): string =>
    planesInWords(ids.map((id) => numbered([...view.own.planes, ...view.enemy.planes], id).aircraft)) || 'no planes'
  function main(): string {
    if (view.question) {
      if (!answer) return 'Leave it to doctrine'
      if (view.question.choice === 'press') return answer.abort ? 'Abort' : 'Attack'
      const groups = groupsOf(answer.picks ?? [], ({ to }) => to)
      const told = groups.map((picks) => present(planes(idsOf(picks)), picks[0].to).join(' for '))
      return `Pick ${listed(told) || 'no planes'}`
    }
    if (!operation) return 'Wait'
    if (operation.type === 'move') return `Move ${counted(operation.courses.length, 'force')}`
    if (operation.type === 'ready') return `Ready ${planes(operation.planes)}`
    const { scout, target, bombers, escorts = [] } = operation
    return `${scout ? 'Scout' : 'Attack'} ${objectiveOf(view, target)?.name} with ${planes([...bombers, ...escorts])}`
  }
  return `${present(main(), plot.length > 0 && `Patrol ${listed(plot)}`, doctrine && 'Change doctrine').join('. ')}.`
}
