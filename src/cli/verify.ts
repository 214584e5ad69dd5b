import { Command } from 'commander'
import { diceIn } from '../engine/luck.ts'
import { parseRecord } from '../engine/record.ts'
import { flawInRecord, flawInWords, receiptsIn } from '../engine/verify.ts'
import { readText } from './text-file.ts'

export function verifyCommand(): Command {
  return new Command('verify')
    .description("check a finished game's record, offline")
    .argument('<file>', 'the record')
    .option(
      '--receipt <jws>',
      'a receipt or a mailed seal that the record must agree with; may be repeated',
      (text, earlier: string[] = []) => [...earlier, ...receiptsIn(text)],
    )
    .action(async (file, { receipt: receipts = [] }: { receipt?: string[] }) => {
      const record = parseRecord(await readText(file), file)
      const flaw = await flawInRecord(record, receipts)
      if (flaw) throw new Error(flawInWords(flaw))

      console.log(`Verified game ${record.game}.`)
      console.log(`Turns: ${record.turns.length}. Dice: ${diceIn(record.turns)}. Receipts: ${receipts.length}.`)
      console.log(`Commitment: ${record.commitment}`)
      console.log(`Sealed with key: ${record.keys.keys.map(({ x }) => x).join(', ')}`)
    })
}
