import { seasonOf } from '@src/rulesets/airwar/knowledge/names'
import type { Scene } from '@src/rulesets/airwar/knowledge/scenes'
import type { View } from '@src/rulesets/airwar/model/view'
import { sumOf } from '@src/tabletop/tally'
import type { ReactNode } from 'react'
import { Headlines } from '../../board/news'
import { type NewsProps, Signals } from '../../board/signals'
import { counted, present } from '../../parts/wording'
import { type AirwarReport, cardFor } from './battle-card'

/** A report, with the place or project that leads it in bold. */
function Signal({ text }: { text: string }): ReactNode {
  const [, subject, rest] = text.match(/^([^:.\n]+:)(.*)$/s) ?? [text, '', text]
  return (
    <>
      <b>{subject}</b>
      {rest}
    </>
  )
}

/** The gist of the news: the raids together, then whatever has changed for good. */
function headlinesOf(news: readonly AirwarReport[]): string[] {
  const raids = news.flatMap((report) => (report.kind === 'raid' ? report.data : []))
  const cost = sumOf(raids, ({ bombing }) => bombing?.cost ?? 0)
  const changes = news.flatMap(({ kind, data, text }) => {
    if (kind === 'raid') {
      const { firestorm, plant } = data.bombing ?? {}
      return present(
        firestorm && `A firestorm in ${data.target}`,
        plant && `The oil plant at ${data.target} is ${plant}`,
      )
    }
    if (kind === 'strike') {
      return data.attacks.flatMap(({ ship, condition }) => (condition === 'afloat' ? [] : `${ship} ${condition}`))
    }
    if (kind === 'attack') return present(data.assault.isWon && `The Allies have taken ${data.objective}`)
    return present(kind === 'research' && data.after.level > data.before.level && text.slice(0, -1))
  })
  return present(
    raids.length > 0 && `${counted(raids.length, 'raid')} cost the Axis ${counted(cost, 'point')}`,
    ...changes,
  )
}

export function News(props: NewsProps<View, AirwarReport, Scene<AirwarReport>>): ReactNode {
  const { game, story } = props
  const moment = seasonOf((story.scene ?? game).view.now)
  return (
    <Signals {...props} moment={moment} Text={Signal} cardFor={(report) => cardFor(game.view, report as AirwarReport)}>
      <Headlines lines={headlinesOf(story.news)} />
    </Signals>
  )
}
