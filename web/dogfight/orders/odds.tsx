import { foesOf } from '@src/rulesets/dogfight/model/pieces'
import type { Scenario } from '@src/rulesets/dogfight/model/scenario'
import { type Aim, bestAim, bombHitsOn, canBomb, flakRisk, shotRisk } from '@src/rulesets/dogfight/odds/fire'
import { MANOEUVRE_RULES, manoeuvreChance } from '@src/rulesets/dogfight/odds/flight'
import type { Move } from '@src/rulesets/dogfight/staff/pilot'
import { chanceFrom } from '@src/tabletop/d6'
import type { ReactNode } from 'react'
import { percent } from '../../board/percent'
import { Facts } from '../../parts/facts'
import { riskInWords } from '../words'

function aimInWords(scenario: Scenario, { shot, target }: Aim): string {
  return `${shot.dice.total} dice on ${shot.hitsOn.total}+: ${riskInWords(shotRisk(scenario, shot, target))}`
}

/** What may come of a move. The guns are reckoned against where the enemy is expected to be. */
export function Odds({ scenario, move }: { scenario: Scenario; move: Move }): ReactNode {
  const { flyer, flight, plot, course, expected } = move
  const foes = course.fate === 'flying' ? foesOf(expected, flyer) : []
  const aim = bestAim(scenario, course, foes, flight.target)
  const flak = riskInWords(flakRisk(scenario, course))
  const bomb = canBomb(scenario, course) && bombHitsOn(course.altitude).total
  const threats = foes.flatMap((foe) => {
    const threat = bestAim(scenario, foe, [course])
    return threat ? [[`${foe.id} may fire`, aimInWords(scenario, threat)] as const] : []
  })
  return (
    <div className="odds">
      <Facts
        facts={[
          plot.manoeuvre !== undefined && [
            MANOEUVRE_RULES[plot.manoeuvre].name,
            `${percent(manoeuvreChance(scenario, flyer, plot.manoeuvre))} to come off`,
          ],
          ['Flak', flak || 'no danger'],
          bomb !== false && ['Bomb', `${percent(chanceFrom(bomb))} to hit, on ${bomb}+`],
          aim ? [`Shot at ${aim.target.id}`, aimInWords(scenario, aim)] : ['Guns', 'no shot expected'],
          ...threats,
        ]}
      />
      {foes.length > 0 && <small>Shots suppose that the enemy flies to the dotted outlines.</small>}
    </div>
  )
}
