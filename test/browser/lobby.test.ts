import { expect, test } from 'vitest'
import { ADMIN_EMAIL, ok } from '../harness/site.ts'
import { PHONE } from './chromium.ts'
import { expectAccessible, expectAccessibleAnywhere, startSite } from './site.ts'

const site = await startSite()

test('an open game shows its options and its maker’s name as plain text, and can be cancelled', async () => {
  const nickname = '<img src=x onerror=alert(1)>'
  const maker = await site.visit('/new', { player: await site.signIn(nickname) })
  await maker.choose('Carrier Duel')
  await maker.tick('Weather')
  await maker.select('Pace', '7 days a turn')
  await expectAccessibleAnywhere(maker)
  await maker.press('Make the game')
  await maker.sees('The game begins when every seat is taken')
  await maker.sees(/commitment is [\da-f]{64}/)
  await expectAccessible(maker)

  const reader = await site.visit('/lobby', { player: await site.signIn(), device: PHONE })
  const entry = reader.page.getByRole('article').filter({ hasText: nickname })
  await reader.fill('Find a player', 'nobody')
  await reader.sees('Nobody of that name')
  await reader.fill('Find a player', '<IMG')
  await reader.sees('Weather', entry)
  await reader.sees('7 days a turn', entry)
  await expectAccessible(reader)

  await maker.press('Cancel game')
  await maker.press('Cancel it')
  await maker.sees('You have no games yet')
  await reader.press('Join as Allies', entry)
  await entry.getByRole('alert').waitFor()
})

test('a named opponent must exist, finds the invitation under their games, and joining wakes the maker’s page', async () => {
  const guest = await site.signIn('Tamon')
  const maker = await site.visit('/new', { player: await site.signIn() })
  await maker.choose('Carrier Duel')
  await maker.choose('A player I name')
  await maker.page.getByLabel('Their nickname').fill('Nobody Here')
  await maker.press('Make the game')
  await maker.page.getByRole('alert').waitFor()
  await maker.page.getByLabel('Their nickname').fill(' tam')
  await maker.press('Tamon')
  await maker.press('Make the game')
  await maker.sees('kept for Tamon')

  const invited = await site.visit('/', { player: guest })
  await invited.sees('You are invited')
  await expectAccessible(invited)
  await invited.press('Accept')
  await maker.chart.waitFor()
  await expect.poll(() => maker.page.title()).toContain('Your move')
})

test('resigning asks first, then shows the outcome and offers the record', async () => {
  const player = await site.visit('/new', { player: await site.signIn() })
  await player.choose('Carrier Duel')
  await player.choose('The staff')
  await player.press('Make the game')
  await player.tab('Brief')
  await player.press('Resign')
  await expectAccessible(player)
  await player.press('Fight on')
  expect(await player.page.title()).toContain('Your move')

  await player.press('Resign')
  await player.press('Resign', player.page.getByRole('dialog'))
  const result = player.page.getByRole('region', { name: 'Result' })
  await player.sees('You lost', result)

  await expectAccessible(player)

  const record = JSON.parse(await player.download('Download the record', result))
  expect(player.page.url()).toContain(record.game)
})

test('a game played to its end shows each side’s points and the enemy’s true fleet', async () => {
  const { id, first, second } = await site.startGame('carrier-duel')
  for (const player of [first, second]) await player.play(id, { alerts: [] })
  const japan = await site.visit(`/games/${id}`, { player: first, device: PHONE })
  const result = japan.page.getByRole('region', { name: 'Result' })
  await japan.sees((await first.game(id)).outcome.summary, result)
  await result.getByText('The enemy’s true fleet').click()
  await japan.sees('Enterprise', result)
  expect(await result.getByRole('row', { name: 'Total' }).count()).toBe(2)
  await expectAccessible(japan)
})

test('an admin reads a game’s rolls, and nobody else does', async () => {
  const { id, first, second } = await site.startGame('midway', { weather: true })
  await first.play(id, {})
  await second.play(id, {})
  const admin = await site.signIn('Auditor', ADMIN_EMAIL)
  const [roll] = (await ok(admin.get(`/admin/games/${id}/rolls`))).items

  const desk = await site.visit('/admin/games', { player: admin })
  await desk.page.getByLabel('Find games').fill(`${site.url}/games/${id}`)
  await desk.press('Find')
  await desk.page.locator(`a[href="/admin/games/${id}"]`).click()
  await desk.sees(roll.purpose)
  await desk.sees('Auditor', desk.page.getByRole('listitem'))
  await expectAccessible(desk)

  const curious = await site.visit(`/admin/games/${id}`, { player: first })
  await curious.page.getByRole('alert').waitFor()
  expect(await curious.page.getByText(roll.purpose).count()).toBe(0)
})

test('a stranger sees no chart of a running game, and a wrong address says so', async () => {
  const { id } = await site.startGame('midway')
  const stranger = await site.visit(`/games/${id}`, { player: await site.signIn() })
  await stranger.sees('Only its players can see a game')
  expect(await stranger.chart.count()).toBe(0)
  await stranger.page.goto('/games/nonsense')
  await stranger.sees('This is not the id of a game.')
  await stranger.page.goto('/nowhere')
  await stranger.sees('There is no page at this address.')
  await expectAccessible(stranger)
})

