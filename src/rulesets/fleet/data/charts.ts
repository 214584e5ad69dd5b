import { type Chart, chartSchema } from '../model/chart.ts'
import centralPacific from './charts/central-pacific.json' with { type: 'json' }
import ceylon from './charts/ceylon.json' with { type: 'json' }
import java from './charts/java.json' with { type: 'json' }
import malaya from './charts/malaya.json' with { type: 'json' }
import midway from './charts/midway.json' with { type: 'json' }
import oahu from './charts/oahu.json' with { type: 'json' }
import openOcean from './charts/open-ocean.json' with { type: 'json' }
import solomons from './charts/solomons.json' with { type: 'json' }

/** Cut from Natural Earth's coastline by `npm run maps`. */
export const CHARTS: readonly Chart[] = [midway, openOcean, solomons, oahu, malaya, java, ceylon, centralPacific].map(
  (chart) => chartSchema.parse(chart),
)
