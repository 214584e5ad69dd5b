import { describe, expect, test } from 'vitest'
import { setUpOf } from '../../src/engine/game.ts'
import { reportsFor } from '../../src/engine/reports.ts'
import { selfPlay } from '../../src/engine/self-play.ts'
import { scenesOf as airwarScenes } from '../../src/rulesets/airwar/knowledge/scenes.ts'
import { shotsIn } from '../../src/rulesets/airwar/odds/hindsight.ts'
import { airwar } from '../../src/rulesets/airwar/ruleset.ts'
import { scenesOf as dogfightScenes } from '../../src/rulesets/dogfight/knowledge/scenes.ts'
import { dogfight } from '../../src/rulesets/dogfight/ruleset.ts'
import { scenesOf as strikeScenes } from '../../src/rulesets/strike/knowledge/scenes.ts'
import { afloat, isCrippled } from '../../src/rulesets/strike/model/pieces.ts'
import { strike } from '../../src/rulesets/strike/ruleset.ts'
import { stored } from '../harness/stored.ts'

const SEEDS = Array.from({ length: Number(process.env.GAMES ?? 2) }, (_, game) => `scenes-${game}`)

/** Each stretch of a staff's game, from a seat's turn to its next, with the news that the seat then gets. */
function* stretchesOf(ruleset, scenario, seed, options = {}) {
  const setUp = setUpOf(ruleset, scenario, ruleset.schemas.options.parse(options))
  const staff = setUp.seats.map(() => 'staff' as const)
  const [seen, since] = [{}, {}]
  for (const { game, turn } of selfPlay(ruleset, setUp, staff, seed)) {
    if (turn.seat) since[turn.seat] = { last: { view: seen[turn.seat], orders: turn.orders }, turns: [] }
    for (const { name, side, due } of game.standing.seats) {
      since[name]?.turns.push(turn)
      if (!due && !game.standing.outcome) continue
      seen[name] = stored(ruleset.view(game.state, name))
      const { last, turns } = since[name] ?? {}
      if (last) yield { last, now: seen[name], news: reportsFor(ruleset, scenario, turns, side) }
      delete since[name]
    }
  }
}

const gamesOf = (ruleset) =>
  ruleset.scenarios.flatMap((scenario) => SEEDS.flatMap((seed) => [...stretchesOf(ruleset, scenario, seed)]))

describe('strike', () => {
  const chartOf = ({ own, enemy, storms }) => ({
    storms,
    forces: [...own.forces.filter(({ present }) => present), ...enemy.forces].map(
      ({ name, marker, zone, concealed, anchored, ships }) => {
        return { name, marker, zone, concealed, anchored, crippled: afloat({ ships }).map(isCrippled) }
      },
    ),
    bases: [own.base, enemy.base],
  })

  test('the scenes tell every report in order, and end on the present chart', () => {
    for (const { last, now, news } of gamesOf(strike)) {
      const scenes = strikeScenes(last, now, news)
      expect(scenes.flatMap(({ reports }) => reports)).toEqual(news)
      expect(chartOf(scenes.at(-1)?.view ?? last.view)).toEqual(chartOf(now))
    }
  })
})

describe('dogfight', () => {
  test('each move is shown as the table stood after it', () => {
    const [scenario] = dogfight.scenarios
    let moves = 0
    for (const seed of SEEDS) {
      const truth = new Map()
      const evolve = (state, event) => {
        dogfight.evolve(state, event)
        const isFought = ['flew', 'damaged', 'destroyed', 'bomb-dropped', 'carrier-hit'].includes(event.type)
        if (isFought) truth.set(`${state.round} ${state.move}`, stored(state))
      }
      const counters = (sky, over) =>
        sky.filter((flyer) => flyer.over === over).map(({ fate, ...flyer }) => ({ ...flyer, isDown: fate === 'down' }))
      for (const { last, now, news } of stretchesOf({ ...dogfight, evolve }, scenario, seed)) {
        const scenes = dogfightScenes(last, now, news)
        expect(scenes.flatMap(({ reports }) => reports).sort((a, b) => a.id - b.id)).toEqual(
          news.filter(({ kind }) => kind !== 'readiness'),
        )
        for (const { view, over } of scenes.filter((scene) => scene.view.move > 0)) {
          const { sky, carriers } = truth.get(`${view.round} ${view.move}`)
          expect(counters(view.sky, over)).toEqual(counters(sky, over))
          expect(view.carriers[over].hits).toBe(carriers[over].hits)
          moves++
        }
      }
    }
    expect(moves).toBeGreaterThan(10)
  })

  test('a wingman is told of every fight, though he sat out its round', () => {
    const fights = (reports) =>
      reports.flatMap(({ id, kind }) => (kind === 'readiness' ? [] : id)).sort((a, b) => a - b)
    for (const { last, now, news } of stretchesOf(dogfight, dogfight.scenarios[0], SEEDS[0], { teamSize: 3 })) {
      expect(fights(dogfightScenes(last, now, news).flatMap(({ reports }) => reports))).toEqual(fights(news))
    }
  })
})

describe('airwar', () => {
  const stretches = gamesOf(airwar)

  test('the scenes tell every report in order, and end on the present map', () => {
    for (const { last, now, news } of stretches) {
      const scenes = airwarScenes(last, now, news)
      expect(scenes.flatMap(({ reports }) => reports)).toEqual(news)
      expect(scenes.at(-1).view.war).toEqual(now.war)
    }
  })

  test('each figure of a battle card stands beside the throw that it is about', () => {
    const COUNTED = { bombing: 'damage', 'ground attack': 'taken', 'naval attack': 'ships hit' }
    for (const { now, news } of stretches) {
      for (const report of news.filter(({ kind }) => kind !== 'research')) {
        const rolls = (report.rolls ?? []).filter(({ purpose }) => !purpose.includes('target'))
        expect(shotsIn(now.setting, report, report.rolls ?? []).map(({ roll, counts }) => [roll, counts])).toEqual(
          rolls.map((roll) => [roll, COUNTED[roll.purpose] ?? 'shot down']),
        )
      }
    }
  })
})
