import type { Fault } from '@src/api/schemas'
import { MAX_CHARACTERS, type NewUpload, type UploadEntry } from '@src/scenarios/schemas'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useRef, useState } from 'react'
import { Link } from 'wouter'
import { cache } from '../api/cache'
import { UPLOADS } from '../api/queries'
import { isProblem, request } from '../api/request'
import { FileField, TextArea } from '../parts/fields'
import { Failure } from '../parts/states'

const TOO_LONG = `A scenario has at most ${MAX_CHARACTERS.toLocaleString('en')} characters.`
const MAX_BYTES = 4 * MAX_CHARACTERS

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(TOO_LONG)
  const bytes = await file.arrayBuffer()
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8.`)
  }
}

function Faults({
  faults,
  text,
  onPick,
}: {
  faults: readonly Fault[]
  text: string
  onPick(line: number): void
}): ReactNode {
  const lines = text.split(/\r\n?|\n/)
  return (
    <div className="notice bad" role="alert">
      <b>The scenario was not saved.</b>
      <ul className="faults">
        {[...faults.entries()].map(([place, { line = 1, reason }]) => (
          <li key={place}>
            <button type="button" className="quiet" onClick={() => onPick(line)}>
              Line {line}
            </button>
            <p>{reason}</p>
            <code>{lines[line - 1]?.trim()}</code>
          </li>
        ))}
      </ul>
    </div>
  )
}

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n')
  const end = lines.slice(0, line).join('\n').length
  area.focus()
  area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end)
  area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2
}

export function Editor({ text, onChange }: { text: string; onChange(text: string): void }): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null)
  const [checked, setChecked] = useState('')
  const upload = useMutation({
    async mutationFn(source: string | File) {
      const sent = typeof source === 'string' ? source : await textOf(source)
      if (sent.length > MAX_CHARACTERS) throw new Error(TOO_LONG)
      onChange(sent)
      setChecked(sent)
      return request<UploadEntry>('POST', '/me/scenarios', { text: sent } satisfies NewUpload)
    },
    onSuccess: () => {
      onChange('')
      return cache.invalidateQueries({ queryKey: UPLOADS })
    },
  })
  const { error, data: saved } = upload
  return (
    <form
      className="sheet stack editor"
      onSubmit={(event) => {
        event.preventDefault()
        upload.mutate(text)
      }}
    >
      <h2>Add a scenario</h2>
      <FileField label="Upload a YAML or JSON file" onChoose={upload.mutate} />
      <TextArea
        ref={area}
        label="Or paste its text"
        rows={18}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        required
        readOnly={upload.isPending}
        value={text}
        onChange={onChange}
      />
      {isProblem(error, 'bad-scenario') ? (
        <Faults
          faults={error.faults}
          text={checked}
          onPick={(line) => area.current && selectLine(area.current, line)}
        />
      ) : (
        <Failure error={error} />
      )}
      {saved && !text && (
        <p className="notice good" role="status">
          <b>{saved.title}</b> is saved. <Link href={`/new?scenario=${saved.id}`}>Play it</Link>
        </p>
      )}
      <div className="actions">
        <button type="submit" className="primary" disabled={upload.isPending}>
          Check and save
        </button>
      </div>
    </form>
  )
}
