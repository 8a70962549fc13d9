// A user's first day on a dialect: learn, export, sync, sync back, and write its document. It returns everything that went wrong.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { learnInto, runCommand } from "./commands.ts";
import { documentProblems } from "./document.ts";
import type { List } from "./lists.ts";
import { type DialectOptions, type DialectServer, startDialect } from "./server.ts";

const NEW_ENTRIES = [
  ["asset", "198.51.100.9"],
  ["domain", "echidna.example"],
  ["bin", "000987"],
  ["executive", "Perpetua Lindqvist"],
  ["keyword", "potoroo"],
  ["ransom", "gang-9-locker"],
];

const rowsOf = (list: List) => [...list.rows.values()].flat();
const accountOf = ({ watchlists }: DialectServer): string =>
  JSON.stringify([watchlists.groups, watchlists.entries]);

/** The account's entries as the lines of a watchlist file. */
function linesOf({ watchlists: { entries, groups } }: DialectServer): string[] {
  const nameOf = (id: string): string | undefined => groups.find((group) => group.id === id)?.name;
  return entries.map(({ kind, value, group }) => `${kind},${value},${nameOf(group)}`).sort();
}

function leaksIn(text: string, values: string[], where: string): string[] {
  const leaked = values.find((value) => text.includes(value));
  return leaked === undefined ? [] : [`${where} holds ${leaked}`];
}

const secretsOf = (server: DialectServer): string[] => [
  server.apiKey,
  ...server.lists.flatMap(rowsOf).flatMap(({ secrets }) => secrets),
];

/** Where two arrays could be the list, learning must leave the choice to the user, and then keep it. */
async function settleTwin(
  server: DialectServer,
  list: List,
  file: string,
  output: string,
): Promise<string[]> {
  const profile = JSON.parse(readFileSync(file, "utf8"));
  const [lines = ""] = /(?:.*:\d+ {2}\w+\n)+(?= {4}.*"related".* could each be the list)/.exec(output) ?? [];
  const sections = (lines.match(/\w+$/gm) ?? []).map((operationId) => profile.operations[operationId]);
  if (sections.length === 0 || sections.some((section) => "recordPath" in section))
    return ["learning chose between two arrays, or did not say so"];
  for (const section of sections) section.recordPath = list.recordPath;
  writeFileSync(file, JSON.stringify(profile));
  await learnInto(file, server, { allowWrites: false });
  return [];
}

async function tryLearning(server: DialectServer, file: string, twinIn?: string): Promise<string[]> {
  const { groups, entries, groupsWritten } = server.watchlists;
  const before = accountOf(server);
  const groupIds = groups.map(({ id }) => id);
  const values = [
    ...secretsOf(server),
    ...server.lists.flatMap(rowsOf).map(({ mark }) => mark),
    ...entries.map(({ value }) => value),
    ...groups.flatMap(({ id, name }) => [id, name]),
  ];
  const output = await learnInto(file, server, { allowWrites: true });
  const twin = server.lists.find(({ dataset }) => dataset === twinIn);
  return [
    ...(twin ? await settleTwin(server, twin, file, output) : []),
    ...leaksIn(output, values, "the output of --learn"),
    ...leaksIn(readFileSync(file, "utf8"), values, "the profile"),
    ...(accountOf(server) === before ? [] : ["learning changed the account"]),
    ...(groupsWritten.some((id) => groupIds.includes(id)) ? ["learning wrote in a group of the user's"] : []),
  ];
}

function wrongRecords(list: List, folder: string): string[] {
  const file = join(folder, `${list.dataset}.ndjson`);
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const rows = rowsOf(list);
  const lineCount = text.split("\n").length - 1;
  const found = rows.filter(({ mark }) => text.includes(`"${mark}"`)).length;
  const isWhole = found === rows.length && lineCount === rows.length;
  return isWhole ? [] : [`${list.dataset}: ${found} of ${rows.length} records, in ${lineCount} lines`];
}

/** The second export must add nothing, though volatile fields have changed. */
async function tryExport(server: DialectServer, profile: string, folder: string): Promise<string[]> {
  const before = accountOf(server);
  const problems: string[] = [];
  for (const night of ["first", "second"]) {
    const { code, output } = await runCommand(["export", "all", "--out", folder], server, profile);
    if (code !== 0) return [`the ${night} export exits ${code}: ${output}`];
    problems.push(...leaksIn(output, secretsOf(server), "the output of export"));
  }
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, `${name}`));
  const everything = files
    .filter((file) => statSync(file).isFile())
    .map((file) => readFileSync(file, "latin1"));
  return [
    ...problems,
    ...server.lists.flatMap((list) => wrongRecords(list, folder)),
    ...leaksIn(everything.join(), secretsOf(server), "the export's folder"),
    ...(accountOf(server) === before ? [] : ["the export changed the account"]),
  ];
}

