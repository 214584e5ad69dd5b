import type { Report } from '../../../engine/turn.ts'
import { capitalised, counted, listed } from '../../../tabletop/phrases.ts'
import type { Critical, FlakEffect } from '../odds/tables.ts'
import type { ContentsOf, Hit, StrikeMessage } from './messages.ts'

/** `2 Kate and 1 Zero` */
export function planesInWords(types: readonly string[]): string {
  return listed([...new Set(types)].map((type) => `${types.filter((each) => each === type).length} ${type}`))
}

function sentInWords(picks: readonly { aircraft: string; to: string }[], word: string): string {
  const sentTo = (place: string): string[] => picks.filter(({ to }) => to === place).map(({ aircraft }) => aircraft)
  return listed([...new Set(picks.map(({ to }) => to))].map((to) => `${planesInWords(sentTo(to))} ${word} ${to}`))
}

export const CRITICAL_WORDS: Record<Critical, string> = {
  none: 'no effect',
  plane: 'it bursts among the planes',
  'protected-plane': 'it bursts in the hangar',
  guns: 'her flak is silenced',
  fire: 'fire breaks out',
  flooding: 'a bulkhead gives way',
  explosion: 'a great explosion follows',
}

export const FLAK_WORDS: Record<FlakEffect, string> = {
  none: 'unharmed',
  distract: 'distracted',
  abort: 'driven off',
  kill: 'shot down',
}

function hitsInWords(hits: readonly Hit[]): string {
  const [hit] = hits
  if (!hit) return 'misses'
  const structure = hit.structure * hits.length
  const harm = [structure > 0 && `${structure} structure`, hit.flooding > 0 && `${hit.flooding} flooding`]
  const done = harm.filter((part) => part !== false)
  if (done.length === 0 && hit.critical === 'none') return `hits, but the ${hit.weapon} does no harm`
  const what = hits.length > 1 ? `${hits.length} bombs hit` : `a ${hit.weapon} hits`
  return `${what}${hit.critical === 'none' ? '' : `, and ${CRITICAL_WORDS[hit.critical]}`} (${done.join(', ')})`
}

function courseInWords({ force, from, to, anchor }: ContentsOf<'moved'>['courses'][number]): string {
  if (from === to) return `${capitalised(force)} ${anchor ? 'anchors' : 'stands out to sea'} in ${to}.`
  return `${capitalised(force)} moves from ${from} to ${to}${anchor ? ' and anchors' : ''}.`
}

function periodInWords({ night, storms, first }: ContentsOf<'period'>, side: string): string {
  const light = night ? 'Night falls. Nothing can fly, and every force at sea is concealed under a new number. ' : ''
  const sky = storms.length > 0 ? `Storms cover ${listed([...new Set(storms)])}.` : 'The sky is clear.'
  return `${light}${sky} ${first === side ? 'We have' : 'The enemy has'} the first operation.`
}

function flakInWords({ effect, fives, sixes }: ContentsOf<'flak'>): string {
  const results = [
    fives > 0 && `${counted(fives, 'plane')} will be ${FLAK_WORDS[effect]}`,
    sixes > 0 && `${counted(sixes, 'plane')} may be turned onto another ship`,
  ].filter((result) => result !== false)
  return results.length > 0 ? `flak tells: ${listed(results)}.` : 'flak has no effect.'
}

