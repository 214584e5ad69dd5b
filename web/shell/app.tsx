import type { Account } from '@src/accounts/schemas'
import { lazy, type ReactNode, Suspense } from 'react'
import { Link, Route, Switch, useLocation } from 'wouter'
import { SendToSignIn, SignIn } from '../account/sign-in'
import { useMe } from '../api/queries'
import { GamePage } from '../game/game-page'
import { Lobby } from '../lobby/lobby'
import { MyGames } from '../lobby/my-games'
import { Page } from '../parts/page'
import { Empty, Fetched, Loading } from '../parts/states'
import { Colophon } from './colophon'
import { CrashGuard } from './crash-guard'
import { MailNotice } from './mail-notice'
import { Masthead } from './masthead'
import { OfflineNotice } from './offline'

const AccountPage = lazy(() => import('../account/account-page'))
const NewGamePage = lazy(() => import('../lobby/new-game'))
const PlayerPage = lazy(() => import('../players/player-page'))
const ScenariosPage = lazy(() => import('../scenarios/scenarios-page'))
const TutorialPage = lazy(() => import('../landing/tutorial'))
const UnsubscribePage = lazy(() => import('../account/unsubscribe'))
const WatchPage = lazy(() => import('../game/watch-page'))
const AdminConsole = lazy(() => import('../admin/console'))
const DicePage = lazy(() => import('../audit/dice-page'))
const VerifyPage = lazy(() => import('../audit/verify-page'))
const OddsPage = lazy(() => import('../airwar/odds-page'))
const Landing = lazy(() => import('../landing/landing'))
const ReplayPage = lazy(() => import('../game/replay-page'))
const RuleBook = lazy(() => import('../rules/rule-book'))

function PlayerPages({ account }: { account: Account }): ReactNode {
  return (
    <Switch>
      <Route path="/" component={MyGames} />
      <Route path="/lobby" component={Lobby} />
      <Route path="/new" component={NewGamePage} />
      <Route path="/tutorial" component={TutorialPage} />
      <Route path="/account">
        <AccountPage account={account} />
      </Route>
      <Route path="/scenarios">
        <ScenariosPage owner={account.id} />
      </Route>
      <Route path="/players/:id">{({ id }) => <PlayerPage id={id} />}</Route>
      <Route path="/games/:id">{({ id }) => <GamePage id={id} />}</Route>
      <Route path="/games/:id/replay">{({ id }) => <ReplayPage id={id} />}</Route>
      <Route path="/games/:id/dice">{({ id }) => <DicePage id={id} />}</Route>
      <Route path="/admin/*?" component={AdminConsole} />
      <Page title="Off the chart">
        <Empty>
          There is no page at this address. <Link href="/">Go to my games</Link>.
        </Empty>
      </Page>
    </Switch>
  )
}

function Site({ player }: { player: Account | null }): ReactNode {
  const [location] = useLocation()
  return (
    <>
      <Masthead player={player} />
      <OfflineNotice />
      {player && <MailNotice account={player} />}
      <CrashGuard key={location}>
        <Suspense fallback={<Loading what="the page" />}>
          <Switch>
            <Route path="/rules/*?">{(params) => <RuleBook name={params['*']} />}</Route>
            <Route path="/watch/:id">{({ id }) => <WatchPage id={id} />}</Route>
            <Route path="/unsubscribe" component={UnsubscribePage} />
            <Route path="/odds" component={OddsPage} />
            <Route path="/verify" component={VerifyPage} />
            <Route>
              {player ? <PlayerPages account={player} /> : location === '/' ? <Landing /> : <SendToSignIn />}
            </Route>
          </Switch>
        </Suspense>
      </CrashGuard>
      <Colophon />
    </>
  )
}

export function App(): ReactNode {
  return (
    <Fetched query={useMe()} what="Point Luck">
      {(player) => (
        <Switch>
          <Route path="/sign-in">
            <SignIn player={player} />
          </Route>
          <Route>
            <Site player={player} />
          </Route>
        </Switch>
      )}
    </Fetched>
  )
}
