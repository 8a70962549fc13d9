import { readFileSync } from "node:fs";
import { join } from "node:path";
import { apiKey, assign, edit, startServer } from "../../../packages/conformance/test/support/proxy.ts";
import { fromRoot } from "../../support/servers.ts";
import { attempt, scratchFolder } from "./shell.ts";

export const card = "4111111111111111";
export const markup = `'"><img src=x onerror=alert(1)>]]>&$(touch hacked)`;
const secrets = { password: "hunter2", [apiKey]: card, note: `${markup}\u0000\u001b[31m\ud800` };
const spoil = edit((body, { operation }) => {
  if (operation.id === "listPaymentCards")
    for (const each of body.data) assign(each, { cardnumber: card, userid: "victim-7", bank_name: secrets });
  if (operation.id === "listCves")
    assign(body.data[0], { cve_id: `${markup} ${card} ${apiKey}`, base_severity: "hunter2" });
  if (operation.id === "listWatchlistGroups") assign(body[0], { id: markup });
  if (operation.id === "listCredentials") return { data: [secrets] };
});

/** Runs the suite, with every report, on a server that sends secrets and markup wherever it can. */
export async function hostileReports() {
  const server = await startServer({
    async tamper(asked, send) {
      if (asked.operation.id === "getVictimProfile")
        return { status: 500, raw: JSON.stringify(secrets).slice(0, -2) };
      const reply = await spoil(asked, send);
      return reply.status === 200
        ? reply
        : { ...reply, body: { error: secrets, message: `${asked.authorization} ${card}` } };
    },
  });
  const files = ["json", "junit", "html", "observe"].flatMap((flag) => [`--${flag}`, `report.${flag}`]);
  const { path: folder, remove } = scratchFolder();
  const command = [
    process.execPath,
    fromRoot("packages/conformance/bin.js"),
    "--base-url",
    server.baseUrl,
    ...files,
  ];
  const { output } = await attempt(folder, command, { THREAT_INTEL_API_KEY: apiKey, NO_PROXY: "*" });
  return {
    server,
    folder,
    output,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    close: () => server.close().finally(remove),
  };
}
