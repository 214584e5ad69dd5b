import type { Browser, CDPSession, Page } from 'playwright-core'
import { DESK, launchChromium, PHONE } from '../browser/chromium.ts'
import { median, ms, quantile, type Row, upTo, whole } from './measure.ts'
import { finishedGame } from './rehearsal.ts'
import { INSTALLED, type Server, withPointLuck } from './servers.ts'

const MOST_SCRIPT_KB = 250
const USABLE_MS = 2000
const FRAME_MS = 1000 / 60
const SLOWDOWN = 4
const OPENINGS = 9
const SETTLE_MS = 1500
const PAN_FRAMES = 180

const LONGEST = 'decisive-battle'
const OTHER_RULESETS = ['quick-strike', 'midway-dogfight', 'bomber-offensive']

type Game = { url: string; token: string }

async function finishedPage(server: Server, scenario: string): Promise<Game> {
  const { id, players } = await finishedGame(server, scenario)
  return { url: `${server.url}/games/${id}`, token: players[0].token }
}

/** Opens a game in a browser with an empty cache, and waits until its map is drawn and its reports can be read. */
async function opened<Result>(
  browser: Browser,
  { url, token }: Game,
  { device = DESK, slowdown = 1 },
  measure: (page: Page, session: CDPSession) => Promise<Result>,
) {
  const page = await browser.newPage({ ...device, extraHTTPHeaders: { authorization: `Bearer ${token}` } })
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  // Chromium is still setting the new window up, on the cores that the page is about to need.
  await page.waitForTimeout(SETTLE_MS)
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown })
  await page.addInitScript(`
    window.usable = new Promise(function look(resolve) {
      const drawn = document.querySelector('.viewport g[transform]') && !document.querySelector('.loading')
      requestAnimationFrame(() => (drawn ? setTimeout(() => resolve(performance.now())) : look(resolve)))
    })`)
  await page.goto(url, { waitUntil: 'commit' })
  await page.evaluate('window.usable')
  return measure(page, session).finally(() => page.close())
}

/** The processor time so far of the page's main thread, or of its whole process. Other work does not add to it. */
async function busyMs(session: CDPSession, of: 'TaskDuration' | 'ProcessTime' = 'TaskDuration') {
  const { metrics } = await session.send('Performance.getMetrics')
  return 1000 * metrics.find(({ name }) => name === of).value
}

async function scriptRow(browser: Browser, scenario: string, game: Game): Promise<Row> {
  const bytes = await opened(browser, game, {}, (page) =>
    page.evaluate<number>(`performance.getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, script) => sum + script.encodedBodySize, 0)`),
  )
  return {
    measure: `compressed script to open \`${scenario}\``,
    figure: `${whole(bytes / 1000)} KB`,
    target: `${MOST_SCRIPT_KB} KB`,
    met: bytes <= MOST_SCRIPT_KB * 1000,
  }
}

async function openingRow(browser: Browser, game: Game): Promise<Row> {
  const [slowed, busy] = [[], []]
  for (const _ of upTo(OPENINGS)) {
    slowed.push(await opened(browser, game, { slowdown: SLOWDOWN }, (page) => page.evaluate('window.usable')))
    // Chromium slows a thread by keeping it busy, so its processor time is taken at full speed.
    busy.push(await opened(browser, game, {}, (_page, session) => busyMs(session)))
  }
  return {
    measure: `a finished \`${LONGEST}\` usable, with the CPU slowed ${SLOWDOWN} times`,
    figure: `${ms(median(slowed))}; ${ms(median(busy))} of main thread at full speed`,
    target: ms(USABLE_MS),
    met: median(slowed) <= USABLE_MS,
  }
}

/** Drags the sea round a circle, a step to each frame, and returns the time between frames. */
const PAN = `(async () => {
  const pane = document.querySelector('.viewport').firstElementChild
  const { x, y, width, height } = pane.getBoundingClientRect()
  const mouse = (type, step) => {
    const [clientX, clientY] = [x + width / 2 + 90 * Math.cos(step / 10), y + height / 2 + 90 * Math.sin(step / 10)]
    pane.dispatchEvent(new MouseEvent(type, { bubbles: true, view: window, clientX, clientY }))
  }
  const times = []
  mouse('mousedown', 0)
  for (let step = 0; step <= ${PAN_FRAMES}; step++) {
    times.push(await new Promise(requestAnimationFrame))
    mouse('mousemove', step)
  }
  mouse('mouseup', ${PAN_FRAMES})
  return times.slice(1).map((time, step) => time - times[step])
})()`

function panningRow(browser: Browser, game: Game, where: string, device): Promise<Row> {
  return opened(browser, game, { device }, async (page, session) => {
    await page.getByRole('button', { name: 'Zoom in' }).click({ clickCount: 2 })
    const before = await busyMs(session, 'ProcessTime')
    const frames = await page.evaluate<number[]>(PAN)
    const busy = ((await busyMs(session, 'ProcessTime')) - before) / PAN_FRAMES
    const fps = 1000 / median(frames)
    return {
      measure: `a frame while panning \`${LONGEST}\` ${where}`,
      figure: `${ms(median(frames))}; 95th percentile ${ms(quantile(frames, 0.95))}; ${ms(busy)} of the renderer’s CPU`,
      target: ms(FRAME_MS),
      met: Math.round(fps) >= Math.round(1000 / FRAME_MS),
    }
  })
}

/** The built client in Chromium: what a game costs to fetch, to open and to pan. */
export function pages(): Promise<Row[]> {
  return withPointLuck(async (server) => {
    const browser = await launchChromium()
    try {
      const longest = await finishedPage(server, LONGEST)
      const rows = [await scriptRow(browser, LONGEST, longest)]
      for (const scenario of OTHER_RULESETS) {
        rows.push(await scriptRow(browser, scenario, await finishedPage(server, scenario)))
      }
      return [
        ...rows,
        await openingRow(browser, longest),
        await panningRow(browser, longest, 'at a desk', DESK),
        await panningRow(browser, longest, 'on a phone', PHONE),
      ]
    } finally {
      await browser.close()
    }
  }, INSTALLED)
}
