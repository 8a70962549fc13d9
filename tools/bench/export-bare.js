// The export's peer: fetches the pages of a list one by one, and writes each record as a line.
import { openSync, writeFileSync } from "node:fs";

const [url, path = ""] = process.argv.slice(2);
const file = openSync(path, "w");
for (let page = 1; page; ) {
  const response = await fetch(`${url}page=${page}`, { headers: { authorization: "Bearer test-key" } });
  const { data, paging } = /** @type {{ data: unknown[], paging: { nextPage: number } }} */ (
    await response.json()
  );
  writeFileSync(file, data.map((record) => `${JSON.stringify(record)}\n`).join(""));
  page = paging.nextPage;
}
