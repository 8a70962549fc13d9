import type { Database } from "../database.ts";
import { cycle, DOMAINS, range } from "./samples.ts";

const HOSTS = 110;
const SERVICES = [
  { number: 443, service: "https" },
  { number: 22, service: "ssh" },
  { number: 5432, service: "postgresql" },
];
const FINDINGS = [
  { template: "Exposed Git folder", severity: "high", type: "http" },
  { template: "Expired certificate", severity: "low", type: "ssl" },
  { template: "Default admin login", severity: "critical", type: "http" },
  { template: "Missing DMARC record", severity: "info", type: "dns" },
];

const hostId = (index: number) => 1 + (index % HOSTS);

function hostNames(index: number): { domain: string; name: string } {
  const domain = cycle(DOMAINS, index);
  return { domain, name: `${cycle(["app", "api", "mail", "staging"], index)}-${index}.${domain}` };
}

export function seedExposure(db: Database): void {
  for (const index of range(140)) db.insert("subdomains", hostNames(index));
  for (const index of range(HOSTS)) {
    db.insert("hosts", { id: hostId(index), ...hostNames(index), address: `198.51.100.${hostId(index)}` });
  }
  for (const index of range(220)) db.insert("ports", { host_id: hostId(index), ...cycle(SERVICES, index) });
  for (const index of range(125))
    db.insert("vulnerabilities", { host_id: hostId(index), ...cycle(FINDINGS, index) });

  for (const index of range(90)) {
    const id = `CVE-2025-${90_000 + index * 7}`;
    db.insert("cves", { id, severity: cycle(["CRITICAL", "HIGH", "MEDIUM", "LOW"], index) });
    for (const host of [index, index + 11]) db.insert("cve_matches", { cve_id: id, host_id: hostId(host) });
  }
}
