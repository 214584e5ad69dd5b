export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** "0 hits", "1 hit", "2 hits". With `none`, that word stands for 0. */
export function numbered(count: number, one: string, many = `${one}s`, none = '0'): string {
  return `${count === 0 ? none : count} ${count === 1 ? one : many}`
}

/** "no hits", "1 hit", "2 hits". */
export function counted(count: number, one: string, many?: string): string {
  return numbered(count, one, many, 'no')
}

const LIST = new Intl.ListFormat('en-GB')

export function listed(items: readonly string[]): string {
  return LIST.format(items)
}
