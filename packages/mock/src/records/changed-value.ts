import type { Role } from "@threat-intel/model";
import { pick } from "../random.ts";
import { SEVERITIES } from "./words.ts";

function changedSeverity(severity: string, times: number): string {
  const changed = pick(SEVERITIES, Math.max(0, SEVERITIES.indexOf(severity.toLowerCase())) + times);
  return severity === severity.toUpperCase() ? changed.toUpperCase() : changed;
}

function changedText(text: string, role: Role | undefined, times: number): string {
  switch (role) {
    case "severity":
      return changedSeverity(text, times);
    case "ip":
      return text.replace(/\d+$/, (lastPart) => String((Number(lastPart) + times) % 255));
    case "date":
      return new Date(Date.parse(text) + times * 1000).toISOString().replace(".000", "");
    case "url":
      return `${text}?v=${times + 1}`;
    default:
      return `${text}-v${times + 1}`;
  }
}

/** A value after it has changed so many times. It differs from the one before, and still suits its role. */
export function changedValue(value: unknown, role: Role | undefined, times: number): unknown {
  if (times === 0) return value;
  if (typeof value === "string") return changedText(value, role, times);
  if (typeof value === "number") return value + times;
  return typeof value === "boolean" && times % 2 === 1 ? !value : value;
}
