import type { SideName } from '../model/values.ts'

export { counted, listed } from '../../../tabletop/phrases.ts'

export const SIDE_NAMES: Record<SideName, string> = { japan: 'Japan', allies: 'the Allies' }
export const SIDE_ADJECTIVES: Record<SideName, string> = { japan: 'Japanese', allies: 'Allied' }
