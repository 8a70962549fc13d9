openapi: 3.1.0
info:
  title: Threat Intelligence and Watchlist Service
  version: 2.0.0
  description: >-
    Define a scope with watchlists, then query leaked data, attack surface and ransomware activity within it.
  license: { name: MIT, identifier: MIT }

servers:
  - url: http://127.0.0.1:4010
    description: The mock. For the service itself, use the base URL that your provider gave you.

security:
  - APIKey: []

tags:
  - { name: Health, description: A connectivity check that needs no key. }
  - { name: Watchlist groups, description: The groups that hold watchlist entries. }
  - {
      name: Watchlist entries,
      description: What the account watches. Entries decide what the modules may be asked.,
    }
  - { name: Dataleaks, description: "Leaked credentials, documents and payment cards.", x-category: leak }
  - { name: Exposure, description: The attack surface and its risks., x-category: exposure }
  - { name: Ransomware, description: Ransomware groups and their victims., x-category: ransomware }

x-tagGroups:
  - { name: Watchlists, tags: [Watchlist groups, Watchlist entries] }
  - { name: Intelligence, tags: [Dataleaks, Exposure, Ransomware] }
  - { name: Service, tags: [Health] }

x-entry-kinds:
  asset: { valueField: asset, statistic: assets }
  domain: { valueField: domain, statistic: domains, quotaCode: quota_domains_reached }
  bin: { valueField: bin, statistic: bins, quotaCode: quota_bins_reached }
  executive: { valueField: executive, statistic: executives }
  keyword: { valueField: keyword, statistic: keywords, quotaCode: quota_keywords_reached }
  ransom: { valueField: group, statistic: ransomes, knownValuesFrom: listRansomGroups }

paths:
  /health: { $ref: paths/health.yaml#/health }

  /api/v1/watchlists: { $ref: paths/groups.yaml#/list }
  /api/v1/watchlists/create: { $ref: paths/groups.yaml#/create }
  /api/v1/watchlists/{id}: { $ref: paths/groups.yaml#/update }
  /api/v1/watchlists/delete: { $ref: paths/groups.yaml#/delete }
  /api/v1/watchlists/stats: { $ref: paths/groups.yaml#/stats }

  /api/v1/watchlists/assets: { $ref: paths/entries/asset.yaml#/collection }
  /api/v1/watchlists/assets/{id}: { $ref: paths/entries/asset.yaml#/update }
  /api/v1/watchlists/assets/delete: { $ref: paths/entries/asset.yaml#/delete }

  /api/v1/watchlists/domain: { $ref: paths/entries/domain.yaml#/collection }
  /api/v1/watchlists/domain/{id}: { $ref: paths/entries/domain.yaml#/update }
  /api/v1/watchlists/domain/delete: { $ref: paths/entries/domain.yaml#/delete }

  /api/v1/watchlists/bin: { $ref: paths/entries/bin.yaml#/collection }
  /api/v1/watchlists/bin/{id}: { $ref: paths/entries/bin.yaml#/update }
  /api/v1/watchlists/bin/delete: { $ref: paths/entries/bin.yaml#/delete }

  /api/v1/watchlists/executive: { $ref: paths/entries/executive.yaml#/collection }
  /api/v1/watchlists/executive/{id}: { $ref: paths/entries/executive.yaml#/update }
  /api/v1/watchlists/executive/delete: { $ref: paths/entries/executive.yaml#/delete }

  /api/v1/watchlists/keyword: { $ref: paths/entries/keyword.yaml#/collection }
  /api/v1/watchlists/keyword/{id}: { $ref: paths/entries/keyword.yaml#/update }
  /api/v1/watchlists/keyword/delete: { $ref: paths/entries/keyword.yaml#/delete }

  /api/v1/watchlists/ransom: { $ref: paths/entries/ransom.yaml#/collection }
  /api/v1/watchlists/ransom/{id}: { $ref: paths/entries/ransom.yaml#/update }
  /api/v1/watchlists/ransom/delete: { $ref: paths/entries/ransom.yaml#/delete }

  /api/v1/dataleaks/credentials: { $ref: paths/dataleaks.yaml#/credentials }
  /api/v1/dataleaks/credentials/email: { $ref: paths/dataleaks.yaml#/credentialsByEmail }
  /api/v1/dataleaks/documents: { $ref: paths/dataleaks.yaml#/documents }
  /api/v1/dataleaks/paymentcards/bins: { $ref: paths/dataleaks.yaml#/paymentCards }
  /api/v1/dataleaks/stats: { $ref: paths/dataleaks.yaml#/stats }
  /api/v1/dataleaks/user: { $ref: paths/dataleaks.yaml#/victim }

  /api/v1/exposure/cves: { $ref: paths/exposure.yaml#/cves }
  /api/v1/exposure/cves/{id}: { $ref: paths/exposure.yaml#/cve }
  /api/v1/exposure/subdomains: { $ref: paths/exposure.yaml#/subdomains }
  /api/v1/exposure/hosts: { $ref: paths/exposure.yaml#/hosts }
  /api/v1/exposure/ports: { $ref: paths/exposure.yaml#/ports }
  /api/v1/exposure/vulnerabilities: { $ref: paths/exposure.yaml#/vulnerabilities }

  /api/v1/ransom/stats: { $ref: paths/ransomware.yaml#/stats }
  /api/v1/ransom/groups: { $ref: paths/ransomware.yaml#/groups }
  /api/v1/ransom/groups/{id}: { $ref: paths/ransomware.yaml#/group }
  /api/v1/ransom/victims: { $ref: paths/ransomware.yaml#/victims }
  /api/v1/ransom/country/victims: { $ref: paths/ransomware.yaml#/victimsByCountry }

components:
  securitySchemes:
    APIKey:
      type: http
      scheme: bearer
      bearerFormat: APIKey
      description: "Send `Authorization: Bearer <API_KEY>` with every request under `/api/v1`."
