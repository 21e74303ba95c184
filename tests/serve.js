// Serves the release build from a sub-path, gzipped and with no special headers.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json" };

export function serve(port) {
  const paths = readdirSync("dist", { recursive: true }).filter(extname);
  const files = new Map(paths.map((path) => [`/course/hmm/${path}`, gzipSync(readFileSync(`dist/${path}`))]));
  const server = createServer((request, response) => {
    const path = request.url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    if (!files.has(path)) return response.writeHead(404).end();
    const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "content-encoding": "gzip", "cache-control": "max-age=600" };
    response.writeHead(200, headers).end(files.get(path));
  });
  return { files, server: server.listen(port, "127.0.0.1"), site: `http://127.0.0.1:${port}/course/hmm/` };
}

export default function serveForTests() {
  const { server } = serve(8471);
  return () => server.close();
}
