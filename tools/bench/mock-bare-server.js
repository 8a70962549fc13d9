// The ceiling for the mock's benchmark: node:http, answering every request with the bytes that it was given.
import { createServer } from "node:http";

const [answer = "{}", , port] = process.argv.slice(2);
/** @type {{ headers: Record<string, string>, body: string }} */
const { headers, body } = JSON.parse(answer);
// Node sends a long body faster as bytes, and a short one as text.
const ready = body.length > 1000 ? Buffer.from(body) : body;

createServer((request, response) => {
  const send = () => response.writeHead(200, headers).end(ready);
  if (request.method === "GET") send();
  else request.resume().on("end", send);
}).listen(Number(port), "127.0.0.1");
