import { hexName } from '../../../tabletop/hex.ts'
import { capitalised } from '../../../tabletop/phrases.ts'
import type { ReturnReason } from '../model/air.ts'
import type { Contact, Raid } from '../model/intelligence.ts'
import { AIRCRAFT_PER_UNIT } from '../model/values.ts'
import type { Observer } from '../odds/search.ts'
import type { AirHarms, FleetMessage, Groups, HitClaim } from './messages.ts'
import { counted, listed } from './phrases.ts'

function sentences(...parts: readonly (string | false | null)[]): string {
  return parts.flatMap((part) => (part ? `${capitalised(part)}.` : [])).join(' ')
}

/** Reports count aircraft, as the crews would, and not units. */
function planes(units: number): string {
  return `${units * AIRCRAFT_PER_UNIT} aircraft`
}

function formation(groups: Groups): string {
  return listed(groups.map(({ aircraft, units }) => `${units * AIRCRAFT_PER_UNIT} ${aircraft}`))
}

/** Each effect once, with how many times it happened. */
function tallied(effects: readonly string[]): string {
  const times = (effect: string): number => effects.filter((other) => other === effect).length
  return [...new Set(effects)]
    .map((effect) => (times(effect) > 1 ? `${effect} (×${times(effect)})` : effect))
    .join(', ')
}

function losses(who: string, { destroyed, damaged, aborted }: AirHarms): string {
  const parts = [
    destroyed > 0 && `${planes(destroyed)} lost`,
    damaged > 0 && `${damaged * AIRCRAFT_PER_UNIT} damaged`,
    aborted > 0 && `${aborted * AIRCRAFT_PER_UNIT} driven off`,
  ].filter((part) => part !== false)
  return `${who}: ${parts.length > 0 ? listed(parts) : 'no losses'}`
}

function hitClaim({ name, class: shipClass, hits, damage, burning, listing }: HitClaim): string {
  const level = damage === 'sunk' ? 'sunk' : damage !== 'none' && `${damage} damage`
  const state = [counted(hits, 'hit'), level, burning && 'burning', listing && 'listing'].filter(Boolean)
  return `${name} (${shipClass}): ${state.join(', ')}`
}

export function makeUp({ ships, classes, size, carriers }: Contact): string {
  const byClass = classes && listed(classes.map((entry) => `${entry.count} ${entry.class}`))
  const great = ships?.filter((ship) => ship.class !== 'DD').map(({ name }) => name) ?? []
  if (byClass) return great.length > 0 ? `${byClass}, among them ${listed(great)}` : byClass
  return size ? `a ${size} force, ${carriers ? 'carriers likely' : 'no carriers seen'}` : 'enemy ships'
}

function raidMakeUp({ size, units, engines, aircraft }: Raid): string {
  const kind = aircraft ? listed(aircraft) : engines && (engines === 'mixed' ? 'mixed types' : `${engines}-engined`)
  return [`a ${size} enemy strike`, units && `about ${planes(units)}`, kind].filter(Boolean).join(', ')
}

function degrees(value: number): string {
  return `${String((Math.round(value) + 360) % 360).padStart(3, '0')}°`
}

const OBSERVERS: Record<Observer, string> = {
  scout: 'A scout reports',
  shadow: 'The shadowing scout reports',
  strike: 'A strike sights',
  lookout: 'Lookouts report',
  radar: 'Radar shows',
  coastwatcher: 'A coastwatcher reports',
  'night-search': 'A night flying boat reports',
  submarine: 'A submarine reports',
  battle: 'In action with',
  shore: 'The shore reports',
}

const TURNED_BACK: Partial<Record<ReturnReason, string>> = {
  'not-found': 'found nothing, and is coming home',
  fuel: 'has turned back at the limit of its fuel',
  nightfall: 'has turned back at nightfall',
}

const SCOUT_FATES = {
  chased: 'was chased off by fighters',
  aborted: 'was driven home by fighters',
  damaged: 'was damaged by fighters',
  destroyed: 'was shot down',
  shadowing: 'is shadowing it, and there is no CAP to drive it off',
  unchallenged: 'flew on, with no CAP to stop it',
} as const

const FORCE_NEWS = {
  arrived: 'has reached its last waypoint and stopped in',
  blocked: 'can find no way to its next waypoint, and has stopped in',
  retiring: 'is retiring from',
  left: 'has left the battle from',
  'out of fuel': 'is out of fuel, and can only steam slowly from',
} as const

