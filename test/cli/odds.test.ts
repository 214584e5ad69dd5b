import { describe, expect, test, vi } from 'vitest'
import { oddsCommand } from '../../src/cli/odds.ts'

describe('pointluck odds air-combat', () => {
  function odds(...args) {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {})
    try {
      const command = oddsCommand()
      command.commands[0].exitOverride().configureOutput({ writeErr: () => {} })
      command.parse(['air-combat', ...args], { from: 'user' })
      return log.mock.calls.join('\n')
    } finally {
      log.mockRestore()
    }
  }

  test('gives each outcome once, with its exact chance', () => {
    expect(JSON.parse(odds('--factors', '1', '--modifier', '-4', '--json'))).toEqual({
      outcomes: [
        { eliminated: 0, aborted: 0, probability: 21 / 36 },
        { eliminated: 0, aborted: 1, probability: 9 / 36 },
        { eliminated: 1, aborted: 0, probability: 5 / 36 },
        { eliminated: 1, aborted: 1, probability: 1 / 36 },
      ],
    })
  })

  test('prints a table, and takes a plus sign', () => {
    expect(odds('--factors', '8', '--modifier', '+1')).toMatch(/^ +3 +5 +16\.7%$/m)
  })

  test.each(['0', '2.5', 'many', '', '1001'])('refuses "%s" factors', (factors) => {
    expect(() => odds('--factors', factors)).toThrow('a whole number from 1 to 1000')
  })
})
