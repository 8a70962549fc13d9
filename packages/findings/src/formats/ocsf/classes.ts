// The OCSF event classes, and what each says of a finding.
import type { FindingEvent } from "../../finding.ts";
import { listOrNone, objectOrNone } from "../sparse.ts";
import type { Subject, Topic } from "../subject.ts";
import { device, file, OTHER, resources, UNKNOWN, url, user } from "./objects.ts";

export interface EventClass {
  uid: number;
  name: string;
  category: "Findings" | "Discovery";
  attributes(subject: Subject, event: FindingEvent, topic: Topic): object;
}

const FINANCIAL_DATA = 3;

const DETECTION: EventClass = {
  uid: 2004,
  name: "Detection Finding",
  category: "Findings",
  attributes(subject, { type }) {
    const { victim, victimSite, ransomwareGroup, match } = subject;
    const evidence = objectOrNone({
      user: user(subject),
      url: url(subject),
      file: file(subject),
      data: match && { victim, victim_site: victimSite, ransomware_group: ransomwareGroup },
    });
    return {
      is_alert: type !== "resolved",
      evidences: listOrNone([evidence]),
      resources: resources(subject),
    };
  },
};

const DATA_SECURITY: EventClass = {
  uid: 2006,
  name: "Data Security Finding",
  category: "Findings",
  attributes: (subject, { type, findingId }, topic) => ({
    is_alert: type !== "resolved",
    data_security: {
      detection_system_id: OTHER,
      detection_system: "Threat Intelligence",
      category_id: topic === "card" ? FINANCIAL_DATA : UNKNOWN,
    },
    file: file(subject),
    resources:
      topic === "card"
        ? [{ uid: subject.recordId ?? findingId, type: "Payment Card", owner: user(subject) }]
        : undefined,
  }),
};

const VULNERABILITY: EventClass = {
  uid: 2002,
  name: "Vulnerability Finding",
  category: "Findings",
  attributes(subject, event) {
    const { cveId, recordId, vulnerabilityName: title } = subject;
    // The class takes exactly one of the two.
    const identity = cveId
      ? { cve: { uid: cveId } }
      : { advisory: { uid: recordId ?? event.findingId, title } };
    return {
      vulnerabilities: [{ ...identity, title, severity: event.severity }],
      device: device(subject),
      resources: resources(subject),
    };
  },
};

const DEVICE_INVENTORY: EventClass = {
  uid: 5001,
  name: "Device Inventory Info",
  category: "Discovery",
  attributes(subject, { findingId, firstSeen }) {
    const { hosts, addresses, port, protocol } = subject;
    const identity = hosts[0] || addresses[0] ? { hostname: hosts[0], ip: addresses[0] } : { uid: findingId };
    const networkInterface = {
      ...identity,
      type_id: UNKNOWN,
      open_ports: [{ port, protocol_name: protocol }],
    };
    return {
      device: {
        ...identity,
        type_id: UNKNOWN,
        first_seen_time: Date.parse(firstSeen),
        network_interfaces: port && [networkInterface],
      },
    };
  },
};

const OSINT_INVENTORY: EventClass = {
  uid: 5021,
  name: "OSINT Inventory Info",
  category: "Discovery",
  attributes({ victim, victimSite, ransomwareGroup, countryCode, time }, { findingId, title }, topic) {
    const type = topic === "victim" ? "Ransomware Victim" : "Ransomware Group";
    const value = (topic === "victim" ? victim : ransomwareGroup) ?? title;
    // As a domain indicator, a victim's own site would be flagged as hostile by match rules.
    const indicator = { type_id: OTHER, type, value: victimSite ?? value };
    const details = {
      uid: findingId,
      category: type,
      desc: victim,
      threat_actor: objectOrNone({ name: ransomwareGroup }),
      location: objectOrNone({ country: countryCode }),
      created_time: time,
    };
    return { osint: [{ ...indicator, ...details }] };
  },
};

const BY_TOPIC: Record<Topic, EventClass> = {
  credential: DETECTION,
  card: DATA_SECURITY,
  document: DATA_SECURITY,
  cve: VULNERABILITY,
  vulnerability: VULNERABILITY,
  host: DEVICE_INVENTORY,
  port: DEVICE_INVENTORY,
  ransomwareGroup: OSINT_INVENTORY,
  victim: OSINT_INVENTORY,
  other: DETECTION,
};

export const classOf = (topic: Topic, { match }: Subject): EventClass =>
  match ? DETECTION : BY_TOPIC[topic];