const ESCAPES = { we: 'and got away', they: 'who got away', both: 'and both sides sheered off' } as const

const DEPTH_CHARGES = {
  sunk: 'the submarine is presumed sunk',
  held: 'they still hold the submarine',
  lost: 'they have lost the submarine',
} as const

type Wording = { readonly [M in FleetMessage as M['kind']]: (data: M['data']) => string }

const WORDING: Wording = {
  briefing: ({ task }) => task,
  dawn: () => 'Dawn. Flying can begin.',
  dusk: () => 'Dusk. Flying is over for the day.',
  wind: ({ wind }) => `The wind has shifted. Clouds now drift ${wind}.`,

  contact({ contact, by, news }) {
    const where = contact.error > 0 ? `within ${counted(contact.error, 'hex', 'hexes')} of` : 'in'
    const heading = contact.heading ? `, heading ${contact.heading}` : ''
    const title = news === 'new' ? `New contact ${contact.id}` : `Contact ${contact.id}`
    return sentences(title, `${OBSERVERS[by]} ${makeUp(contact)}, ${where} hex ${hexName(contact.hex)}${heading}`)
  },
  'contact-lost': ({ contact, hex, why }) =>
    why === 'stale'
      ? `Contact ${contact}, last seen in hex ${hexName(hex)}, is too old to trust and is off the plot.`
      : `Contact ${contact} is not in hex ${hexName(hex)}, and is off the plot.`,
  'in-range': ({ contact, hexes, from }) =>
    `Contact ${contact} is ${counted(hexes, 'hex', 'hexes')} from ${from}, within reach of bombers that are ready.`,
  'base-found': ({ name, hex }) => `The enemy has a seaplane base at ${name}, in hex ${hexName(hex)}.`,
  'search-back'({ from, bearing, arc, reach, contacts }) {
    const sector = arc === 360 ? 'all round' : `from ${degrees(bearing - arc / 2)} to ${degrees(bearing + arc / 2)}`
    const found = contacts.length > 0 ? `in that arc we hold ${listed(contacts)}` : 'it found nothing'
    return sentences(`The search from ${from}, ${sector} and out to ${counted(reach, 'hex', 'hexes')}, is back`, found)
  },
  'scout-intercepted': ({ aircraft, from, fate }) => `Our ${aircraft} scout from ${from} ${SCOUT_FATES[fate]}.`,
  snooper: ({ force, aircraft, fate }) => `An enemy ${aircraft} found ${force} and ${SCOUT_FATES[fate]}.`,
  raid: ({ raid }) => `Raid warning: ${raidMakeUp(raid)}, in hex ${hexName(raid.hex)}.`,
  scramble: ({ deck, units }) => `${deck} is scrambling ${planes(units)}.`,

  'strike-triggered': ({ target }) => `The strike that was waiting on deck has its target: ${target}.`,
  'strike-cancelled': ({ target }) => `The strike on ${target} is stood down, as its target is off the plot.`,
  'strike-held': ({ target, hexes }) =>
    `The strike on ${target} is ready, but waits on deck: not all of it can reach ${counted(hexes, 'hex', 'hexes')}.`,
  'strike-away': ({ flight, groups, target, hexes }) =>
    `Strike ${flight} is away: ${formation(groups)}, bound for ${target}, ${counted(hexes, 'hex', 'hexes')} off.`,
  'strike-turned-back': ({ flight, reason }) => `Strike ${flight} ${TURNED_BACK[reason] ?? 'is coming home'}.`,
  signal: ({ flight, order, heard }) =>
    heard
      ? `Strike ${flight} acknowledges the order to ${order}.`
      : `Strike ${flight} did not answer the order to ${order}. It will be sent again.`,
  'strike-back': ({ targets }) =>
    targets.length === 1 ? `The strike on ${listed(targets)} is over.` : `The strikes on ${listed(targets)} are over.`,
  arrival: ({ groups, decks }) => `${formation(groups)} are now ready for orders, at ${listed(decks)}.`,
  'strike-result': ({ target, hex, raiders, cap, ownLosses, kills, astray, ships, base }) =>
    sentences(
      `Our strike of ${formation(raiders)} attacked ${target} in hex ${hexName(hex)}`,
      astray > 0 && `${planes(astray)} more lost their way and missed the attack`,
      cap.length > 0 ? `It met a CAP of ${formation(cap)}` : 'It met no CAP',
      ...ships.map(hitClaim),
      !base && ships.length === 0 && 'No bomber got through',
      base && `${counted(base.runwayHits, 'hit')} on the base, and ${planes(base.aircraft)} destroyed on the ground`,
      losses('Our strike', ownLosses),
      kills > 0 && `It claims ${planes(kills)} shot down`,
    ),
  'air-raid': ({ target, raiders, cap, ownLosses, kills, hits }) =>
    sentences(
      `${target} was attacked by ${formation(raiders)}, and took ${counted(hits, 'hit')}`,
      cap.length > 0 ? losses(`Our CAP of ${formation(cap)}`, ownLosses) : 'We had no CAP up',
      kills > 0 && `We claim ${planes(kills)} shot down`,
    ),
  'aircraft-lost': ({ groups, cause, where }) =>
    cause === 'lost with ship'
      ? `${formation(groups)} went down with ${where}.`
      : `${formation(groups)} ${cause} ${where}.`,
  diverted: ({ groups, to }) => `${formation(groups)} cannot land on their own deck, and are making for ${to}.`,

  'ship-hit': ({ ship, weapon, hits, effects }) =>
    `${ship} took ${counted(hits, `${weapon} hit`)}: ${tallied(effects) || 'no lasting damage'}.`,
  'damage-control': ({ ship, effects }) => `${ship}: ${tallied(effects)}.`,
  'carrier-out': ({ ship, why }) => `${ship} is out of action: ${why}.`,
  'base-hit': ({ base, runwayHits, aircraft, life, runways }) =>
    sentences(
      `${base} lost ${counted(runwayHits, 'life point')} and has ${life} left, with ${counted(runways, 'runway')} open`,
      aircraft > 0 && `${planes(aircraft)} were hit on the ground`,
    ),
  'base-destroyed': ({ base }) => `${base} has been wrecked, and counts as destroyed.`,

  force: ({ force, hex, news }) => `${force} ${FORCE_NEWS[news]} hex ${hexName(hex)}.`,
  encounter: ({ force, hex, escaped }) => `${force} met enemy ships in hex ${hexName(hex)}, ${ESCAPES[escaped]}.`,
  'surface-battle': ({ force, hex, surprise, longRange, hitsTaken, ships, beaten }) =>
    sentences(
      `${force} fought a surface battle${longRange ? ' at long range' : ''} in hex ${hexName(hex)}`,
      surprise && (surprise === 'ours' ? 'We surprised the enemy' : 'The enemy surprised us'),
      ...(ships.length > 0 ? ships.map(hitClaim) : ['We scored no hit']),
      `We took ${counted(hitsTaken, 'hit')}, and ${beaten ? 'had to give up' : 'hold'} the hex`,
    ),
  cargo: ({ force, place, cargo, ashore, loading }) =>
    `${force} ${loading ? 'loaded' : 'landed'} ${counted(cargo, 'cargo point')} at ${place}, where we now have ${ashore}.`,
  'enemy-landing': ({ place }) => `The enemy is landing at ${place}.`,
  invasion: ({ place }) => `Our troops are ashore at ${place}.`,
  bombardment: ({ force, place, hits }) => `${force} bombarded ${place} and scored ${counted(hits, 'hit')}.`,
  bombarded: ({ place, hits }) => `Enemy ships bombarded ${place}, which took ${counted(hits, 'hit')}.`,
  'coastal-guns': ({ force, place, ours, hits, drivenOff }) =>
    `${ours ? 'Our' : 'The'} guns at ${place} fired on ${force} and scored ${counted(hits, 'hit')}${drivenOff ? ', driving it off' : ''}.`,

  'submarine-attack': ({ force, hits }) =>
    `A submarine fired torpedoes at ${force}, and scored ${counted(hits, 'hit')}.`,
  'submarine-seen': ({ by, hex, sunk }) =>
    `${by} found a submarine in hex ${hexName(hex)}${sunk ? ' and sank it' : ', which dived'}.`,
  'depth-charges': ({ force, result }) => `The escorts of ${force} dropped depth charges: ${DEPTH_CHARGES[result]}.`,
  'submarine-report': ({ ships }) => sentences('A submarine of ours reports an attack', ...ships.map(hitClaim)),
  'submarines-lost': ({ boats }) =>
    boats.length > 0 ? `Of our submarines, ${listed(boats)} did not return.` : 'All our submarines have returned.',
}

export function inWords({ kind, data }: FleetMessage): string {
  return (WORDING[kind] as (data: unknown) => string)(data)
}
