import type { Refusal } from '../../../engine/ruleset.ts'
import type { Answer, Question } from '../model/choices.ts'
import { isCrippled, named, numbered, type Plane, platformsOf, typeOf } from '../model/pieces.ts'
import type { View } from '../model/view.ts'
import { isOnChart, type Zone } from '../model/zones.ts'
import { FLYING_BOAT_RANGE } from '../odds/tables.ts'
import {
  boatsLeft,
  canAnchor,
  destinationsOf,
  homeOf,
  objectiveOf,
  patrolZones,
  whyGrounded,
  whyNoStrike,
  zonesLeft,
} from './reach.ts'
import type { Course, Operation, Orders, Strike } from './schema.ts'

type Path = Refusal['path']

/** A refusal, if there is a reason for one. */
function refusal(path: Path, reason: string | null | false): Refusal[] {
  return reason ? [{ path, reason }] : []
}

function checkCourses(view: View, courses: readonly Course[]): Refusal[] {
  return courses.flatMap(({ force: name, to, anchor }, i) => {
    const at = (field: string): Path => ['operation', 'courses', i, field]
    const force = view.own.forces.find((each) => each.present && each.name === name)
    if (!force) return refusal(at('force'), `You have no force called "${name}" on the chart.`)
    if (courses.findIndex((other) => other.force === name) < i) return refusal(at('force'), `${name} has two courses.`)
    if (!isOnChart(view.setting.chart, to)) return refusal(at('to'), `Zone ${to} is off the chart.`)
    if (!destinationsOf(view, force).includes(to)) {
      const spent = `${name} has steamed as far as its slowest ship can in this period.`
      return refusal(at('to'), zonesLeft(force) === 0 ? spent : `${name} moves one zone at a time, from ${force.zone}.`)
    }
    const adrift = anchor === true && !canAnchor(view, force, to)
    return refusal(at('anchor'), adrift && 'Only a force with ships can anchor, and only at your own base.')
  })
}

/** Refuses planes that are not the side's own or are named twice, and any that `fault` objects to. */
function checkPlanes(
  view: View,
  ids: readonly number[],
  field: string,
  fault: (plane: Plane) => string | null,
): Refusal[] {
  return ids.flatMap((id, i) => {
    const plane = view.own.planes.find((each) => each.id === id)
    if (!plane) return refusal(['operation', field, i], `You have no plane ${id}.`)
    return refusal(['operation', field, i], ids.indexOf(id) < i ? `Plane ${id} is named twice.` : fault(plane))
  })
}

function checkTraffic({ own }: View, ids: readonly number[], field: string, verb: string): Refusal[] {
  return platformsOf(own).flatMap(({ name, traffic }) => {
    const count = ids.filter((id) => numbered(own.planes, id).at === name).length
    return refusal(['operation', field], count > traffic && `${name} can ${verb} ${traffic} at a time, not ${count}.`)
  })
}

function checkReady(view: View, ids: readonly number[]): Refusal[] {
  const faults = checkPlanes(view, ids, 'planes', ({ aircraft, at, status }) => {
    if (status !== 'unready') return `The ${aircraft} from ${at} is ${status === 'ready' ? 'ready already' : status}.`
    return isCrippled(named(platformsOf(view.own), at)) ? `${at} is crippled, and cannot ready planes.` : null
  })
  return faults.length > 0 ? faults : checkTraffic(view, ids, 'planes', 'ready')
}

