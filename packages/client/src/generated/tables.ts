// Generated from the contract by `npm run generate`.
import type { Operation } from "../operation.ts";

export const operations: Operation[] = [
  {"name":"health","method":"GET","path":"/health","shape":"object","assumed":true,"keyless":true},
  {"name":"watchlists.groups.list","method":"GET","path":"/api/v1/watchlists","shape":"array"},
  {"name":"watchlists.groups.create","method":"POST","path":"/api/v1/watchlists/create","shape":"object","input":"body","has":"id"},
  {"name":"watchlists.groups.update","method":"PUT","path":"/api/v1/watchlists/{id}","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.groups.delete","method":"POST","path":"/api/v1/watchlists/delete","shape":"delete","input":"ids"},
  {"name":"watchlists.stats","method":"GET","path":"/api/v1/watchlists/stats","shape":"object","has":"assets"},
  {"name":"watchlists.assets.list","method":"GET","path":"/api/v1/watchlists/assets","shape":"array","input":"query"},
  {"name":"watchlists.assets.create","method":"POST","path":"/api/v1/watchlists/assets","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.assets.update","method":"PUT","path":"/api/v1/watchlists/assets/{id}","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.assets.delete","method":"POST","path":"/api/v1/watchlists/assets/delete","shape":"delete","input":"ids"},
  {"name":"watchlists.domains.list","method":"GET","path":"/api/v1/watchlists/domain","shape":"array","input":"query"},
  {"name":"watchlists.domains.create","method":"POST","path":"/api/v1/watchlists/domain","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.domains.update","method":"PUT","path":"/api/v1/watchlists/domain/{id}","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.domains.delete","method":"POST","path":"/api/v1/watchlists/domain/delete","shape":"delete","input":"ids"},
  {"name":"watchlists.bins.list","method":"GET","path":"/api/v1/watchlists/bin","shape":"array","input":"query"},
  {"name":"watchlists.bins.create","method":"POST","path":"/api/v1/watchlists/bin","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.bins.update","method":"PUT","path":"/api/v1/watchlists/bin/{id}","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.bins.delete","method":"POST","path":"/api/v1/watchlists/bin/delete","shape":"delete","input":"ids"},
  {"name":"watchlists.executives.list","method":"GET","path":"/api/v1/watchlists/executive","shape":"array","input":"query"},
  {"name":"watchlists.executives.create","method":"POST","path":"/api/v1/watchlists/executive","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.executives.update","method":"PUT","path":"/api/v1/watchlists/executive/{id}","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.executives.delete","method":"POST","path":"/api/v1/watchlists/executive/delete","shape":"delete","input":"ids"},
  {"name":"watchlists.keywords.list","method":"GET","path":"/api/v1/watchlists/keyword","shape":"array","input":"query"},
  {"name":"watchlists.keywords.create","method":"POST","path":"/api/v1/watchlists/keyword","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.keywords.update","method":"PUT","path":"/api/v1/watchlists/keyword/{id}","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.keywords.delete","method":"POST","path":"/api/v1/watchlists/keyword/delete","shape":"delete","input":"ids"},
  {"name":"watchlists.ransomGroups.list","method":"GET","path":"/api/v1/watchlists/ransom","shape":"array","input":"query"},
  {"name":"watchlists.ransomGroups.create","method":"POST","path":"/api/v1/watchlists/ransom","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.ransomGroups.update","method":"PUT","path":"/api/v1/watchlists/ransom/{id}","shape":"object","input":"body","assumed":true},
  {"name":"watchlists.ransomGroups.delete","method":"POST","path":"/api/v1/watchlists/ransom/delete","shape":"delete","input":"ids"},
  {"name":"dataleaks.credentials","method":"GET","path":"/api/v1/dataleaks/credentials","shape":"page","input":"query","required":["domain"],"assumed":true},
  {"name":"dataleaks.credentialsByEmail","method":"GET","path":"/api/v1/dataleaks/credentials/email","shape":"page","input":"query","required":["email"],"assumed":true},
  {"name":"dataleaks.documents","method":"GET","path":"/api/v1/dataleaks/documents","shape":"page","input":"query","required":["domain"],"assumed":true},
  {"name":"dataleaks.paymentCards","method":"GET","path":"/api/v1/dataleaks/paymentcards/bins","shape":"page","input":"query","required":["bin"]},
  {"name":"dataleaks.stats","method":"GET","path":"/api/v1/dataleaks/stats","shape":"single","input":"query","required":["domain"],"assumed":true},
  {"name":"dataleaks.victim","method":"GET","path":"/api/v1/dataleaks/user","shape":"single","input":"query","required":["id"],"assumed":true},
  {"name":"exposure.cves","method":"GET","path":"/api/v1/exposure/cves","shape":"page","input":"query"},
  {"name":"exposure.cve","method":"GET","path":"/api/v1/exposure/cves/{id}","shape":"single"},
  {"name":"exposure.subdomains","method":"GET","path":"/api/v1/exposure/subdomains","shape":"page","input":"query"},
  {"name":"exposure.hosts","method":"GET","path":"/api/v1/exposure/hosts","shape":"page","input":"query","required":["domainId"],"assumed":true},
  {"name":"exposure.ports","method":"GET","path":"/api/v1/exposure/ports","shape":"page","input":"query","assumed":true},
  {"name":"exposure.vulnerabilities","method":"GET","path":"/api/v1/exposure/vulnerabilities","shape":"page","input":"query"},
  {"name":"ransomware.stats","method":"POST","path":"/api/v1/ransom/stats","shape":"single","input":"body","assumed":true,"readOnly":true},
  {"name":"ransomware.groups","method":"GET","path":"/api/v1/ransom/groups","shape":"page","input":"query","assumed":true},
  {"name":"ransomware.group","method":"GET","path":"/api/v1/ransom/groups/{id}","shape":"single","assumed":true},
  {"name":"ransomware.victims","method":"GET","path":"/api/v1/ransom/victims","shape":"page","input":"query","assumed":true},
  {"name":"ransomware.victimsByCountry","method":"GET","path":"/api/v1/ransom/country/victims","shape":"page","input":"query","assumed":true},
];

export const dateParameters: string[] = ["fromDate","toDate"];

export const quotaCodes = ["quota_domains_reached","quota_bins_reached","quota_keywords_reached"] as const;

/** For each kind of entry: its name under `watchlists`, the field that holds its value, and its count in `stats()`. */
export const entryKinds = {
  asset: {"resource":"assets","valueField":"asset","statistic":"assets"},
  domain: {"resource":"domains","valueField":"domain","statistic":"domains"},
  bin: {"resource":"bins","valueField":"bin","statistic":"bins"},
  executive: {"resource":"executives","valueField":"executive","statistic":"executives"},
  keyword: {"resource":"keywords","valueField":"keyword","statistic":"keywords"},
  ransom: {"resource":"ransomGroups","valueField":"group","statistic":"ransomes"},
} as const;
