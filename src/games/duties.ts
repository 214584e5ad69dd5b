import type { Notice } from '../notices/notice.ts'
import type { Duty } from '../notices/outbox.ts'
import { overdueNotice, relievedNotice, reminderNotice } from './deadline-notices.ts'
import { declinedNotice, invitationNotice } from './lobby-notices.ts'
import { faultMail, heldTurn } from './pause.ts'
import { staffMove } from './staff.ts'
import { resultNotice, yourMoveNotice } from './turn-notices.ts'

const NOTICES: readonly Notice[] = [
  yourMoveNotice,
  resultNotice,
  invitationNotice,
  declinedNotice,
  reminderNotice,
  overdueNotice,
  relievedNotice,
]

export const GAME_DUTIES: readonly Duty[] = [
  ...NOTICES.flatMap(({ mail, webhook }) => [mail, webhook]),
  faultMail,
  staffMove,
  heldTurn,
]
