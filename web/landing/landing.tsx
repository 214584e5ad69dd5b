import type { ReactNode } from 'react'
import { Link, useLocation } from 'wouter'
import { EmailStep } from '../account/steps'
import { useTitle } from '../parts/page'
import desk from './desk.webp'
import phone from './phone.webp'
import './landing.css'

const VIRTUES = {
  'Fog of war': 'You see what your scouts report, and nothing else. Contacts grow old, and pilots claim too much.',
  'A turn over coffee':
    'Watch what happened, adjust your staff’s plan and send it. A mail tells you when it is your move again.',
  'Dice you can check':
    'The dice come from a secret sealed before play. Afterwards, replay the game from the enemy’s side and verify each roll.',
}

export default function Landing(): ReactNode {
  const [, navigate] = useLocation()
  useTitle('Carrier battles by correspondence')
  return (
    <main className="landing-page">
      <header className="stack">
        <p className="rubric">Carrier battles of 1942, played by correspondence</p>
        <h1>Find him before he finds you.</h1>
        <p className="lead">
          Somewhere beyond the horizon are his carriers. Send out the scouts, arm the bombers, and decide how long you
          dare wait. Play a friend or the computer, at a desk or on a phone.
        </p>
        <div className="actions">
          <Link href="/tutorial" className="button primary">
            Play the tutorial
          </Link>
          <Link href="/rules" className="button">
            Read the rules
          </Link>
        </div>
      </header>
      <picture>
        <source media="(width < 40rem)" srcSet={phone} width={390} height={844} />
        <img
          src={desk}
          width={1440}
          height={900}
          alt="The plotting table at Midway: a strike goes in on the chart, beside its battle card and the next orders."
        />
      </picture>
      <EmailStep onDone={(email) => navigate('/sign-in', { state: { email } })} />
      <div className="virtues">
        {Object.entries(VIRTUES).map(([virtue, text]) => (
          <section key={virtue}>
            <h2>{virtue}</h2>
            <p>{text}</p>
          </section>
        ))}
      </div>
    </main>
  )
}
