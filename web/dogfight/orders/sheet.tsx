import { planesInWords } from '@src/rulesets/dogfight/knowledge/words'
import { ALTITUDES, type Plane } from '@src/rulesets/dogfight/model/pieces'
import { isBomber } from '@src/rulesets/dogfight/model/scenario'
import { enemyOf, type Side } from '@src/rulesets/dogfight/model/sides'
import { foundOn } from '@src/rulesets/dogfight/odds/carriers'
import { entryHexes } from '@src/rulesets/dogfight/odds/map'
import { entryOf } from '@src/rulesets/dogfight/orders/placing'
import type { Sortie } from '@src/rulesets/dogfight/orders/schema'
import { chanceFrom } from '@src/tabletop/d6'
import { distance, hexName, leastBy } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { percent } from '../../board/percent'
import { Facts } from '../../parts/facts'
import { Choice, type Option, Select } from '../../parts/fields'
import { present } from '../../parts/wording'
import { seatName } from '../words'
import { Line, PlaceFields } from './line'
import type { Pad } from './pad'

type Duty = Sortie['duty'] | 'aboard'
const USUAL_ALTITUDE = 4

function SortieFields({ pad, sortie }: { pad: Pad; sortie: Sortie }): ReactNode {
  const { scenario, team } = pad.view
  const revise = (part: Partial<Sortie>): void => pad.setSortie(sortie.plane, { ...sortie, ...part })
  const { hex, facing } = entryOf(scenario, sortie)
  return (
    <>
      <Choice
        label="Altitude"
        value={sortie.altitude}
        options={ALTITUDES.map((altitude): Option<number> => [altitude, String(altitude)])}
        onChange={(altitude) => revise({ altitude })}
      />
      {sortie.duty === 'mission' && (
        <PlaceFields
          hexes={entryHexes(scenario)}
          hex={hex}
          facing={facing}
          onHex={(entry) => revise({ hex: entry, facing: undefined })}
          onFacing={(way) => revise({ facing: way })}
        />
      )}
      {team.length > 1 && (
        <Select
          label="Flown by"
          value={sortie.seat}
          options={[[undefined, 'Whoever has fewest'], ...team.map((seat) => [seat, seatName(seat)] as const)]}
          onChange={(seat) => revise({ seat })}
        />
      )}
    </>
  )
}

function SheetLine({ pad, plane: { id, reserve, damage } }: { pad: Pad; plane: Plane }): ReactNode {
  const { scenario } = pad.view
  const sortie = pad.orders.sorties?.find(({ plane }) => plane === id)
  const duties: Option<Duty>[] = [
    ['aboard', reserve ? 'Unused' : damage > 0 ? 'Repair' : 'Aboard'],
    ['mission', 'Mission'],
    ...(isBomber(scenario, id) ? [] : [['cap', 'CAP'] as const]),
  ]

  /** An aircraft that joins the mission forms up beside the others. */
  function assign(duty: Duty): void {
    const [lead] = pad.drafted
    const free = entryHexes(scenario).filter((hex) => !pad.drafted.some((flyer) => flyer.hex === hex))
    const place = duty === 'mission' && lead && { hex: leastBy(free, (hex) => distance(hex, lead.hex)) }
    const altitude = sortie?.altitude ?? lead?.altitude ?? USUAL_ALTITUDE
    pad.setSortie(id, duty === 'aboard' ? null : { plane: id, duty, altitude, seat: sortie?.seat, ...place })
  }

  const summary = present(
    sortie && `altitude ${sortie.altitude}`,
    sortie?.duty === 'mission' && hexName(entryOf(scenario, sortie).hex),
    sortie?.seat && seatName(sortie.seat),
    damage > 0 && 'damaged',
    reserve && !sortie && 'reserve',
  )
  return (
    <Line
      pad={pad}
      plane={id}
      summary={summary.join(', ')}
      always={<Choice label={`Duty of ${id}`} value={sortie?.duty ?? 'aboard'} options={duties} onChange={assign} />}
    >
      {sortie ? <SortieFields pad={pad} sortie={sortie} /> : <small>Give it a duty to set its altitude.</small>}
    </Line>
  )
}

/** The order of battle. */
export function Sheet({ pad }: { pad: Pad }): ReactNode {
  const { scenario, own, side, round, carriers } = pad.view
  const finding = (whose: Side): [string, string] => {
    const lowest = foundOn(round, carriers[whose].hits).total
    return [
      `${whose === side ? 'They' : 'We'} find ${scenario[whose].carrier}`,
      `${percent(chanceFrom(lowest))}, on ${lowest}+`,
    ]
  }
  const rearming = own.planes.filter(({ status }) => status === 'rearming').map(({ id }) => id)
  return (
    <>
      <Facts facts={[finding(enemyOf(side)), finding(side)]} />
      <ul className="orders">
        {own.planes
          .filter(({ status }) => status === 'ready')
          .map((plane) => (
            <SheetLine key={plane.id} pad={pad} plane={plane} />
          ))}
      </ul>
      {rearming.length > 0 && <small>Rearming: {planesInWords(scenario, rearming)}.</small>}
    </>
  )
}
