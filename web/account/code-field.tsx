import type { ReactNode } from 'react'
import { TextField } from '../parts/fields'

export function CodeField(field: { value: string; onChange(code: string): void }): ReactNode {
  return (
    <TextField label="8-digit code" inputMode="numeric" autoComplete="one-time-code" autoFocus required {...field} />
  )
}
