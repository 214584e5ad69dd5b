// Writes the pictures in docs and on the landing page: `npm run build && node test/browser/screenshot.ts`.
// The dice are real, so each run differs.
import { writeFile } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import { POINTLUCK_CLI, startCommand } from '../harness/command.ts'
import { apiAt, freePort } from '../harness/site.ts'
import { newStorage } from '../harness/storage.ts'
import { DESK, launchChromium, PHONE } from './chromium.ts'
import { controlsOf } from './controls.ts'

const MOST_GAMES = 10

const storage = await newStorage()
const port = await freePort()
const url = `http://127.0.0.1:${port}`
const env = { ...storage.env, PORT: port, RATE_LIMIT: 1_000_000 }
const server = startCommand(['serve'], { cli: POINTLUCK_CLI, env })

async function printed(pattern) {
  while (!pattern.test(server.output.stdout)) {
    if (server.child.exitCode !== null) throw new Error(server.output.stderr)
    await setTimeout(50)
  }
  return server.output.stdout.match(pattern)
}

async function signIn(nickname) {
  const email = `${nickname.toLowerCase()}@example.org`
  await apiAt(url).post('/auth/codes', { email })
  const [, code] = await printed(new RegExp(`${email}: code (\\d+)`))
  const { body } = await apiAt(url).post('/auth/sessions', { email, code, nickname })
  const headers = { authorization: `Bearer ${body.token}` }
  return { headers, ...apiAt(url, headers) }
}

/** The staff plays both sides, until the Allies have hit a carrier and have orders to give, or the day is over. */
async function playToBattle(japan, allies) {
  const { body: made } = await japan.post('/games', { scenario: 'midway', seat: 'japan', options: { weather: true } })
  const game = `/games/${made.id}`
  await allies.post(`${game}/join`)
  for (;;) {
    const { decision, outcome, view } = (await allies.get(game)).body
    if (outcome || view.now >= view.setting.dusk) return null
    const player = decision ? allies : japan
    const plan = (await player.get(`${game}/suggestion`)).body
    const reports = (await allies.get(`${game}/reports`)).body.items
    const strikes = reports.filter(({ kind, isNew }) => isNew && kind === 'strike-result')
    const hit = strikes.some(({ data }) => data.ships.some(({ hits, damage }) => hits > 1 && damage !== 'none'))
    if (decision && hit && plan.orders.commands?.length > 1) return game
    await player.post(`${game}/turns`, plan)
  }
}

/** As WebP, which is a third of the size of a PNG and which only the browser's own protocol offers. */
async function save(page, file) {
  await page.evaluate('Promise.all(document.getAnimations().map(({ finished }) => finished))')
  const session = await page.context().newCDPSession(page)
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85 })
  await writeFile(new URL(`../../${file}`, import.meta.url), data, 'base64')
}

async function toBattleCard({ page, press, tab }) {
  await tab('Signals')
  await press('Watch what happened')
  await press('Pause')
  while (
    (await page
      .locator('.battle .tags')
      .getByText(/damage$|sunk/)
      .count()) === 0
  )
    await press('Next')
}

const browser = await launchChromium()
try {
  await printed(/listening/)
  const [japan, allies] = [await signIn('Japan'), await signIn('Allies')]
  let game = null
  for (let games = 0; !game && games < MOST_GAMES; games++) game = await playToBattle(japan, allies)
  if (!game) throw new Error(`None of ${MOST_GAMES} games came to a battle.`)
  for (const [size, device] of Object.entries({ desk: DESK, phone: PHONE })) {
    const page = await browser.newPage({ ...device, extraHTTPHeaders: allies.headers })
    const player = controlsOf(page)
    await page.goto(url + game)
    await player.loadStaffPlan()
    await player.sees('Draft saved')
    await save(page, `docs/${size}.webp`)
    await toBattleCard(player)
    await save(page, `web/landing/${size}.webp`)
  }
} finally {
  await browser.close()
  server.child.kill()
  await server.ended
  await storage.remove()
}
