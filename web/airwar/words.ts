import { flightInWords } from '@src/rulesets/airwar/knowledge/names'
import { type Role, timeOf } from '@src/rulesets/airwar/model/values'
import type { View } from '@src/rulesets/airwar/model/view'
import { resistanceOf } from '@src/rulesets/airwar/odds/resistance'
import type { Opening } from '@src/rulesets/airwar/orders/openings'
import type { Tally } from '@src/tabletop/tally'
import { capitalised } from '../parts/wording'

export function titleOf({ type, at, place }: Opening): string {
  return {
    raid: `Raid ${at}`,
    counterair: `Strike the airfields of ${at}`,
    attack: `Attack ${place.name}`,
    patrol: `Guard ${at}`,
    intercept: `Defend ${at}`,
    support: `Support the troops at ${place.name}`,
    strike: `Strike at ${at}`,
  }[type]
}

export function roleLabel({ type }: Opening, role: Role): string {
  const army = { raid: 'Army escorts', attack: 'Ground support', patrol: 'Air cover from land' }[type as string]
  return {
    bombers: 'Bombers',
    armyBombers: 'Army air with bombs',
    interceptors: type === 'raid' ? 'Interceptor escorts' : 'Interceptors',
    army: army ?? 'Army air',
    jets: 'Jets',
    reserve: 'Reserve, to intercept',
    naval: type === 'patrol' ? 'Combat air patrol' : 'Naval squadrons',
    kamikazes: 'Kamikazes',
  }[role]
}

/** Once the last season is over and nothing is hidden, this is the last reckoning. */
export function resistanceIn(view: View): Tally {
  const { own, enemy, now, setting } = view
  return resistanceOf(view, enemy && now === timeOf(setting.end) ? (own.side === 'axis' ? own : enemy) : undefined)
}

export function strengthsIn({ setting, own, enemy }: View): string {
  return [own, enemy]
    .flatMap((known) => (known ? `${capitalised(setting[known.side].name)}: ${flightInWords(known.air)}.` : []))
    .join(' ')
}
