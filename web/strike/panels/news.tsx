import type { StrikeMessage } from '@src/rulesets/strike/knowledge/messages'
import type { Scene } from '@src/rulesets/strike/knowledge/scenes'
import { timeInWords } from '@src/rulesets/strike/model/clock'
import type { View } from '@src/rulesets/strike/model/view'
import { sumOf } from '@src/tabletop/tally'
import type { ReactNode } from 'react'
import { Dice, Fighting, Headlines, Verdict } from '../../board/news'
import { type NewsProps, Signals } from '../../board/signals'
import type { Told } from '../../board/story'
import { isFight } from '../map/tracks'

type StrikeReport = Told<StrikeMessage>

const GRAVE: readonly StrikeReport['kind'][] = ['crippled', 'destroyed', 'shot-down']

/** The signals, under what the strikes since the player's last turn came to. */
export function News(props: NewsProps<View, StrikeReport, Scene<StrikeReport>>): ReactNode {
  const { news, scene } = props.story
  const { setting, now, side } = (scene ?? props.game).view
  const attacks = news.flatMap((report) => (report.kind === 'attack' ? report.data : []))
  const hits = (ours: boolean): number => sumOf(attacks, ({ by, hits }) => ((by === side) === ours ? hits.length : 0))
  const isOffensive = attacks.some(({ by }) => by === side)
  return (
    <Signals {...props} moment={timeInWords(setting, now)} diceOf={(reports) => <Dice side={side} reports={reports} />}>
      <Fighting side={side} reports={news.filter(isFight)}>
        <Verdict hits={hits(isOffensive)}>{isOffensive ? `scored, and ${hits(false)} taken` : 'taken'}</Verdict>
        <Headlines lines={[...new Set(news.filter(({ kind }) => GRAVE.includes(kind)).map(({ text }) => text))]} />
      </Fighting>
    </Signals>
  )
}
