import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./servers.ts";

export interface NginxOptions {
  /** The URL of the server behind it. */
  upstream: string;
  /** Requests a second: a whole number. */
  rate: number;
  /** How many requests above the rate pass at once before the first refusal. */
  burst: number;
}

export interface Nginx {
  url: string;
  /** How many requests the rate limit has refused. nginx answers those with 503 and an HTML page. */
  refusals(): Promise<number>;
  close(): Promise<void>;
}

/** Runs nginx as a rate-limiting reverse proxy on loopback. */
export async function startNginx(options: NginxOptions): Promise<Nginx> {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), "nginx-"));
  await writeFile(join(folder, "nginx.conf"), configuration(port, options));

  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    // Debian keeps nginx in /usr/sbin, which only root has on the PATH.
    env: { PATH: [process.env.PATH, "/usr/sbin"].join(delimiter) },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let errors = "";
  let running = true;
  nginx.stderr.on("data", (chunk) => (errors += chunk));
  nginx.on("error", ({ message }) => (errors += `${message}. Install it with: apt-get install nginx`));
  const ended = new Promise((resolve) => nginx.on("close", resolve)).then(() => (running = false));

  async function close(): Promise<void> {
    nginx.kill();
    await ended;
    await rm(folder, { recursive: true, force: true });
  }

  // nginx writes this file once it listens. A probe request would use up some of the burst.
  while (running && !existsSync(join(folder, "nginx.pid"))) await sleep(10);
  if (!running) {
    await close();
    throw new Error(`nginx did not start: ${errors.trim()}`);
  }

  return {
    url: `http://127.0.0.1:${port}`,
    async refusals() {
      const log = await readFile(join(folder, "access.log"), "utf8");
      return log.split("\n").filter((line) => line === "REJECTED").length;
    },
    close,
  };
}

function configuration(port: number, { upstream, rate, burst }: NginxOptions): string {
  return `
    daemon off;
    # One process keeps its user. Under root, workers would run as nobody and be locked out of the folder.
    master_process off;
    pid nginx.pid;
    error_log stderr crit;
    events {}

    http {
      # The built-in paths are root's alone.
      client_body_temp_path body;
      proxy_temp_path proxy;
      fastcgi_temp_path fastcgi;
      scgi_temp_path scgi;
      uwsgi_temp_path uwsgi;

      # Not the status, as the upstream may answer 503 too.
      log_format limits $limit_req_status;
      access_log access.log limits;
      limit_req_zone $binary_remote_addr zone=clients:1m rate=${rate}r/s;

      server {
        listen 127.0.0.1:${port};
        location / {
          limit_req zone=clients ${burst > 0 ? `burst=${burst}` : ""} nodelay;
          proxy_pass ${new URL(upstream).origin};
        }
      }
    }`;
}
