// Tries the catalogues of faults and legal servers on the traffic of a live run.
import { type ConformanceOptions, type ConformanceReport, runConformance } from "../../dist/index.js";
import { operation } from "./contract.ts";
import { faults } from "./faults/index.ts";
import { legalGroups, legalServers } from "./legal/index.ts";
import { mutants } from "./mutants.ts";
import { apiKey, on, type ServerPlan } from "./proxy.ts";
import { judgeBothWays } from "./traffic.ts";
import { everyCheck, type Trial, trialsOf } from "./trials.ts";

/**
 * One exchange shows a fault if no sound server could have sent that response to that request. So every fault must
 * be caught, unless this says what else it takes to know. The patterns are for `checkId: name`.
 */
const NEEDS_MORE: Record<string, RegExp> = {
  "which key is right": /^auth\/(wrong-key.*any key|whole-key)|^isolation\/|refuses the right key/,
  "what the account watches": /^scope\/|anyone's cards/,
  "what the account holds": /^records\/counts|^errors\/unknown-id|filters everything out|name no group/,
  "what a write has stored":
    /^writes\/(shown|refused|stats|filter|round-trip|concurrent|moved)|stores-nothing|^writes\/count(-gone|-concurrent|\/.*: (repeats the length|always counts|counts 0))/,
  "how full the quota is":
    /^quota\/(freed|workspace|concurrent)|gives 403 and no code|refuses (another kind|a new group) at the quota/,
  "the other pages":
    /^paging\/(page-parameter|no-overlap|current-page|complete|past-the-end)|leads (back|to an empty)|never ends|^paging\/totals.*: (counts|changes|loses)/,
};

/** A sound server can send these too, though rarely, so they must warn. */
const SUSPECT: Record<string, RegExp> = {
  "a failure may clear, and a browser does not say why it got no response":
    /answers 500 (on|for|to)|then answers 500|crashes on a wrong key|hangs up on|drops the connection/,
  "a 4xx may be for the key or for a value":
    /is gone|refuses the (stated request|filter)|misses a stated field|answers 403 without|gives 404 for 400/,
  "the id may be unknown": /ignores the filter$|getCve: nulls data in/,
  "a conflict may be another than the quota": /gives words for a code/,
};

const describe = ({ checkId, fault }: Trial): string => `${checkId}: ${fault.name}`;
const isIn = (table: Record<string, RegExp>, trial: Trial): boolean =>
  Object.values(table).some((pattern) => pattern.test(describe(trial)));

const oneTrialEach = [...faults, ...mutants]
  .map(trialsOf)
  .map((trials, index) => trials[index % trials.length] as Trial);

export const shownTrials = oneTrialEach.filter((trial) => !isIn(NEEDS_MORE, trial));

export const legalTrials = legalGroups.flatMap(({ servers, tempted }) =>
  Object.keys(servers).map((name) => ({ name, tempted })),
);

const judgeLiveRun = (plan: ServerPlan, options: ConformanceOptions) =>
  judgeBothWays(plan, (baseUrl) =>
    runConformance({ baseUrl, apiKey, ...everyCheck, maxCreates: 12, maxPages: 12, ...options }),
  );

/** Some faults break a general rule, which is then the one that catches them. */
const CAUGHT_BY: [trials: RegExp, rule: string][] = [
  [/^quota\/refusal/, "quota/code"],
  [/^paging\/empty-page/, "schema/"],
  [/lists a number/, "schema/records"],
  [/^bad-input.*hangs up|crashes on a wrong key|refuses the filter/, "route/answers"],
  [/^bad-input/, "errors/body"],
  [/for a filtered list|cache that ignores|(getCve|getRansomGroup): needs no key.*json/, "auth/no-key"],
];

function missIn({ checks, traffic }: ConformanceReport, trial: Trial): string | undefined {
  const text = describe(trial);
  const rule = CAUGHT_BY.find(([pattern]) => pattern.test(text))?.[1] ?? trial.checkId;
  const mayWarn = isIn(SUSPECT, trial);
  const target = trial.fault.isWide ? "" : trial.checkId.replace(/.*\//, "/");
  const ofRule = checks.filter(({ id }) => id.startsWith(rule) && id.endsWith(target));
  const isCaught = ofRule.some(
    ({ status, level }) => status === "failed" || (status === "warned" && (mayWarn || level === "SHOULD")),
  );
  const isCounted = mayWarn && traffic?.notJudged.some(({ what }) => /no recorded response/.test(what));
  if (isCaught || isCounted) return undefined;
  return `${traffic?.source} missed ${text} (${ofRule.slice(0, 3).map(({ status, message }) => `${status}: ${message}`)})`;
}

export async function missesOf(trial: Trial): Promise<string[]> {
  const { fault, checkId } = trial;
  const target = operation(checkId.split("/")[2] ?? "");
  const tamper = on((each) => fault.isWide || each === target, fault.plant(target));
  const only = [checkId, ...(fault.alongside ? [`${fault.alongside}/${target.id}`] : [])];
  const reports = await judgeLiveRun(
    { scenario: fault.scenario, isLenient: fault.isLenient, tamper },
    { only },
  );
  return Object.values(reports).flatMap((report) => missIn(report, trial) ?? []);
}

export async function failuresOf({ name, tempted }: (typeof legalTrials)[number]): Promise<string[]> {
  const reports = await judgeLiveRun(legalServers[name]?.() ?? {}, tempted);
  return Object.values(reports).flatMap(({ checks, traffic }) =>
    checks
      .filter(({ status }) => status === "failed")
      .map(({ id, message }) => `${traffic?.source} failed a server that ${name}: ${id}: ${message}`),
  );
}
