import { sizeOf } from '../../src/rulesets/airwar/model/values.ts'
import { enemyOf } from '../../src/tabletop/sides.ts'

const only = (record, key) => ({ [key]: record[key] })

/** For each ruleset, its state with all taken out that the rule book keeps from a seat. */
export const KNOWN_TO = {
  fleet: ({ setting, options, now, weather, sides, campaign }, { side }) => ({
    ...{ setting, options, now, weather, outcome: null },
    sides: only(sides, side),
    campaign: campaign && { standing: campaign.standing, books: only(campaign.books, side) },
  }),

  strike(state, { side }) {
    const { forces, base, planes } = state.sides[enemyOf(side)]
    const hidden = forces.filter(({ concealed }) => concealed).flatMap(({ ships }) => ships.map(({ name }) => name))
    // What was sunk, crippled or shot down in plain sight stays in the score when night hides the force again.
    const counter = ({ name: _, steamed: __, ships, ...force }) => ({
      ...force,
      ships: ships.filter(({ damage, flooding }) => damage + flooding > 0),
    })
    const enemy = {
      base,
      forces: forces.map((force) => (force.concealed ? counter(force) : force)),
      planes: planes.filter(({ at, status }) => status === 'lost' || !hidden.includes(at)),
    }
    const questions = state.questions.filter((question) => question.side === side)
    return { ...state, questions, sides: { ...only(state.sides, side), [enemyOf(side)]: enemy } }
  },

  dogfight: ({ sealed: _, due: __, planes, sorties, briefs, runOn, ...open }, { name, side }) => ({
    ...open,
    planes: planes.flatMap((plane) =>
      plane.side === side ? plane : plane.reserve ? [] : { id: plane.id, side: plane.side },
    ),
    sorties: only(sorties, side),
    briefs: Object.fromEntries(open.sky.flatMap(({ id, seat }) => (seat === name ? [[id, briefs[id]]] : []))),
    runOn: only(runOn, name),
  }),

  airwar({ setting, now, war, sides, plan }, { side }) {
    const raids = (plan?.missions ?? []).filter(({ type }) => type === 'raid')
    const missions = raids.map(({ type, at, air }) => ({ type, at, air: { bombers: sizeOf(air) } })).reverse()
    return { setting, now, war, sides: only(sides, side), plan: plan && { missions } }
  },
}
