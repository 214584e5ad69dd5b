import { type InputHTMLAttributes, type ReactNode, type Ref, type TextareaHTMLAttributes, useId } from 'react'

export type Option<Value> = readonly [value: Value, label: string]

export function optionsOf<Value extends string>(labels: Readonly<Record<Value, string>>): Option<Value>[] {
  return Object.entries(labels) as [Value, string][]
}

interface FieldProps<Value> {
  label: string
  value: Value
  onChange(value: Value): void
}

type TextProps = FieldProps<string> & { hint?: string } & Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'>

interface LabelledProps {
  label: string
  hint?: string | undefined
  /** Draws the control, with the attributes that tie it to its label and hint. */
  children(ties: { id: string; 'aria-describedby': string | undefined }): ReactNode
}

export function Labelled({ label, hint, children }: LabelledProps): ReactNode {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}hint` })}
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  )
}

export function TextField({ label, hint, onChange, ...input }: TextProps): ReactNode {
  return (
    <Labelled label={label} hint={hint}>
      {(ties) => <input {...ties} onChange={({ target }) => onChange(target.value)} {...input} />}
    </Labelled>
  )
}

type AreaProps = FieldProps<string> & { hint?: string; ref?: Ref<HTMLTextAreaElement> } & Omit<
    TextareaHTMLAttributes<HTMLTextAreaElement>,
    'onChange'
  >

export function TextArea({ label, hint, onChange, ...area }: AreaProps): ReactNode {
  return (
    <Labelled label={label} hint={hint}>
      {(ties) => <textarea {...ties} onChange={({ target }) => onChange(target.value)} {...area} />}
    </Labelled>
  )
}

export function FileField({ label, onChoose }: { label: string; onChoose(file: File): void }): ReactNode {
  return (
    <Labelled label={label}>
      {(ties) => (
        <input
          {...ties}
          type="file"
          onChange={({ target }) => {
            const [file] = target.files ?? []
            if (file) onChoose(file)
            // The same file can then be chosen again, once it is put right.
            target.value = ''
          }}
        />
      )}
    </Labelled>
  )
}

type ChoiceProps<Value> = FieldProps<Value> & { options: readonly Option<Value>[] }

export function Select<Value>({
  label,
  hint,
  value,
  options,
  onChange,
}: ChoiceProps<Value> & { hint?: string }): ReactNode {
  const chosen = options.findIndex(([option]) => option === value)
  return (
    <Labelled label={label} hint={hint}>
      {(ties) => (
        <select
          {...ties}
          value={chosen}
          onChange={({ target }) => onChange(options[Number(target.value)]?.[0] as Value)}
        >
          {chosen < 0 && (
            <option value={-1} disabled>
              Choose…
            </option>
          )}
          {options.map(([option, text], place) => (
            <option key={String(option)} value={place}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  )
}

/** Radio buttons, drawn as one row. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId()
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="segments">
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  )
}

export function Check({ label, hint, value, onChange }: FieldProps<boolean> & { hint?: string }): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  )
}

type SliderProps = FieldProps<number> & { min: number; max: number; shown: string }

export function Slider({ label, shown, onChange, ...range }: SliderProps): ReactNode {
  const id = useId()
  return (
    <div className="slider">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        aria-valuetext={shown}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        {...range}
      />
      <span aria-hidden>{shown}</span>
    </div>
  )
}

export function Stepper({ label, value, max, onChange }: FieldProps<number> & { max: number }): ReactNode {
  return (
    <div className="stepper">
      <button type="button" aria-label={`Fewer: ${label}`} disabled={value <= 0} onClick={() => onChange(value - 1)}>
        −
      </button>
      <span aria-live="polite">
        <b>{value}</b>/{max}
      </span>
      <button type="button" aria-label={`More: ${label}`} disabled={value >= max} onClick={() => onChange(value + 1)}>
        +
      </button>
      <button
        type="button"
        aria-label={`${value < max ? 'All' : 'None'}: ${label}`}
        onClick={() => onChange(value < max ? max : 0)}
      >
        {value < max ? 'All' : 'None'}
      </button>
    </div>
  )
}

/** The list with the item in it, or without. */
export function toggled<Item>(items: readonly Item[], item: Item, present: boolean): Item[] {
  const others = items.filter((other) => other !== item)
  return present ? [...others, item] : others
}
