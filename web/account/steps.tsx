import type { Account, CodeRequest, CodeSignIn, LinkSignIn, PlayerChange, Session } from '@src/accounts/schemas'
import { type ReactNode, useState } from 'react'
import { fetchAccount } from '../api/queries'
import { request } from '../api/request'
import { TextField } from '../parts/fields'
import { Form } from '../parts/form'
import { CodeField } from './code-field'

export interface Arrival {
  readonly account: Account
  readonly isNew: boolean
}

async function signIn(path: string, proof: CodeSignIn | LinkSignIn): Promise<Arrival> {
  const { isNew } = await request<Session>('POST', path, proof)
  return { account: await fetchAccount(), isNew }
}

export function EmailStep({ onDone }: { onDone(email: string): void }): ReactNode {
  const [email, setEmail] = useState('')
  return (
    <Form
      title="Sign in or join"
      button="Mail me a code"
      submit={() => request('POST', '/auth/codes', { email } satisfies CodeRequest)}
      onDone={() => onDone(email)}
    >
      <TextField
        label="Email"
        hint="There is no password."
        type="email"
        autoComplete="email"
        required
        value={email}
        onChange={setEmail}
      />
    </Form>
  )
}

interface SessionStepProps {
  onDone(arrival: Arrival): void
  onBack(): void
}

export function CodeStep({ email, onDone, onBack }: SessionStepProps & { email: string }): ReactNode {
  const [code, setCode] = useState('')
  return (
    <Form
      title="Check your mail"
      button="Sign in"
      submit={() => signIn('/auth/sessions', { email, code })}
      onDone={onDone}
      otherwise={['Start again', onBack]}
    >
      <p>
        We have written to <b>{email}</b>. Type the code here, or open the link in the mail.
      </p>
      <CodeField value={code} onChange={setCode} />
    </Form>
  )
}

/** Nothing is sent until the button is pressed, so a mail scanner that opens the link does not use it up. */
export function LinkStep({ token, onDone, onBack }: SessionStepProps & { token: string }): ReactNode {
  return (
    <Form
      title="Your sign-in link"
      button="Sign in on this device"
      submit={() => signIn('/auth/links', { token })}
      onDone={onDone}
      otherwise={['Ask for a new code', onBack]}
    >
      <p>To play on another device instead, type the code from the same mail there.</p>
    </Form>
  )
}

export function NicknameStep({ player, onDone }: { player: Account; onDone(player: Account): void }): ReactNode {
  const [nickname, setNickname] = useState('')
  return (
    <Form
      title="Welcome aboard"
      button="Continue"
      submit={() => request<Account>('PATCH', '/me', { nickname } satisfies PlayerChange)}
      onDone={onDone}
      otherwise={[`Stay “${player.nickname}”`, () => onDone(player)]}
    >
      <TextField
        label="Nickname"
        hint="Other players see this, and never your address."
        autoComplete="nickname"
        autoFocus
        required
        value={nickname}
        onChange={setNickname}
      />
    </Form>
  )
}
