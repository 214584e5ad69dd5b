import { STAFF } from '@src/accounts/schemas'
import type { List } from '@src/api/schemas'
import {
  DEFAULT_TURN_DAYS,
  type GameReply,
  IDLE_DAYS,
  MAX_TURN_DAYS,
  type NewGame,
  type ScenarioEntry,
} from '@src/games/schemas'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { Link, useLocation, useSearchParams } from 'wouter'
import { useScenarios, useUploads } from '../api/queries'
import { freshNonce, request } from '../api/request'
import { Choice, optionsOf, Select } from '../parts/fields'
import { Form } from '../parts/form'
import { useNarrow } from '../parts/narrow'
import { Page } from '../parts/page'
import { RuleLink } from '../parts/rule-link'
import { Empty, Failure, Fetched, Loading } from '../parts/states'
import { capitalised } from '../parts/wording'
import { GuestField } from '../players/search'
import { gameOf } from '../scenarios/games'
import { OptionFields, type OptionValues } from './options'
import { ScenarioList, ScenarioSelect, type Shelf, shelvesOf } from './scenario-picker'
import { paceOf } from './terms'
import './new-game.css'

const OPPONENTS = { anyone: 'Anyone', named: 'A player I name', staff: 'The staff' }
const OPPONENT_NOTES = {
  anyone: 'The game waits in the lobby until its seats are taken.',
  named: 'The enemy’s seat is kept for that player, who gets an invitation.',
  staff: 'The computer plays every other seat, knowing only what that seat would know. The game starts at once.',
}
const PACES = [...Array.from({ length: MAX_TURN_DAYS }, (_, day) => day + 1), null].map(
  (days) => [days, paceOf(days)] as const,
)

/** The choices that carry over from one scenario to the next. */
interface Match {
  readonly against: keyof typeof OPPONENTS
  readonly guest: string
  readonly turnDays: number | null
}

function MatchFields({ match, onChange }: { match: Match; onChange(match: Match): void }): ReactNode {
  const lapse =
    match.turnDays === null ? `After ${IDLE_DAYS} idle days,` : 'A missed deadline loses nothing by itself, but'
  return (
    <>
      <div>
        <Choice
          label="Opponent"
          value={match.against}
          options={optionsOf(OPPONENTS)}
          onChange={(against) => onChange({ ...match, against })}
        />
        <small>{OPPONENT_NOTES[match.against]}</small>
      </div>
      {match.against === 'named' && (
        <GuestField value={match.guest} onChange={(guest) => onChange({ ...match, guest })} />
      )}
      {match.against !== 'staff' && (
        <Select
          label="Pace"
          hint={`${lapse} whoever is waiting may claim the game or call in the staff.`}
          value={match.turnDays}
          options={PACES}
          onChange={(turnDays) => onChange({ ...match, turnDays })}
        />
      )}
    </>
  )
}

function Terms({
  scenario,
  match,
  onChange,
}: {
  scenario: ScenarioEntry
  match: Match
  onChange(match: Match): void
}): ReactNode {
  const [, navigate] = useLocation()
  const [chosenSeat, setSeat] = useState('')
  const [options, setOptions] = useState<OptionValues>({})
  const offered = useQuery({
    queryKey: ['seats', scenario.id, options],
    queryFn: () => request<List<{ name: string }>>('POST', `/scenarios/${scenario.id}/seats`, { options }),
    enabled: Object.keys(options).length > 0,
    placeholderData: keepPreviousData,
  })
  const seats = offered.data?.items.map(({ name }) => name) ?? scenario.seats
  const seat = seats.includes(chosenSeat) ? chosenSeat : (seats[0] ?? '')
  const isSolo = seats.length === 1
  const opponent = isSolo ? undefined : { anyone: undefined, named: match.guest, staff: STAFF }[match.against]
  const game: NewGame = { scenario: scenario.id, seat, opponent, options, turnDays: match.turnDays }
  const { name, rules } = gameOf(scenario.ruleset)
  return (
    <Form
      title={scenario.title}
      button="Make the game"
      submit={() => request<GameReply>('POST', '/games', { ...game, nonce: freshNonce() })}
      onDone={({ id }) => navigate(`/games/${id}`)}
    >
      <p className="prose">{scenario.briefing}</p>
      <RuleLink to={rules}>{name.toLowerCase()}</RuleLink>
      <OptionFields scenario={scenario} values={options} onChange={setOptions} />
      <Failure error={offered.error} retry={() => offered.refetch()} />
      {isSolo ? (
        <p>You play alone, as {capitalised(seat)}, with no deadline.</p>
      ) : (
        <>
          <Choice
            label="Your seat"
            value={seat}
            options={seats.map((each) => [each, capitalised(each)])}
            onChange={setSeat}
          />
          <MatchFields match={match} onChange={onChange} />
        </>
      )}
    </Form>
  )
}

function Chooser({ shelves }: { shelves: readonly Shelf[] }): ReactNode {
  const [asked] = useSearchParams()
  const guest = asked.get('opponent') ?? ''
  const [chosen, setChosen] = useState(asked.get('scenario'))
  const [match, setMatch] = useState<Match>({ against: guest ? 'named' : 'anyone', guest, turnDays: DEFAULT_TURN_DAYS })
  const Picker = useNarrow() ? ScenarioSelect : ScenarioList
  const scenarios = shelves.flatMap((shelf) => shelf.scenarios)
  const scenario =
    scenarios.find(({ id }) => id === chosen) ?? scenarios.find(({ seats }) => !guest || seats.length > 1)
  if (!scenario) return <Empty>This server offers no scenarios.</Empty>
  return (
    <div className="new-game">
      <Picker shelves={shelves} value={scenario.id} onChange={setChosen} />
      <Terms key={scenario.id} scenario={scenario} match={match} onChange={setMatch} />
    </div>
  )
}

export default function NewGamePage(): ReactNode {
  const uploads = useUploads()
  return (
    <Page
      title="New game"
      action={
        <Link href="/scenarios" className="button">
          Write a scenario
        </Link>
      }
    >
      <Failure error={uploads.error} retry={() => uploads.refetch()} />
      <Fetched query={useScenarios()} what="the scenarios">
        {(builtIn) =>
          uploads.isPending ? <Loading what="the scenarios" /> : <Chooser shelves={shelvesOf(builtIn, uploads.data)} />
        }
      </Fetched>
    </Page>
  )
}
