export function percent(chance: number): string {
  return chance > 0 && chance < 0.005 ? 'under 1%' : `${Math.round(chance * 100)}%`
}
