import { createPrivateKey, generateKeyPairSync, generateKeySync, sign, webcrypto } from 'node:crypto'
import { calculateJwkThumbprint, type JWK } from 'jose'
import { type Receipt, type Seal, SIGNATURE_ALGORITHM } from '../engine/receipt.ts'
import type { Jwks } from '../engine/record.ts'
import type { Db } from './database.ts'

export interface Keys {
  readonly session: webcrypto.CryptoKey
  /** The public half of the key that signs receipts and seals. */
  readonly jwks: Jwks
  /** The same claims always give the same compact JWS. */
  sign(claims: Receipt | Seal): string
}

/** Replicas that start together each offer a key, and all read back the one that was stored. */
async function storedKey(db: Db, name: string, offered: JWK): Promise<JWK> {
  await db.key.createMany({ data: { name, jwk: offered as object }, skipDuplicates: true })
  return (await db.key.findUniqueOrThrow({ where: { name } })).jwk as JWK
}

/** The server's keys, which are made on its first start. */
export async function loadKeys(db: Db): Promise<Keys> {
  const session = await storedKey(db, 'session', generateKeySync('hmac', { length: 256 }).export({ format: 'jwk' }))
  const signing = await storedKey(db, 'signing', generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }))
  const header = { alg: SIGNATURE_ALGORITHM, kid: await calculateJwkThumbprint(signing) }
  const privateKey = createPrivateKey({ key: signing, format: 'jwk' })
  const hmac = { name: 'HMAC', hash: 'SHA-256' }
  return {
    session: await webcrypto.subtle.importKey('jwk', session, hmac, false, ['sign', 'verify']),
    jwks: { keys: [{ kty: 'OKP', crv: 'Ed25519', x: signing.x as string, use: 'sig', ...header }] },
    // jose would hand each signature to another thread, which costs more than the signature.
    sign(claims) {
      const signed = [header, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')
      return `${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`
    },
  }
}
