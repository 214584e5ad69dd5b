import type { Ship } from '@src/rulesets/airwar/model/scenario'
import { type Flight, sizeOf } from '@src/rulesets/airwar/model/values'
import type { View } from '@src/rulesets/airwar/model/view'
import { inTheOpen } from '@src/rulesets/airwar/odds/air-combat'
import {
  armyCovering,
  expected,
  forecastAttack,
  forecastRaid,
  forecastStrike,
  levelsKnown,
  likelyDefenders,
  likelyRaid,
} from '@src/rulesets/airwar/odds/forecast'
import { assaultIn, SUPPORT_RATIO } from '@src/rulesets/airwar/odds/ground'
import { afloat, KAMIKAZES_TO_A_GROUP, totalOf } from '@src/rulesets/airwar/odds/naval'
import { objectiveOf } from '@src/rulesets/airwar/odds/reach'
import type { Opening } from '@src/rulesets/airwar/orders/openings'
import { sumOf } from '@src/tabletop/tally'
import { type ReactNode, useState } from 'react'
import { percent } from '../../board/percent'
import { Facts } from '../../parts/facts'
import { Slider } from '../../parts/fields'
import type { Pad } from './pad'

type Figures = (readonly [name: string, figure: string] | false)[]

/** The one thing about a mission that the side cannot know, and what follows from each answer. */
interface Unknown {
  readonly question: string
  readonly likely: number
  readonly most: number
  figures(guess: number): Figures
}

function raidFigures(view: View, target: number, raid: Flight, defenders: Flight): Figures {
  const mean = forecastRaid(view, target, raid, defenders)
  const { plant, firestorm } = view.war.targets[target] ?? {}
  const isAllied = view.own.side === 'allies'
  return [
    ['Points', mean.cost.toFixed(1)],
    Boolean(view.setting.targets[target]?.city && !firestorm) && ['Firestorm', percent(mean.firestorm)],
    plant === 'working' && ['Damaged', percent(mean.damaged)],
    (plant === 'working' || plant === 'damaged') && ['Destroyed', percent(mean.destroyed)],
    ['We lose', (isAllied ? mean.alliesLost : mean.axisLost).toFixed(1)],
    ['They lose', (isAllied ? mean.axisLost : mean.alliesLost).toFixed(1)],
  ]
}

/** The mean over the groups that the strike may find. */
function strikeFigures(view: View, strike: Flight, patrol: Flight, groups: readonly Ship[][]): Figures {
  const forecasts = groups.map((ships) => forecastStrike(view, strike, patrol, ships))
  const mean = (part: 'through' | 'hit'): string => (sumOf(forecasts, (each) => each[part]) / groups.length).toFixed(1)
  return [
    ['Get through', mean('through')],
    ['Ships hit', mean('hit')],
  ]
}

function unknownIn({ view, orders, missionFor }: Pad, opening: Opening): Unknown {
  const { index, place } = opening
  const { air = {}, leastOdds } = missionFor(opening) ?? {}
  switch (opening.type) {
    case 'raid': {
      const raids = orders.missions?.filter(({ type }) => type === 'raid').length ?? 0
      const likely = sizeOf(likelyDefenders(view, index, raids))
      const figures = (interceptors: number): Figures => raidFigures(view, index, air, { interceptors })
      return { question: 'fighters come up', likely, most: Math.max(30, likely), figures }
    }
    case 'intercept': {
      const most = view.raids.find(({ target }) => target === opening.at)?.size ?? 0
      const figures = (bombers: number): Figures =>
        raidFigures(view, index, { bombers, interceptors: most - bombers }, air)
      return {
        question: `of the ${most} are bombers`,
        likely: likelyRaid(view, index, most).bombers ?? 0,
        most,
        figures,
      }
    }
    case 'counterair': {
      const figures = (army: number): Figures => {
        const battle = inTheOpen(air, { army }, levelsKnown(view))
        return [
          ['We lose', expected(battle, 'allies', 'lost').toFixed(1)],
          ['They lose', expected(battle, 'axis', 'lost').toFixed(1)],
          ['Still fly', expected(battle, 'axis', 'left').toFixed(1)],
        ]
      }
      const likely = view.own.intelligence.airfields[index] ?? 0
      return { question: 'army air are there', likely, most: Math.max(15, likely), figures }
    }
    case 'attack': {
      const ground = objectiveOf(view, index)?.defence ?? 0
      const figures = (support: number): Figures => [
        ['Strength', `${assaultIn(view, index) + (air.army ?? 0)} against ${ground}`],
        ['Taken', percent(forecastAttack(view, index, air, support, leastOdds))],
      ]
      const most = SUPPORT_RATIO * ground
      return {
        question: 'army air support the defence',
        likely: Math.min(most, armyCovering(view, place)),
        most,
        figures,
      }
    }
    case 'support': {
      const figures = (army: number): Figures => [
        ['Lost if we fly', percent(forecastAttack(view, index, { army }, air.army ?? 0))],
        ['If we do not', percent(forecastAttack(view, index, { army }, 0))],
      ]
      const assault = assaultIn(view, index)
      return {
        question: 'army air back an attack, with no reserve',
        likely: assault,
        most: SUPPORT_RATIO * assault,
        figures,
      }
    }
    case 'patrol': {
      const figures = (kamikazes: number): Figures => strikeFigures(view, { kamikazes }, air, [afloat(view, index)])
      return { question: 'kamikazes come', likely: 12, most: KAMIKAZES_TO_A_GROUP, figures }
    }
    case 'strike': {
      const groups = view.setting.groups.map((_, group) => afloat(view, group))
      const figures = (naval: number): Figures => strikeFigures(view, air, { naval }, groups)
      const most = totalOf(afloat(view), 'decks')
      return { question: 'squadrons fly patrol', likely: Math.round(most / groups.length), most, figures }
    }
  }
}

/** The forecast in a line, on the likeliest guess. */
export function Outlook({ pad, opening }: { pad: Pad; opening: Opening }): ReactNode {
  const { likely, figures } = unknownIn(pad, opening)
  const parts = figures(likely).flatMap((figure) =>
    figure ? figure.join(' ').toLowerCase().replaceAll(' ', '\u00a0') : [],
  )
  return <small className="aw-outlook">Expect: {parts.join(' · ')}</small>
}

export function Forecast({ pad, opening }: { pad: Pad; opening: Opening }): ReactNode {
  const { question, likely, most, figures } = unknownIn(pad, opening)
  const [chosen, choose] = useState<number | null>(null)
  const guess = Math.min(most, chosen ?? likely)
  return (
    <section className="aw-forecast" aria-label="Odds">
      <Slider label="Suppose" value={guess} min={0} max={most} shown={`${guess} ${question}`} onChange={choose} />
      <Facts facts={figures(guess)} />
    </section>
  )
}
