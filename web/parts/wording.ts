// Unlike a signal, a page counts none as 0.
export { capitalised, listed, numbered as counted } from '@src/tabletop/phrases'

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`
}

/** The parts that apply, in order. */
export function present(...parts: (string | false | null | undefined)[]): string[] {
  return parts.filter((part): part is string => Boolean(part))
}
