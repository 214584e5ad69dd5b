import { InvalidArgumentError } from 'commander'

/** Reads an option's value. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const typed = text.trim().replace('−', '-')
    if (/^[+-]?\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed)
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`)
  }
}
