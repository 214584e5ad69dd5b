import type { ReactNode } from 'react'
import './flash.css'

const BURST = Array.from({ length: 24 }, (_, point) => {
  const [angle, radius] = [(point * Math.PI) / 12, point % 2 ? 21 : point % 4 ? 30 : 36]
  return `${radius * Math.sin(angle)},${radius * Math.cos(angle)}`
}).join(' ')

/** Marks where something happened, about the origin: a burst for a fight, and a ring for anything else. */
export function Flash({ isFight }: { isFight: boolean }): ReactNode {
  return isFight ? <polygon className="flash burst" points={BURST} /> : <circle className="flash" r={28} />
}
