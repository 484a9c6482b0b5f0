import { join } from "node:path";
import { preview } from "vite";

const STRICT_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'";
const SUB_PATH = "/tools/warmplan/";

/** Serves the built page as a static host would: from a sub-path, under a strict policy, on a free loopback port. */
export async function servePage() {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: SUB_PATH,
    build: { outDir: join(import.meta.dirname, "../../build/page") },
    preview: { host: "127.0.0.1", port: 0, headers: { "Content-Security-Policy": STRICT_POLICY } },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
