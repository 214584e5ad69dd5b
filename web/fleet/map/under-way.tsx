import { isOn } from '@src/rulesets/fleet/model/air'
import { hexOf, unitsOf } from '@src/rulesets/fleet/model/side'
import { isAutomatic } from '@src/rulesets/fleet/odds/decks'
import { bandAt } from '@src/rulesets/fleet/odds/search'
import { centreOf } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { useTable } from '../table'
import { outlineOf, ringOf, sweepOf } from './geometry'
import { Arc, Course, hexesOfDecks, Line, StrikePlan } from './marks'
import { Caption } from './upright'

/** Courses, missions and flights that were ordered earlier. */
export function UnderWay(): ReactNode {
  const { view, commands } = useTable()
  const { own, now } = view
  const resteered = new Set(commands.flatMap((command) => (command.type === 'course' ? command.force : [])))
  return (
    <g className="under-way">
      {own.missions.flatMap(({ id, plan }) =>
        hexesOfDecks(
          view,
          own.units.filter((unit) => unit.mission === id && unit.place !== 'air' && !isAutomatic(view, unit)),
        ).map((from) => (
          <g key={`${id} ${from}`} className="planned">
            {plan.kind === 'search' && <Arc from={from} sector={plan} radius={plan.radius} />}
            {plan.kind === 'strike' && <StrikePlan from={from} target={plan.target} />}
          </g>
        )),
      )}
      {own.flights.map((flight) => {
        const { id, hex, task } = flight
        if (isOn(flight, 'search')) {
          const { nearest, farthest } = bandAt(flight.task, now - 1)
          return (
            <g key={id}>
              <path className="reach" d={sweepOf(hex, flight.task, 0, flight.task.reach)} />
              {flight.task.looking && <path className="front" d={sweepOf(hex, flight.task, nearest, farthest)} />}
            </g>
          )
        }
        const to =
          task.kind === 'strike'
            ? task.aimPoint
            : hexOf(own, 'cover' in task ? task.cover : (unitsOf(own, flight)[0]?.deck ?? ''))
        return (
          <g key={id} className={`flight ${task.kind}`}>
            {task.kind !== 'shadow' && <Line from={hex} to={to} />}
          </g>
        )
      })}
      {own.forces.map(
        (force) => !resteered.has(force.id) && <Course key={force.id} force={force} waypoints={force.waypoints} />,
      )}
      {!view.aftermath &&
        own.contacts.map(
          ({ id, hex, error }) => error > 0 && <path key={id} className="doubt" d={ringOf(hex, error)} />,
        )}
      <path className="doubt" d={outlineOf(own.hunts.map(({ hex }) => hex))} />
      {own.contacts.length === 0 && !view.aftermath && (
        <>
          <path className="doubt" d={ringOf(own.brief.enemyExpected, 1)} />
          <Caption at={centreOf(own.brief.enemyExpected)} kind="expected">
            Enemy expected
          </Caption>
        </>
      )}
    </g>
  )
}
