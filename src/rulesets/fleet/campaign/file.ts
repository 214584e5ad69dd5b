import type { z } from 'zod'
import { daysBetween, PHASES_PER_DAY } from '../conditions/clock.ts'
import { SIDE_ADJECTIVES } from '../knowledge/phrases.ts'
import type { Scenario, SpecialRule } from '../model/scenario.ts'
import { enemyOf, SIDES, type SideName } from '../model/values.ts'
import { allNamed, type Cursor, cursorIn, lookupByName } from '../scenario/file/cursor.ts'
import { fields } from '../scenario/file/fields.ts'
import { fileSchema } from '../scenario/file/format.ts'
import { readScenario } from '../scenario/file.ts'
import { listedDecks } from '../scenario/options.ts'
import { type CampaignEntry, campaignFormat } from './format.ts'
import type { Chance, FleetScenario, Ground, SideTerms, Terms } from './terms.ts'

const MAX_DAYS = 365
/** The others name a time, a force or a strength that only the first battle would have, or seat one player. */
const CAMPAIGN_RULES: readonly SpecialRule['rule'][] = [
  'retreat',
  'early-end',
  'objective',
  'prize',
  'carrier-objective',
  'distant-bases',
  'high-altitude-raid',
  'green-crews',
  'no-surface-battle',
  'no-torpedoes',
  'limited-fuel',
]

/** Every battle keeps the scenario's hours, on its own date. */
function readBattles(scenario: Scenario, battles: CampaignEntry['battles'], cursor: Cursor): Terms['battles'] {
  const offsets = battles.map(({ date }) => daysBetween(scenario.date, date) * PHASES_PER_DAY)
  return battles.map(({ title, briefing }, i) => {
    const offset = offsets[i] as number
    const before = offsets[i - 1]
    const { fault } = cursor.at(i, 'date')
    if (before === undefined && offset !== 0) fault(`The first battle is on the scenario’s date, ${scenario.date}.`)
    if (before !== undefined && offset + scenario.start < before + scenario.end)
      fault('The battle before is not over by then.')
    if (offset > MAX_DAYS * PHASES_PER_DAY)
      fault(`A campaign’s last battle starts within ${MAX_DAYS} days of its first.`)
    return {
      title,
      briefing: briefing || scenario.briefing,
      start: scenario.start + offset,
      end: scenario.end + offset,
    }
  })
}

function readSideTerms(scenario: Scenario, campaign: CampaignEntry, side: SideName, cursor: Cursor): SideTerms {
  const { points = null, carriers = null, restrictions, ownAir, convoy, events, ...plain } = campaign[side]
  const { forces, bases } = scenario.sides[side]
  const shipsOf = (owner: SideName, names: readonly string[], at: Cursor): string[] => {
    const ships = scenario.sides[owner].forces.flatMap((force) => force.ships)
    return allNamed(`${SIDE_ADJECTIVES[owner]} ship`, ships, names, at.at('ships')).map(({ id }) => id)
  }

  function readChance({ event, on, ships, count, cost, failure }: (typeof events)[number], i: number): Chance {
    const here = cursor.at('events', i)
    if (events.slice(0, i).some((other) => other.on.some((face) => on.includes(face)))) {
      here.at('on').fault('An earlier event has one of these faces.')
    }
    if (event === 'reconnaissance') return { event, on }
    if (event === 'assault') return { event, on, cost, failure }
    if (!ships) here.fault('A sinking needs "ships": the enemy ships at risk.')
    return { event, on, count, ships: shipsOf(enemyOf(side), ships ?? [], here) }
  }

  if (points && points.length > campaign.battles.length)
    cursor.at('points').fault('There are more grants than battles.')
  const decks = [...forces.flatMap((force) => force.ships), ...bases]
  const findForce = lookupByName(`${SIDE_ADJECTIVES[side]} force`, forces)
  if (convoy && forces.some((force) => force.reinforcement)) {
    cursor.at('convoy').fault('A side with a convoy can have no force that depends on the reinforcements option.')
  }
  return {
    ...plain,
    points,
    carriers,
    restrictions: restrictions.map(({ ships, roll = null, ...terms }, i) => {
      const here = cursor.at('restrictions', i)
      if (terms.from > campaign.battles.length)
        here.at('from').fault(`There are only ${campaign.battles.length} battles.`)
      return { ...terms, roll, ships: shipsOf(side, ships, here) }
    }),
    ownAir: allNamed(`${SIDE_ADJECTIVES[side]} ship or base`, decks, ownAir, cursor.at('ownAir')).map(({ id }) => id),
    convoy: convoy
      ? { ...convoy, force: findForce(convoy.force, cursor.at('convoy', 'force'))?.name ?? convoy.force }
      : null,
    events: events.map(readChance),
  }
}

function readGround(scenario: Scenario, { ground }: CampaignEntry, cursor: Cursor): Ground | null {
  if (!ground) return null
  const airfields = SIDES.flatMap((side) => scenario.sides[side].bases).filter(({ kind }) => kind !== 'seaplane-base')
  const base = lookupByName('airfield', airfields)(ground.base, cursor.at('base'))
  return base ? { ...ground, base: base.id, hex: base.hex, supplied: ground.supplied ?? null } : null
}

function namesIn(scenario: Scenario, sides: Terms['sides']): Terms['names'] {
  const named = SIDES.flatMap((side) => [...sides[side].restrictions, ...sides[side].events]).flatMap((term) =>
    'ships' in term ? term.ships : [],
  )
  const ships = SIDES.flatMap((side) => scenario.sides[side].forces).flatMap((force) => force.ships)
  return Object.fromEntries(ships.filter(({ id }) => named.includes(id)).map(({ id, name }) => [id, name]))
}

function readCampaign(scenario: Scenario, campaign: CampaignEntry, file: Cursor): Terms {
  const cursor = file.at('campaign')
  for (const [i, { rule }] of scenario.rules.entries()) {
    if (!CAMPAIGN_RULES.includes(rule)) file.at('rules', i).fault(`A campaign cannot have the rule "${rule}".`)
  }
  for (const side of SIDES.filter((each) => listedDecks(scenario.sides[each]).some(({ arrivals }) => arrivals))) {
    file.at(side).fault('In a campaign no aircraft arrive during a battle. List them with the others.')
  }
  const termsOf = (side: SideName): SideTerms => readSideTerms(scenario, campaign, side, cursor.at(side))
  const sides = { japan: termsOf('japan'), allies: termsOf('allies') }
  return {
    title: scenario.title,
    battles: readBattles(scenario, campaign.battles, cursor.at('battles')),
    prices: campaign.prices,
    ground: readGround(scenario, campaign, cursor.at('ground')),
    sides,
    names: namesIn(scenario, sides),
  }
}

/** Reads a scenario file, parsed from JSON or YAML, into a battle or a campaign that stands alone. */
export const scenarioSchema: z.ZodType<FleetScenario> = fields({
  ...fileSchema.shape,
  campaign: campaignFormat.optional(),
}).transform(({ campaign, ...file }, context) => {
  const cursor = cursorIn(context)
  const scenario = readScenario(file, cursor)
  const isSound = context.issues.length === 0
  return campaign && isSound ? { ...scenario, campaign: readCampaign(scenario, campaign, cursor) } : scenario
})
