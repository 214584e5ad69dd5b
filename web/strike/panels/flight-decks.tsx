import { aboard, isCrippled, typeOf } from '@src/rulesets/strike/model/pieces'
import type { View } from '@src/rulesets/strike/model/view'
import { decksOf, homesOf } from '@src/rulesets/strike/orders/reach'
import type { ReactNode } from 'react'
import { PlaneIcon } from '../map/symbols'

/** Each of our platforms with its planes: solid if they are ready, and in outline if not. */
export function FlightDecks({ view: { setting, own }, isPast }: { view: View; isPast: boolean }): ReactNode {
  return (
    <ul className="flight-decks" data-whose="own" data-untold={isPast} aria-label="Our decks">
      {homesOf(own)
        .flatMap(decksOf)
        .map((deck) => {
          const planes = aboard(own.planes, deck)
          const ready = isCrippled(deck) ? [] : planes.filter(({ status }) => status === 'ready')
          return (
            <li key={deck.name}>
              <b>{deck.name}</b>{' '}
              <small>{isCrippled(deck) ? 'crippled' : `${ready.length} of ${planes.length} ready`}</small>
              <p>
                {planes.map((plane) => (
                  <span key={plane.id} title={plane.aircraft} data-ready={ready.includes(plane)}>
                    <PlaneIcon type={typeOf(setting, plane)} />
                  </span>
                ))}
              </p>
            </li>
          )
        })}
    </ul>
  )
}