test('the host of six seats invites by address, hears a refusal, and gives the rest to the staff', async () => {
  const host = await site.visit('/new', { player: await site.signIn() })
  await host.choose('Dogfight at Midway')
  await host.choose('3')
  await expect.poll(() => host.page.getByRole('group', { name: 'Your seat' }).getByRole('radio').count()).toBe(6)
  await host.choose('A player I name')
  await host.fill('Their nickname or email address', ' Thach@Example.org ')
  await expectAccessibleAnywhere(host)
  await host.press('Make the game')
  await host.sees('kept for thach@example.org')

  await site.signIn('Flatley')
  await host.press('Invite')
  await host.fill('Their nickname or email address', 'flat')
  await host.button('Flatley').waitFor()
  await expectAccessibleAnywhere(host)
  await host.press('Flatley')
  await host.press('Send the invitation')
  await host.press('Open to anyone', host.page.getByRole('listitem').filter({ hasText: 'kept for Flatley' }))

  const guest = await site.visit('/', { player: await site.signIn('Thach', 'thach@example.org'), device: PHONE })
  await guest.press('Decline')
  await guest.press('Decline it')
  await guest.sees('You have no games yet')
  await host.page.getByText('kept for thach').waitFor({ state: 'detached' })
  await host.press('Staff takes the open seats')
  await host.press('Give them')
  await host.button('Send orders').waitFor()
})

test('a finished game is shared, watched signed out, counted on a player’s page, hidden and played again', async () => {
  const { id, first, second } = await site.startGame('carrier-duel')
  for (const player of [first, second]) await player.play(id)
  await ok(second.post(`/games/${id}/resign`))
  const winner = await site.visit(`/games/${id}`, { player: first })
  await winner.press('Let others watch')
  await winner.sees(`once ${second.nickname} also agrees`)
  const watcher = await site.visit(`/watch/${id}`)
  await watcher.sees('There is no game to watch here')

  await ok(second.patch(`/games/${id}`, { shares: true }))
  // No event tells of this, so the game must be fetched again on coming back to it.
  await winner.follow('My games')
  await winner.page.clock.setSystemTime(Date.now() + 60_000)
  await winner.follow('Carrier Duel')
  await winner.sees('Anyone with this link can replay the game')
  await winner.sees(`${site.url}/watch/${id}`)
  await expectAccessibleAnywhere(winner)
  await watcher.page.reload()
  await watcher.choose('Allies')
  await watcher.press('Next')
  await watcher.page.getByRole('region', { name: 'Signals' }).waitFor()
  await expectAccessibleAnywhere(watcher)

  await winner.follow('My games')
  await winner.follow(second.nickname)
  await winner.sees('They lost', winner.page.getByRole('article'))
  expect(await winner.page.getByRole('region', { name: 'Results' }).getByRole('definition').allTextContents()).toEqual([
    '0',
    '1',
    '0',
  ])
  await expectAccessibleAnywhere(winner)

  await winner.follow('My games')
  await winner.press('Hide')
  await winner.sees('You have no games yet')
  await winner.page.getByText('Hidden games').click()
  await winner.press('Show in my games')
  await winner.sees('You have hidden no games')
  await winner.press('Rematch')
  await winner.sees(`kept for ${second.nickname}`, winner.page.getByRole('listitem', { name: 'Japan' }))
})

test('a scenario is copied from a built-in one, put right by line, played and deleted', async () => {
  const author = await site.visit('/scenarios', { player: await site.signIn() })
  await author.select('Scenario', 'Carrier Duel')
  const original = await author.download('Download')
  expect(JSON.parse(await author.download('JSON Schema')).properties).toHaveProperty('title')
  await author.press('Edit a copy')
  await expect.poll(() => author.page.getByLabel('Or paste its text').inputValue()).toBe(original)

  const mine = original.replace('title: Carrier Duel', 'title: Sōryū’s Duel')
  const broken = mine.replace(/^chart: .*/m, 'chart: atlantis')
  await author.fill('Or paste its text', broken)
  await author.press('Check and save')
  await author.press(`Line ${broken.split('\n').indexOf('chart: atlantis') + 1}`)
  expect(await author.page.evaluate('getSelection().toString()')).toBe('chart: atlantis')

  const upload = (buffer) =>
    author.page.getByLabel('Upload a YAML').setInputFiles({ name: 'duel.yaml', mimeType: 'text/plain', buffer })
  await upload(Buffer.alloc(500_000, 'a'))
  await author.sees('at most 100,000 characters')
  await upload(Buffer.from(`\ufeff${mine}`, 'utf16le'))
  await author.sees('Save it as UTF-8')
  await upload(Buffer.from(`\ufeff${mine.replaceAll('\n', '\r\n')}`))
  await author.sees('Sōryū’s Duel is saved')
  await upload(Buffer.from(broken))
  await author.sees('The scenario was not saved')
  await expectAccessibleAnywhere(author)

  await author.follow('Play')
  await author.choose('The staff')
  await author.press('Make the game')
  await author.press('Details')
  expect(await author.download('Scenario file', author.page.getByRole('dialog'))).toContain('Sōryū’s Duel')
  await author.page.goto('/scenarios')
  await author.press('Delete')
  await author.press('Delete it')
  await author.sees('You have none yet')
})