/** Adds an entry of each kind and moves the others, and then puts it all back. */
async function trySync(server: DialectServer, profile: string, file: string): Promise<string[]> {
  const original = linesOf(server);
  const moved = original.map((line) => line.replace(/,Headquarters$/, ",Outposts"));
  const added = NEW_ENTRIES.map((entry) => `${entry},Headquarters`);
  for (const lines of [[...moved, ...added].sort(), original]) {
    writeFileSync(file, ["kind,value,group", ...lines].join("\n"));
    const { code, output } = await runCommand(["watchlist", "sync", file, "--prune"], server, profile);
    if (code !== 0) return [`sync exits ${code}: ${output}`];
    if (`${linesOf(server)}` !== `${lines}`)
      return [`after sync the account has ${linesOf(server)}, not ${lines}`];
  }
  return [];
}

function wrongDates({ lists }: DialectServer, file: string): string[] {
  const text = readFileSync(file, "utf8");
  const renamed = lists.filter(
    (list) => rowsOf(list).length > 0 && list.dateNames && list.dateNames[0] !== "fromDate",
  );
  const missed = renamed.filter(
    ({ dateNames }) => !text.includes(`"from": "${dateNames?.[0]}", "to": "${dateNames?.[1]}"`),
  );
  return missed.map(({ dataset }) => `${dataset}: its date parameters were not learnt`);
}

/** Makes the reads that neither learning nor an export makes for every input. */
async function readTheRest({ url, apiKey, lists, watchlists }: DialectServer): Promise<void> {
  const marksOf = (dataset: string): string[] =>
    lists
      .filter((list) => list.dataset === dataset)
      .flatMap(rowsOf)
      .slice(0, 3)
      .map(({ mark }) => mark);
  const paths = [
    ...marksOf("credentials").map((email) => `dataleaks/credentials/email?email=${email}`),
    ...marksOf("cves").map((id) => `exposure/cves/${id}`),
    ...marksOf("ransom-groups").map((name) => `ransom/groups/${name}`),
    ...watchlists.of("domain").map(({ value }) => `dataleaks/stats?domain=${value}`),
  ];
  const headers = { authorization: `Bearer ${apiKey}` };
  await Promise.all(paths.map(async (path) => (await fetch(`${url}/api/v1/${path}`, { headers })).text()));
}

/** Learning sends wrong requests on purpose, so only those from `firstOfUser` on must fit the document. */
async function tryDocument(server: DialectServer, profile: string, file: string, firstOfUser: number) {
  await readTheRest(server);
  const { code, output } = await runCommand(["profile", "openapi", profile, "--out", file], server);
  if (code !== 0) return [`profile openapi exits ${code}: ${output}`];
  return documentProblems(readFileSync(file, "utf8"), server.exchanges, server.exchanges.slice(firstOfUser));
}

/** The problems of its document start with `document: `. */
export async function problemsOnFirstDay(
  options: DialectOptions,
  { withDocument = false } = {},
): Promise<string[]> {
  const server = await startDialect(options);
  const folder = mkdtempSync(join(tmpdir(), "dialect-"));
  const profile = join(folder, "profile.json");
  try {
    const problems = await tryLearning(server, profile, options.twinIn);
    const firstOfUser = server.exchanges.length;
    problems.push(
      ...wrongDates(server, profile),
      ...(await tryExport(server, profile, join(folder, "findings"))),
      ...(await trySync(server, profile, join(folder, "watchlist.csv"))),
      ...server.foreignRequests.map((target) => `another origin was asked for ${target}`),
    );
    const ofDocument = withDocument
      ? await tryDocument(server, profile, join(folder, "openapi.json"), firstOfUser)
      : [];
    return [...problems, ...ofDocument.map((problem) => `document: ${problem}`)];
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

/** One dialect in ten has a list that can be read in two ways. */
export const dialectNumbered = (seed: number): DialectOptions => ({
  seed,
  twinIn: seed % 10 === 0 ? ["credentials", "ports", "ransom-victims"][(seed / 10) % 3] : undefined,
});
