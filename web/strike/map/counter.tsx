import type { ReactNode, SVGProps } from 'react'
import { type PlacedPiece, pieceInWords, placedAt } from './layout'
import { SYMBOLS } from './symbols'

const ANCHOR = 'M0-5v10M-3-2h6M-5 1a5 4.5 0 0 0 10 0'

interface CounterProps extends SVGProps<SVGGElement> {
  piece: PlacedPiece
  /** The selected piece can strike it. */
  inReach: boolean
}

/** Ours are solid and square, the enemy's open and round. A broken edge means concealed. */
export function Counter({ piece, inReach, ...handlers }: CounterProps): ReactNode {
  const { selection, name, symbol, marker, concealed, anchored, crippled, at, scale, captioned } = piece
  const corner = selection.kind === 'own' ? 3 : 17
  return (
    <g
      className="duel-counter glides"
      data-whose={selection.kind}
      data-concealed={concealed}
      transform={`${placedAt(at)} scale(${scale})`}
      {...handlers}
    >
      <title>{`${inReach ? 'Strike ' : ''}${pieceInWords(piece)}`}</title>
      <rect className="glow" data-reach={inReach} x={-31} y={-23} width={62} height={46} rx={corner + 5} />
      <rect className="tile" x={-25} y={-17} width={50} height={34} rx={corner} />
      {concealed && selection.kind === 'own' && <rect className="veil" x={-22} y={-14} width={44} height={28} rx={2} />}
      {symbol ? (
        <path className="glyph" d={SYMBOLS[symbol]} />
      ) : (
        <text className="glyph" y={8.5}>
          ?
        </text>
      )}
      {marker !== null && (
        <g className="pin" transform="translate(27 -8)">
          <circle r={8.5} />
          <text y={4.5}>{marker}</text>
        </g>
      )}
      {crippled && (
        <g className="pin" transform="translate(-27 -8)">
          <circle r={8.5} />
          <path d="M-4-4l8 8M4-4l-8 8" />
        </g>
      )}
      {anchored && (
        <g className="pin" transform="translate(-27 10)">
          <circle r={8.5} />
          <path d={ANCHOR} />
        </g>
      )}
      {captioned && (
        <text className="caption" y={30}>
          {name}
        </text>
      )}
    </g>
  )
}
