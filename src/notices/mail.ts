import { randomUUID } from 'node:crypto'
import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createTransport, type SendMailOptions } from 'nodemailer'
import type { Service } from '../api/service.ts'
import { htmlOf, type Letter, textOf } from './letter.ts'
import { type Duty, LastingFailure } from './outbox.ts'

const SMTP_TIMEOUTS = { dnsTimeout: 5000, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 15_000 }

async function sendBySmtp(url: string, message: SendMailOptions): Promise<void> {
  try {
    await createTransport({ url, ...SMTP_TIMEOUTS }).sendMail(message)
  } catch (error) {
    const { command, responseCode = 0, message: reason } = error as Error & { command?: string; responseCode?: number }
    throw command === 'RCPT TO' && responseCode >= 500 ? new LastingFailure(reason) : error
  }
}

async function save(dataDir: string, message: SendMailOptions): Promise<void> {
  const composed = await createTransport({ streamTransport: true, newline: 'windows' }).sendMail(message)
  const name = `${new Date().toISOString().replaceAll(':', '')}-${randomUUID().slice(0, 8)}`
  const folder = join(dataDir, 'mail')
  await mkdir(folder, { recursive: true, mode: 0o700 })
  // Written aside first, so that whoever watches the folder never reads half a mail.
  const draft = join(dataDir, `${name}.part`)
  await writeFile(draft, composed.message, { mode: 0o600 })
  await rename(draft, join(folder, `${name}.eml`))
}

/** Sends a letter by SMTP, or saves it when there is no mail server. The address's player can see how that went. */
async function post({ db, settings }: Service, letter: Letter): Promise<void> {
  const message: SendMailOptions = {
    from: settings.mailFrom,
    to: { name: '', address: letter.to },
    subject: letter.subject,
    text: textOf(letter),
    html: htmlOf(letter),
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(letter.unsubscribe && {
        // Prepared, since folding the line would put a space in the address.
        'List-Unsubscribe': { prepared: true, value: `<${letter.unsubscribe.url}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  }
  try {
    await (settings.smtpUrl ? sendBySmtp(settings.smtpUrl, message) : save(settings.dataDir, message))
  } catch (error) {
    const mailFailure = error instanceof LastingFailure ? 'refused' : 'delayed'
    await db.player.updateMany({ where: { email: letter.to }, data: { mailFailure } })
    throw error
  }
  await db.player.updateMany({ where: { email: letter.to, mailFailure: { not: null } }, data: { mailFailure: null } })
}

/** A kind of mail. It is written when it is sent, and `write` returns nothing once it is out of date. */
export function mailDuty<Payload extends object>(
  kind: string,
  write: (service: Service, payload: Payload) => Promise<Letter | undefined>,
): Duty<Payload> {
  return {
    lane: 'mail',
    kind,
    async run(service, payload) {
      const letter = await write(service, payload)
      if (letter) await post(service, letter)
    },
  }
}
