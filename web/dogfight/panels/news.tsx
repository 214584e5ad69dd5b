import { type DogfightMessage, momentOf, timeOf } from '@src/rulesets/dogfight/knowledge/messages'
import { harmedIn, type Scene } from '@src/rulesets/dogfight/knowledge/scenes'
import { planesInWords } from '@src/rulesets/dogfight/knowledge/words'
import type { View } from '@src/rulesets/dogfight/model/view'
import type { ReactNode } from 'react'
import { Dice, Fighting, Headlines } from '../../board/news'
import { type NewsProps, Signals } from '../../board/signals'
import type { Told } from '../../board/story'
import { present } from '../../parts/wording'

type DogfightReport = Told<DogfightMessage>

const FIGHTS: readonly DogfightReport['kind'][] = ['guns', 'flak', 'bomb']

/** The signals, under what the fighting since the player's last turn came to. */
export function News(props: NewsProps<View, DogfightReport, Scene<DogfightReport>>): ReactNode {
  const { news, scene } = props.story
  const { view } = scene ?? props.game
  const down = harmedIn(news, 'destroyed')
  const damaged = [...new Set(harmedIn(news, 'damaged'))].filter((plane) => !down.includes(plane))
  const lines = present(
    ...news.map(({ kind, data, text }) => kind === 'bomb' && data.hit && text),
    down.length > 0 && `Destroyed: ${planesInWords(view.scenario, down)}.`,
    damaged.length > 0 && `Damaged: ${planesInWords(view.scenario, damaged)}.`,
  )
  return (
    <Signals
      {...props}
      moment={momentOf(timeOf(view))}
      diceOf={(reports) => <Dice side={view.side} reports={reports} />}
    >
      <Fighting side={view.side} reports={news.filter(({ kind }) => FIGHTS.includes(kind))}>
        <Headlines lines={lines} />
      </Fighting>
    </Signals>
  )
}
