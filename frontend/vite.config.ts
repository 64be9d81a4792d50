import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    outDir: "../backend/whileaway/static",
    emptyOutDir: true,
    assetsInlineLimit: 0, // the content security policy refuses data: addresses
    chunkSizeWarningLimit: 800, // read from the local disk, never from a network
  },
});
