import { counted } from '../../../tabletop/phrases.ts'
import { enemyOf } from '../../../tabletop/sides.ts'
import type { Question } from '../model/choices.ts'
import { timeInWords } from '../model/clock.ts'
import { carriersOf, isCrippled } from '../model/pieces.ts'
import type { Raid } from '../model/raid.ts'
import type { View } from '../model/view.ts'
import { totalOf } from '../odds/score.ts'
import { flakEffect } from '../odds/tables.ts'
import { struckForce } from '../orders/doctrine.ts'
import { decksOf, homesOf } from '../orders/reach.ts'
import { FLAK_WORDS } from './words.ts'

export function questionInWords(view: View, { choice, most }: Question): string {
  const raid = view.raid as Raid
  const planes = counted(most, 'plane')
  switch (choice) {
    case 'press':
      return 'The strike has found its target. Attack, or abort?'
    case 'scramble':
      return `A strike of ${counted(raid.size, 'plane')} is coming. Scramble up to ${most}.`
    case 'drawIn':
      return `Choose ${planes} to draw into the dogfight.`
    case 'shootDown':
      return `Choose ${planes} to shoot down.`
    case 'flak':
      return `Choose ${planes} to be ${FLAK_WORDS[flakEffect(struckForce(view, raid) ?? view.own.base)]} by flak.`
    case 'misdirect':
      return `Turn up to ${planes} onto ships of your choice.`
    case 'allocate':
      return 'Allocate your planes to their targets.'
    case 'run':
      return 'Choose the plane that attacks next.'
    case 'wreck':
      return `Choose ${planes} for your hit to destroy.`
    case 'land':
      return 'Your interceptors have lost their deck. Land them elsewhere, or ditch them.'
  }
}

export function prompt(view: View): string {
  const asked = view.question ? questionInWords(view, view.question) : 'Choose your operation.'
  return `${timeInWords(view.setting, view.now)}. ${asked}`
}

export function situation({ side, own, enemy, points }: View): string[] {
  const decks = homesOf(own).flatMap((home) =>
    decksOf(home).map((deck) => {
      const count = (status: string): number =>
        own.planes.filter((plane) => plane.at === deck.name && plane.status === status).length
      return `${deck.name}, in ${home.zone}: ${isCrippled(deck) ? 'crippled' : `${count('ready')} ready, ${count('unready')} unready`}.`
    }),
  )
  const contacts = enemy.forces.map((force) => {
    const carriers = carriersOf(force).map(({ name }) => name)
    return `Contact ${force.marker}, in ${force.zone}: ${force.name ?? 'concealed'}${carriers.length > 0 ? ` (${carriers.join(', ')})` : ''}.`
  })
  return [
    `Points: ${totalOf(points[side])} to you, ${totalOf(points[enemyOf(side)])} to the enemy.`,
    ...decks,
    ...contacts,
  ]
}
