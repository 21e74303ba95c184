// Serves the release build from a sub-path, with no special headers.
import { createServer } from "node:http";
import sirv from "sirv";

const files = sirv("dist", { dev: true });
createServer((request, response) => {
  if (!request.url.startsWith("/course/hmm/")) return response.writeHead(404).end();
  request.url = request.url.slice("/course/hmm".length);
  files(request, response);
}).listen(Number(process.argv[2]), "127.0.0.1");
