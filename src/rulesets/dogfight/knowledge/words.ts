import type { Report } from '../../../engine/turn.ts'
import { counted, listed } from '../../../tabletop/phrases.ts'
import { nameOf, type Scenario, typeOf } from '../model/scenario.ts'
import type { Side } from '../model/sides.ts'
import { conditionOf, HITS_TO_CRIPPLE, HITS_TO_SINK } from '../odds/carriers.ts'
import { MANOEUVRE_RULES } from '../odds/flight.ts'
import type { DogfightMessage, Facts } from './messages.ts'

export function hitsInWords(hits: number): string {
  return counted(hits, 'hit')
}

/** "Zeke Z1 and Z2; Val V1". */
export function planesInWords(scenario: Scenario, ids: readonly string[]): string {
  const types = [...new Set(ids.map((id) => typeOf(scenario, id)))]
  return types.map(({ name, letter }) => `${name} ${ids.filter((id) => id[0] === letter).join(', ')}`).join('; ')
}

function sightings(scenario: Scenario, planes: Facts['strike']['planes']): string {
  const altitudes = [...new Set(planes.map(({ altitude }) => altitude))].sort((a, b) => b - a)
  const at = (altitude: number): string[] => planes.filter((one) => one.altitude === altitude).map(({ plane }) => plane)
  return altitudes.map((altitude) => `Altitude ${altitude}: ${planesInWords(scenario, at(altitude))}.`).join('\n')
}

function stateAfter(hits: number): string {
  if (hits > HITS_TO_SINK) return 'She is already sinking.'
  if (hits === HITS_TO_SINK) return 'She sinks.'
  return `She has taken ${hitsInWords(hits)}${hits >= HITS_TO_CRIPPLE ? `, and is ${conditionOf(hits)}` : ''}.`
}

export function inWords({ kind, data, side }: Report<DogfightMessage>, scenario: Scenario): string {
  const ship = (carrier: Side): string => scenario[carrier].carrier
  const name = (id: string): string => nameOf(scenario, id)
  const lists = (...parts: [title: string, ids: readonly string[]][]): string =>
    parts.flatMap(([title, ids]) => (ids.length > 0 ? `${title}: ${planesInWords(scenario, ids)}.` : [])).join('\n')

  switch (kind) {
    case 'fleet':
      return lists([`Aboard ${ship(data.side)}`, data.planes])
    case 'readiness':
      return lists(['Reserves', data.reserves], ['Ready again', data.repaired], ['Rearming this round', data.rearming])
    case 'search':
      return `${data.carrier === side ? 'Enemy' : 'Our'} scouts ${data.found ? 'find' : 'miss'} ${ship(data.carrier)}.`
    case 'no-strike':
      return data.carrier === side ? 'No enemy strike follows.' : 'We have no strike to send.'
    case 'strike': {
      const whose = data.carrier === side ? 'An enemy strike closes on' : 'Our strike closes on'
      return `${whose} ${ship(data.carrier)}.\n${sightings(scenario, data.planes)}`
    }
    case 'cap':
      if (data.planes.length === 0) return `${ship(data.carrier)} has no CAP, only her flak.`
      return `The CAP is up over ${ship(data.carrier)}.\n${sightings(scenario, data.planes)}`
    case 'manoeuvre': {
      const manoeuvre = MANOEUVRE_RULES[data.manoeuvre].name
      return `${name(data.plane)} ${data.made ? `makes a ${manoeuvre}` : `fails a ${manoeuvre}, and cannot attack`}.`
    }
    case 'flak': {
      const effect = { unharmed: 'comes through', damaged: 'is damaged by', destroyed: 'is shot down by' }[data.effect]
      const bursts = listed(data.hits.filter((hits) => hits > 0).map(hitsInWords)) || hitsInWords(0)
      return `${name(data.plane)} ${effect} the flak of ${ship(data.carrier)} at altitude ${data.altitude}: ${bursts}.`
    }
    case 'crash':
      return `${name(data.plane)} crashes into ${ship(data.carrier)}, and does her no harm.`
    case 'guns': {
      const [firer, target] = [name(data.plane), name(data.target)]
      const verb = { unharmed: 'fires at', damaged: 'damages', destroyed: 'shoots down' }
      const shrug = data.effect === 'unharmed' && data.hits > 0 ? ', no damage' : ''
      const how = `from ${data.angle} at range ${data.range}`
      return `${firer} ${verb[data.effect]} ${target} ${how}: ${hitsInWords(data.hits)}${shrug}.`
    }
    case 'bomb': {
      const run = `${name(data.plane)} bombs ${ship(data.carrier)} from altitude ${data.altitude}`
      return data.hit ? `${run}, and hits. ${stateAfter(data.hits)}` : `${run}, and misses.`
    }
    case 'deck':
      return (
        lists(['Destroyed on our deck', data.destroyed], ['Damaged on our deck', data.damaged]) ||
        'The aircraft on our deck escape the blast.'
      )
    case 'deck-kills':
      return lists([`Destroyed on the deck of ${ship(data.carrier)}`, data.destroyed])
    case 'left':
      return lists(['Off the map and heading home', data.planes])
    case 'battle-over':
      return `The fight over ${ship(data.carrier)} ends${data.outOfFuel ? ', with everyone short of fuel' : ''}.`
  }
}
