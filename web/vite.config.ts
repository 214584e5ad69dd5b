import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'
import { ruleBook } from './rules/markdown.ts'

export default defineConfig({
  plugins: [react(), ruleBook(), compression()],
  resolve: { tsconfigPaths: true },
  // The content security policy refuses data: addresses, so nothing is inlined.
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
})
