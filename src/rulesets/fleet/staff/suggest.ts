import type { Random } from '../../../engine/dice.ts'
import { isDaylight, type Phase } from '../conditions/clock.ts'
import type { View } from '../model/view.ts'
import { check } from '../orders/check.ts'
import { deployed } from '../orders/deployment.ts'
import { type Command, MAX_COMMANDS, type Orders } from '../orders/schema.ts'
import { planCap, planCover } from './cap.ts'
import { planDeployment, planRetreat } from './deployment.ts'
import { planDoctrine } from './doctrine.ts'
import { planCourses } from './navigation.ts'
import { planReadiness } from './readiness.ts'
import { planSearch } from './search.ts'
import { planSignals } from './signals.ts'
import { isCommitted, planStrikes } from './strikes.ts'
import { planAsw, planPatrols } from './submarines.ts'
import { openBases } from './tenders.ts'
import { wingsOf } from './wings.ts'

/** A wing's jobs, in the order in which they have their pick of its units. */
const AIR_JOBS = [planCover, planCap, planSearch, planAsw, planStrikes, planReadiness]

/** By day the staff looks at the plot at least this often, in phases. */
const LONGEST_WATCH = 12

function planAir(view: View): Command[] {
  const drafted: Command[] = []
  for (const wing of wingsOf(view)) {
    let free = wing.units.filter((unit) => !isCommitted(view, unit))
    for (const job of AIR_JOBS) {
      const { units, commands } = job(view, wing, free, drafted)
      free = free.filter((unit) => !units.includes(unit))
      drafted.push(...commands)
    }
  }
  return drafted
}

/** The commands that the rules accept. The staff asks them, and keeps no copy of what they forbid. */
function accepted(view: View, commands: readonly Command[]): Command[] {
  const refused = check(view, { commands }).map(({ path }) => path[1])
  const rest = commands.filter((_, place) => !refused.includes(place))
  return refused.length === 0 ? rest : accepted(view, rest)
}

function nextLook({ setting, now }: View, reviews: readonly Phase[]): Phase | undefined {
  const times = [...reviews, ...(isDaylight(setting, now) ? [now + LONGEST_WATCH] : [])]
  const due = times.filter((phase) => phase > now && phase < setting.end)
  return due.length > 0 ? Math.min(...due) : undefined
}

/** The staff officer's orders: only what should change, and how long to run on. */
export function suggest(before: View, random: Random): Orders {
  const deploy = planDeployment(before, random)
  const view = deployed(before, deploy)
  const retire = planRetreat(view)
  const courses = planCourses(view)
  const plan = [
    ...planAir(view),
    ...planSignals(view),
    ...courses.commands,
    ...openBases(view),
    ...planDoctrine(view),
    ...planPatrols(view, random),
  ]
  const until = nextLook(view, courses.reviews)
  return {
    ...(deploy.length > 0 && { deploy }),
    ...(retire.length > 0 && { retire }),
    commands: accepted(view, plan.slice(0, MAX_COMMANDS)),
    ...(until !== undefined && { until }),
  }
}
