// Elastic Common Schema. A field added here also belongs in ecs-index-template.json.
import type { FindingEvent, Severity } from "../finding.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { Format } from "./format.ts";
import { lineWithin } from "./line-limit.ts";
import { listOrNone, objectOrNone } from "./sparse.ts";
import { asAddress, asHostName } from "./standard-values.ts";
import { type Subject, subjectReader, type Topic, topicOf } from "./subject.ts";

const ECS_VERSION = "9.4.0";
const MODULE = "threat_intel";

interface Categorization {
  kind: string;
  category: string[];
  type: string[];
}

const ALERT: Categorization = { kind: "alert", category: ["threat"], type: ["indicator"] };
const ENRICHMENT: Categorization = { ...ALERT, kind: "enrichment" };
const VULNERABILITY: Categorization = { kind: "state", category: ["vulnerability"], type: ["info"] };
const EXPOSURE: Categorization = { kind: "state", category: ["host"], type: ["info"] };

const BY_TOPIC: Partial<Record<Topic, Categorization>> = {
  cve: VULNERABILITY,
  vulnerability: VULNERABILITY,
  host: { ...EXPOSURE, kind: "asset" },
  port: { ...EXPOSURE, category: ["network"] },
};
const BY_CATEGORY = { leak: ALERT, exposure: EXPOSURE, ransomware: ENRICHMENT };

/** The scale of Elastic's detection rules. */
const SEVERITY_SCORES: Partial<Record<Severity, number>> = {
  critical: 99,
  high: 73,
  medium: 47,
  low: 21,
  info: 0,
};

const categorizationOf = ({ dataset, operation }: DatasetContext): Categorization =>
  BY_TOPIC[topicOf(dataset)] ?? BY_CATEGORY[operation.category ?? "ransomware"];

/** `host.*` is a machine of the customer's. The host in a leak is a site that someone logged in to. */
function exposureFields({ machine, port, protocol }: Subject): object {
  return {
    host: machine && objectOrNone({ name: machine.name, ip: listOrNone(machine.addresses) }),
    destination: port && { domain: machine?.name, ip: machine?.addresses[0], port },
    network: objectOrNone({ [/^(tcp|udp|sctp)$/.test(protocol ?? "") ? "transport" : "protocol"]: protocol }),
  };
}

function vulnerabilityFields(
  { cveId, recordId, vulnerabilityName }: Subject,
  { severity }: FindingEvent,
): object {
  return {
    vulnerability: {
      id: cveId ?? recordId,
      enumeration: cveId && "CVE",
      description: vulnerabilityName,
      severity: severity.replace(/^./, (first) => first.toUpperCase()),
    },
  };
}

/** Nothing goes under `threat.indicator`, where match rules would take the customer's own hosts for hostile. */
function commonFields(subject: Subject): object {
  const { email, userName, userId, url, hosts, addresses, fileName, filePath, victimSite } = subject;
  return {
    user: objectOrNone({ id: userId, name: userName, email, domain: email?.split("@")[1] }),
    url: url && { original: url, domain: asHostName(url) ?? asAddress(url) },
    file: objectOrNone({ name: fileName, path: filePath }),
    organization: objectOrNone({ name: subject.victim }),
    threat: objectOrNone({
      group: objectOrNone({ name: subject.ransomwareGroup }),
      software: objectOrNone({ name: subject.malware }),
    }),
    related: objectOrNone({
      user: listOrNone([email, userName, ...subject.accounts]),
      hosts: listOrNone([...hosts, asHostName(url), victimSite]),
      ip: listOrNone([...addresses, asAddress(url)]),
    }),
  };
}

const ownFields = (subject: Subject, event: FindingEvent): object => ({
  finding_id: event.findingId,
  dataset: event.dataset,
  scope: event.scope,
  status: event.type === "resolved" ? "resolved" : "open",
  severity: event.severity,
  first_seen: event.firstSeen,
  password_fingerprint: subject.passwordFingerprint,
  device: subject.device,
  source: subject.source,
  country: subject.countryCode,
  matched: subject.match?.value,
  groups: listOrNone(event.groups),
  tags: listOrNone(event.tags),
  triage: event.triage ?? undefined,
});

export const ecsFormat: Format = (context) => {
  const subjectOf = subjectReader(context);
  const categorization = categorizationOf(context);
  return (event, maxBytes) =>
    lineWithin(maxBytes, subjectOf(JSON.parse(event.recordJson)), (subject, isTruncated) => ({
      "@timestamp": event.time,
      ecs: { version: ECS_VERSION },
      message: event.title,
      event: {
        id: event.id,
        action: event.type,
        ...(subject.match ? ALERT : categorization),
        module: MODULE,
        dataset: `${MODULE}.${event.dataset.replaceAll("-", "_")}`,
        sequence: event.sequence,
        severity: SEVERITY_SCORES[event.severity],
        start: subject.time && new Date(subject.time).toISOString(),
        original: isTruncated ? undefined : event.recordJson,
      },
      ...commonFields(subject),
      ...(context.operation.category === "exposure" && exposureFields(subject)),
      ...(categorization === VULNERABILITY && vulnerabilityFields(subject, event)),
      [MODULE]: { ...ownFields(subject, event), truncated: isTruncated || undefined },
    }));
};