export function inWords(report: Report<StrikeMessage>): string {
  if (report.kind === 'period') return periodInWords(report.data, report.side)
  const ours = report.data.by === report.side
  const our = ours ? 'Our' : 'Enemy'
  const we = (verb: string, verbs = `${verb}s`): string => (ours ? `We ${verb}` : `The enemy ${verbs}`)
  const strike = ours ? 'Our strike' : 'The enemy strike'
  const { kind, data } = report

  switch (kind) {
    case 'waited':
      return `${we('wait')}.`
    case 'moved':
      return `${we('move')}. ${data.courses.map(courseInWords).join(' ') || 'No force changes its zone.'}`
    case 'readied':
      return `${we('ready', 'readies')} ${data.planes ? planesInWords(data.planes) || 'nothing' : 'planes'}.`
    case 'plotted':
      return `${our} flying boats go out to ${listed([...new Set(data.zones)])}.`
    case 'launched': {
      const planes = data.planes ? planesInWords(data.planes) : counted(data.size, 'plane')
      return `${we('launch', 'launches')} ${planes} from ${data.from} against ${data.target}, in ${data.zone}.`
    }
    case 'unseen':
    case 'spotted': {
      const searcher = data.searcher === 'strike' ? strike : `${ours ? 'Our' : 'An enemy'} flying boat`
      if (kind === 'spotted') return `${searcher} spots ${data.target}.`
      return `${searcher} fails to find ${data.target}${data.searcher === 'strike' ? ', and turns for home' : ''}.`
    }
    case 'revealed':
      if (data.ships.length === 0)
        return ours ? `${data.force} is exposed.` : `Contact ${data.marker} was only a decoy.`
      if (ours) return `${data.force} is no longer concealed.`
      return `Contact ${data.marker}, in ${data.zone}, is ${data.force}: ${listed(data.ships)}.`
    case 'aborted':
      return `${strike} turns for home without attacking.`
    case 'alarm':
      return data.platforms
        .map(({ name, most }) =>
          most === null ? `${name} is taken by surprise.` : `${name} has time to scramble ${most}.`,
        )
        .join(' ')
    case 'scrambled': {
      const met =
        data.planes.length > 0 ? `${we('scramble')} ${planesInWords(data.planes)}.` : 'No fighter rises to meet it.'
      const escort = data.escorts.length > 0 ? `escorted by ${planesInWords(data.escorts)}` : 'with no escort'
      return ours ? `The strike is ${planesInWords(data.bombers)}, ${escort}. ${met}` : met
    }
    case 'dogfight': {
      const [us, them] = ours ? [data.defence, data.attack] : [data.attack, data.defence]
      const verdict = us === them ? `a tie at ${us} all` : `we ${us > them ? 'win' : 'lose'} ${us}–${them}`
      return `Dogfight, ${planesInWords(data.interceptors)} against ${planesInWords(data.raiders)}: ${verdict}.`
    }
    case 'shot-down':
      return `${we('shoot')} down ${planesInWords(data.planes)}.`
    case 'flak':
      return `${our} ${flakInWords(data)}`
    case 'flak-effect':
      return `${capitalised(FLAK_WORDS[data.effect])} by flak: ${planesInWords(data.planes)}.`
    case 'misdirected':
      return `The guns turn ${sentInWords(data.picks, 'onto')}.`
    case 'attack': {
      const who = `${our} ${data.aircraft}${data.distracted ? ', distracted,' : ''} attacks ${data.target}`
      if (data.shotDown) return `${who} and is shot down.`
      return `${who}${data.hits.some(({ structure, flooding }) => structure + flooding > 0) ? ':' : ' and'} ${hitsInWords(data.hits)}.`
    }
    case 'crippled':
      return `${data.platform} is crippled.`
    case 'destroyed':
      return `${data.platform} ${data.isShip ? 'sinks' : 'is destroyed'}${data.planes.length > 0 ? `, with ${planesInWords(data.planes)}` : ''}.`
    case 'wrecked':
      return `Destroyed at ${data.platform}: ${planesInWords(data.planes)}.`
    case 'diverted': {
      const landed = data.landed.length > 0 ? ` They put down ${sentInWords(data.landed, 'on')}.` : ''
      const ditched = data.ditched.length > 0 ? ` Ditched: ${planesInWords(data.ditched)}.` : ''
      return `${our} interceptors have lost their deck.${landed}${ditched}`
    }
    case 'repaired':
      return `${we('make')} repairs at anchor to ${listed(data.ships)}.`
  }
}
