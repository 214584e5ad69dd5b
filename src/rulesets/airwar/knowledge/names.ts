import { capitalised, listed } from '../../../tabletop/phrases.ts'
import { type Arm, type Flight, type Project, ROLES, type Role, SEASONS, yearOf } from '../model/values.ts'

const ROLE_NAMES: Record<Role, readonly [one: string, many: string]> = {
  bombers: ['bomber', 'bombers'],
  armyBombers: ['army bomber', 'army bombers'],
  interceptors: ['interceptor', 'interceptors'],
  army: ['army air', 'army air'],
  jets: ['jet', 'jets'],
  reserve: ['army air in reserve', 'army air in reserve'],
  naval: ['naval squadron', 'naval squadrons'],
  kamikazes: ['kamikaze', 'kamikazes'],
}

export const PROJECT_NAMES: Record<Project, string> = {
  general: 'General air research',
  nationality: 'Air nationality',
  radar: 'Radar',
  bombers: 'Strategic bombers',
  range: 'Air range',
  airDefence: 'Air defence',
  jets: 'Jets',
}

export function nameOf(role: Role | Arm): string {
  return ROLE_NAMES[role][1]
}

/** Bombers first, as an airman would count them. */
const TOLD = [...new Set<Role>(['bombers', 'armyBombers', 'kamikazes', ...ROLES])]

export function flightInWords(flight: Flight): string {
  const parts = TOLD.flatMap((role) =>
    flight[role] ? `${flight[role]} ${ROLE_NAMES[role][flight[role] === 1 ? 0 : 1]}` : [],
  )
  return listed(parts) || 'nothing'
}

export function seasonOf(time: number): string {
  const season = SEASONS[time % SEASONS.length] as string
  return `${capitalised(season)} ${yearOf(time)}`
}
