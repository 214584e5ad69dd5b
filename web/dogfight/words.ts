import type { Flyer, Plane } from '@src/rulesets/dogfight/model/pieces'
import { nameOf, type Scenario } from '@src/rulesets/dogfight/model/scenario'
import type { Risk } from '@src/rulesets/dogfight/odds/fire'
import type { Task } from '@src/rulesets/dogfight/orders/schema'
import { hexName } from '@src/tabletop/hex'
import { percent } from '../board/percent'
import { capitalised, present } from '../parts/wording'

export const TASK_NAMES: Record<Task, string> = {
  bomb: 'Bomb',
  escort: 'Escort',
  intercept: 'Intercept',
  home: 'Run for home',
}

export function riskInWords({ damaged, destroyed }: Risk): string {
  return present(damaged > 0 && `${percent(damaged)} damaged`, destroyed > 0 && `${percent(destroyed)} shot down`).join(
    ', ',
  )
}

export function seatName(seat: string): string {
  return capitalised(seat.replace('-', ' '))
}

export function poseInWords({ hex, facing, altitude, laden, damage }: Flyer): string {
  const state = present(laden && 'with bomb', damage > 0 && 'damaged')
  return [`hex ${hexName(hex)}`, `facing ${facing}`, `altitude ${altitude}`, ...state].join(', ')
}

export function flyerInWords(scenario: Scenario, flyer: Flyer): string {
  return `${nameOf(scenario, flyer.id)}: ${poseInWords(flyer)}`
}

export function statusInWords({ status, damage, reserve }: Plane, duty?: 'mission' | 'cap'): string {
  if (status === 'lost') return 'destroyed'
  const place = duty ? { mission: 'on the mission', cap: 'on CAP' }[duty] : reserve ? 'in reserve' : 'aboard'
  const where = { ready: place, returned: 'flying home', rearming: 'rearming' }[status]
  return damage > 0 ? `${where}, damaged` : where
}