function checkStrike(view: View, { target, bombers, escorts = [], scout }: Strike): Refusal[] {
  const objective = objectiveOf(view, target)
  if (!objective) {
    return refusal(
      ['operation', 'target'],
      target === 'base' ? 'That base is destroyed.' : `There is no contact ${target}.`,
    )
  }
  if (bombers.length === 0) return refusal(['operation', 'bombers'], 'A strike needs at least one strike plane.')
  const faults = [
    ...checkPlanes(view, bombers, 'bombers', (plane) => whyGrounded(view, plane, 'bomber', objective)),
    ...checkPlanes(view, escorts, 'escorts', (plane) =>
      bombers.includes(plane.id)
        ? `Plane ${plane.id} cannot both attack and escort.`
        : whyGrounded(view, plane, 'escort', objective),
    ),
  ]
  if (faults.length > 0) return faults

  const planes = [...bombers, ...escorts]
  const homes = [...new Set(planes.map((id) => homeOf(view.own, numbered(view.own.planes, id))))]
  return [
    ...refusal(['operation', 'bombers'], homes.length > 1 && 'A strike flies from one force, or from the base.'),
    ...homes.flatMap((home) => refusal(['operation', 'target'], whyNoStrike(view, home, objective))),
    ...checkTraffic(view, planes, 'bombers', 'launch'),
    ...refusal(['operation', 'escorts'], escorts.length > bombers.length && 'At least half must be strike planes.'),
    ...refusal(['operation', 'scout'], scout === true && !objective.force && 'A base needs no scouting.'),
  ]
}

function checkOperation(view: View, operation: Operation): Refusal[] {
  if (operation.type === 'move') return checkCourses(view, operation.courses)
  return operation.type === 'ready' ? checkReady(view, operation.planes) : checkStrike(view, operation)
}

function checkPlot(view: View, zones: readonly Zone[]): Refusal[] {
  if (zones.length === 0) return []
  const left = boatsLeft(view)
  if (zones.length > left)
    return refusal(['plot'], left === 0 ? 'No flying boat can go out now.' : `You have only ${left} left to plot.`)
  const open = patrolZones(view)
  const reason = `A flying boat patrols a zone clear of storms, within ${FLYING_BOAT_RANGE} of ${view.own.base.name}.`
  return zones.flatMap((zone, i) => refusal(['plot', i], !open.includes(zone) && reason))
}

function checkAnswer(view: View, question: Question, { abort, picks }: Answer): Refusal[] {
  const { choice, planes, least, most, places, limits } = question
  if (choice === 'press') return refusal(['answer', 'picks'], picks !== undefined && 'Say only whether to abort.')
  if (abort !== undefined) return refusal(['answer', 'abort'], 'It is too late to abort. Pick planes.')
  const picked = picks ?? []
  const faults = picked.flatMap(({ plane, to }, i) => {
    const at = (field: string): Path => ['answer', 'picks', i, field]
    if (!planes.includes(plane)) return refusal(at('plane'), `Plane ${plane} is not one that you may pick.`)
    if (picked.findIndex((other) => other.plane === plane) < i)
      return refusal(at('plane'), `Plane ${plane} is picked twice.`)
    if (places.length === 0) return refusal(at('to'), to !== undefined && 'This choice sends no plane anywhere.')
    if (to === undefined || !places.includes(to)) return refusal(at('to'), `Send it to one of: ${places.join(', ')}.`)
    if (choice !== 'land') return []
    const type = typeOf(view.setting, numbered(view.own.planes, plane))
    return refusal(at('to'), !type.carrier && to !== view.own.base.name && `A ${type.name} cannot land on a carrier.`)
  })
  if (faults.length > 0) return faults

  const wanted = least === most ? `exactly ${most}` : `at most ${most}`
  return [
    ...refusal(
      ['answer', 'picks'],
      (picked.length < least || picked.length > most) && `Pick ${wanted}, not ${picked.length}.`,
    ),
    ...limits.flatMap(({ platform, most: limit }) => {
      const count = picked.filter(({ plane, to }) => (to ?? numbered(view.own.planes, plane).at) === platform).length
      return refusal(['answer', 'picks'], count > limit && `${platform} can handle ${limit} now, not ${count}.`)
    }),
  ]
}

export function check(view: View, { operation, plot = [], answer }: Orders): Refusal[] {
  if (view.question) {
    const busy = 'A strike is under way. Answer its question first.'
    return [
      ...refusal(['operation'], operation !== undefined && busy),
      ...refusal(['plot'], plot.length > 0 && busy),
      ...(answer ? checkAnswer(view, view.question, answer) : []),
    ]
  }
  return [
    ...refusal(['answer'], answer !== undefined && 'No question is waiting for an answer.'),
    ...(operation ? checkOperation(view, operation) : []),
    ...checkPlot(view, plot),
  ]
}
