// Open Cybersecurity Schema Framework: what every event has, whatever its class.

import type { EventType, FindingEvent, Severity } from "../../finding.ts";
import type { Format } from "../format.ts";
import { lineWithin } from "../line-limit.ts";
import { listOrNone } from "../sparse.ts";
import { type Subject, subjectReader, topicOf } from "../subject.ts";
import { classOf, type EventClass } from "./classes.ts";
import { OTHER, observables } from "./objects.ts";

const OCSF_VERSION = "1.8.0";

/** A value of one of OCSF's enumerations. */
interface Choice {
  id: number;
  name: string;
}

const SEVERITIES: Record<Severity, Choice> = {
  unknown: { id: 0, name: "Unknown" },
  info: { id: 1, name: "Informational" },
  low: { id: 2, name: "Low" },
  medium: { id: 3, name: "Medium" },
  high: { id: 4, name: "High" },
  critical: { id: 5, name: "Critical" },
};

const UPDATE = { id: 2, name: "Update" };
const COLLECT = { id: 2, name: "Collect" };

const CATEGORIES: Record<EventClass["category"], { uid: number; activities: Record<EventType, Choice> }> = {
  Findings: {
    uid: 2,
    activities: {
      new: { id: 1, name: "Create" },
      changed: UPDATE,
      reopened: UPDATE,
      resolved: { id: 3, name: "Close" },
    },
  },
  // The inventory classes have no Close.
  Discovery: {
    uid: 5,
    activities: {
      new: COLLECT,
      changed: COLLECT,
      reopened: COLLECT,
      resolved: { id: OTHER, name: "Resolved" },
    },
  },
};

function classification({ uid, name, category }: EventClass, { type, severity }: FindingEvent): object {
  const activity = CATEGORIES[category].activities[type];
  return {
    class_uid: uid,
    class_name: name,
    category_uid: CATEGORIES[category].uid,
    category_name: category,
    activity_id: activity.id,
    activity_name: activity.name,
    type_uid: uid * 100 + activity.id,
    type_name: `${name}: ${activity.name}`,
    severity_id: SEVERITIES[severity].id,
    severity: SEVERITIES[severity].name,
  };
}

function statusOf({ type, triage }: FindingEvent): object {
  if (type === "resolved" || triage === "handled") return { status_id: 4, status: "Resolved" };
  return triage ? { status_id: 3, status: "Suppressed" } : { status_id: 1, status: "New" };
}

const findingAttributes = (subject: Subject, event: FindingEvent): object => ({
  ...statusOf(event),
  finding_info: {
    uid: event.findingId,
    title: event.title,
    types: [event.dataset],
    created_time: Date.parse(event.firstSeen),
    first_seen_time: subject.time ?? Date.parse(event.firstSeen),
    modified_time: Date.parse(event.time),
  },
});

export const ocsfFormat: Format = (context) => {
  const subjectOf = subjectReader(context);
  const topic = topicOf(context.dataset);
  return (event, maxBytes) => {
    const wholeSubject = subjectOf(JSON.parse(event.recordJson));
    const eventClass = classOf(topic, wholeSubject);
    return lineWithin(maxBytes, wholeSubject, (subject, isTruncated) => ({
      time: Date.parse(event.time),
      ...classification(eventClass, event),
      message: event.title,
      metadata: {
        uid: event.id,
        version: OCSF_VERSION,
        product: { name: "threat-intel" },
        log_name: event.dataset,
        event_code: event.type,
        correlation_uid: event.findingId,
        is_truncated: isTruncated || undefined,
      },
      ...(eventClass.category === "Findings" && findingAttributes(subject, event)),
      ...eventClass.attributes(subject, event, topic),
      observables: observables(subject),
      raw_data: isTruncated ? undefined : event.recordJson,
      unmapped: {
        scope: event.scope,
        password_fingerprint: subject.passwordFingerprint,
        device: subject.device,
        malware: subject.malware,
        source: subject.source,
        matched: subject.match?.value,
        groups: listOrNone(event.groups),
        tags: listOrNone(event.tags),
        triage: event.triage ?? undefined,
      },
    }));
  };
};
