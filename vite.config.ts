import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    // three.js, which is loaded only for the 3D view, is just under 600 kB.
    chunkSizeWarningLimit: 700,
    license: { fileName: 'licenses.md' },
  },
});
