import {
  type Account,
  type AddressChange,
  type CodeRequest,
  type PlayerChange,
  VACATION_DAYS_A_YEAR,
} from '@src/accounts/schemas'
import { NOTICE_KINDS } from '@src/notices/schemas'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { browserTimeZone, keepAccount } from '../api/queries'
import { request } from '../api/request'
import { Check, Select, TextField } from '../parts/fields'
import { Form } from '../parts/form'
import { Failure } from '../parts/states'
import { Time } from '../parts/time'
import { counted } from '../parts/wording'
import { CodeField } from './code-field'
import { MAIL_KINDS } from './mail-kinds'

export interface AccountProps {
  account: Account
}

function change(fields: PlayerChange): Promise<Account> {
  return request('PATCH', '/me', fields)
}

export function Identity({ account }: AccountProps): ReactNode {
  const [nickname, setNickname] = useState(account.nickname)
  const [timeZone, setTimeZone] = useState(account.timeZone ?? 'UTC')
  const here = browserTimeZone()
  const zones = [...new Set([timeZone, here, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort()
  return (
    <Form
      title="Name and time"
      button="Save"
      done="Saved."
      submit={() => change({ nickname, timeZone })}
      onDone={keepAccount}
      otherwise={timeZone === here ? undefined : ['Use this device’s time zone', () => setTimeZone(here)]}
    >
      <TextField
        label="Nickname"
        hint="Other players see this, and never your address."
        required
        value={nickname}
        onChange={setNickname}
      />
      <Select
        label="Time zone"
        hint="For deadlines, here and in mail."
        value={timeZone}
        options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')])}
        onChange={setTimeZone}
      />
    </Form>
  )
}

export function MailKinds({ account }: AccountProps): ReactNode {
  const [mail, setMail] = useState<Partial<Account['mail']>>({})
  return (
    <Form title="Mail" button="Save" done="Saved." submit={() => change({ mail })} onDone={keepAccount}>
      <div>
        {NOTICE_KINDS.map((kind) => (
          <Check
            key={kind}
            {...MAIL_KINDS[kind]}
            value={mail[kind] ?? account.mail[kind]}
            onChange={(wanted) => setMail({ ...mail, [kind]: wanted })}
          />
        ))}
      </div>
    </Form>
  )
}

export function Address({ account }: AccountProps): ReactNode {
  const [email, setEmail] = useState('')
  const [code, setCode] = useState<string | null>(null)
  if (code === null) {
    return (
      <Form
        key="address"
        title="Address"
        button="Mail it a code"
        submit={() => request('POST', '/me/address/codes', { email } satisfies CodeRequest)}
        onDone={() => setCode('')}
      >
        <p className="prose">
          You sign in as <b>{account.email}</b>. Your games stay with you if you change it.
        </p>
        <TextField label="New address" type="email" autoComplete="email" required value={email} onChange={setEmail} />
      </Form>
    )
  }
  return (
    <Form
      key="code"
      title="Address"
      button="Change my address"
      submit={() => request<Account>('POST', '/me/address', { email, code } satisfies AddressChange)}
      onDone={(changed) => {
        keepAccount(changed)
        setEmail('')
        setCode(null)
      }}
      otherwise={['Start again', () => setCode(null)]}
    >
      <p className="prose">
        We have written to <b>{email}</b>.
      </p>
      <CodeField value={code} onChange={setCode} />
    </Form>
  )
}

export function Vacation({ account }: AccountProps): ReactNode {
  const { daysLeft, until } = account.vacation
  const [days, setDays] = useState('')
  const end = useMutation({ mutationFn: () => request<Account>('DELETE', '/me/vacation'), onSuccess: keepAccount })
  return (
    <Form
      title="Vacation"
      button={until ? 'Stay longer' : 'Start now'}
      submit={() => request<Account>('POST', '/me/vacation', { days: Number(days) })}
      onDone={(changed) => {
        keepAccount(changed)
        setDays('')
      }}
      otherwise={until ? ['I am back', () => end.mutate()] : undefined}
    >
      {until && (
        <p className="notice good" role="status">
          You are away until <Time at={until} as="deadline" />.
        </p>
      )}
      <p>
        You have <b>{counted(daysLeft, 'day')}</b> left of this year’s {VACATION_DAYS_A_YEAR}. Days that you take are
        added to every deadline not yet missed. Come back early, and whole days are returned.
      </p>
      <TextField
        label="Days"
        type="number"
        min={1}
        max={VACATION_DAYS_A_YEAR}
        required
        value={days}
        onChange={setDays}
      />
      <Failure error={end.error} />
    </Form>
  )
}
