# The fields that the contract began with. A name that ends in ? is optional. Never edit this file: it says
# nothing of today's API, and only lets the bundle tell which fields have been added, changed or removed since.
AssetEntry: { id?: { type: integer }, asset?: { type: string }, watchlistid?: { type: string } }
AssetEntryInput: { asset: { type: string }, watchlistid: { type: string } }
BinEntry: { id?: { type: integer }, bin?: { type: string }, watchlistid?: { type: string } }
BinEntryInput: { bin: { type: string }, watchlistid: { type: string } }
CountryVictimsPage:
  data: { type: array, items: { $ref: "#/components/schemas/CountryVictims" } }
  paging: { $ref: "#/components/schemas/Paging" }
CredentialPage:
  data: { type: array, items: { $ref: "#/components/schemas/Credential" } }
  paging: { $ref: "#/components/schemas/Paging" }
Cve:
  cve_id: { type: string }
  base_severity: { type: string, pattern: "^[A-Z][A-Z0-9_/-]*$" }
  match_status: { type: string }
  matched_assets: { type: array, items: {} }
CveDetail:
  cve_id: { type: string }
  link: { type: string, format: uri }
  references: { type: array, items: {} }
  matched_assets: { type: array, items: {} }
CveDetailEnvelope: { data: { $ref: "#/components/schemas/CveDetail" } }
CvePage:
  data: { type: array, items: { $ref: "#/components/schemas/Cve" } }
  paging: { $ref: "#/components/schemas/ExposurePaging" }
DataleaksStatsEnvelope: { data: { $ref: "#/components/schemas/DataleaksStats" } }
DomainEntry:
  id: { type: integer }
  domain: { type: string }
  status: { type: string }
  watchlistid: { type: string }
  added_by: { type: string }
DomainEntryInput: { domain: { type: string }, watchlistid: { type: string } }
EntryIds: { ids: { type: array, items: { type: integer } } }
ErrorBody: { error: { type: string }, message?: { type: string } }
ExecutiveEntry: { id?: { type: integer }, executive?: { type: string }, watchlistid?: { type: string } }
ExecutiveEntryInput: { executive: { type: string }, watchlistid: { type: string } }
ExposurePaging:
  hasMore: { type: boolean }
  nextPage: { type: [integer, "null"] }
  pageSize: { type: integer }
  totalPages: { type: integer }
  totalRecords: { type: integer }
  currentPage: { type: integer }
FlatDeleteResult: { success?: { type: boolean }, count: { type: integer }, error?: { type: string } }
GroupIds: { ids: { type: array, items: { type: string } } }
Health: { status?: { type: string } }
HostPage:
  data: { type: array, items: { $ref: "#/components/schemas/Host" } }
  paging: { $ref: "#/components/schemas/ExposurePaging" }
KeywordEntry: { id?: { type: integer }, keyword?: { type: string }, watchlistid?: { type: string } }
KeywordEntryInput: { keyword: { type: string }, watchlistid: { type: string } }
LeakedDocumentPage:
  data: { type: array, items: { $ref: "#/components/schemas/LeakedDocument" } }
  paging: { $ref: "#/components/schemas/Paging" }
Paging:
  hasMore: { type: boolean }
  nextPage: { type: [integer, "null"] }
  pageSize: { type: integer }
  totalPages?: { type: integer }
  totalRecords?: { type: integer }
  currentPage?: { type: integer }
PaymentCard:
  cardid: { type: string }
  userid: { type: string }
  nameoncard?: { type: [string, "null"] }
  cardnumber: { type: [string, "null"] }
  expirydate: { type: [string, "null"] }
  bank_name: { type: [string, "null"] }
  brand?: { type: [string, "null"] }
  type?: { type: [string, "null"] }
  level?: { type: [string, "null"] }
  currency?: { type: [string, "null"] }
  countrycode?: { type: [string, "null"] }
  created_at?: { type: [string, "null"], format: date-time }
  user?: { type: [object, "null"] }
PaymentCardPage:
  data: { type: array, items: { $ref: "#/components/schemas/PaymentCard" } }
  paging: { $ref: "#/components/schemas/Paging" }
PortPage:
  data: { type: array, items: { $ref: "#/components/schemas/Port" } }
  paging: { $ref: "#/components/schemas/ExposurePaging" }
QuotaErrorBody:
  error: { type: string }
  message?: { type: string }
  metric?: { type: string }
  used?: { type: integer }
  limit?: { type: integer }
  requestedIncrement?: { type: integer }
RansomEntry: { id?: { type: integer }, group?: { type: string }, watchlistid?: { type: string } }
RansomEntryInput: { group: { type: string }, watchlistid: { type: string } }
RansomGroupDetailEnvelope: { data: { $ref: "#/components/schemas/RansomGroupDetail" } }
RansomGroupPage:
  data: { type: array, items: { $ref: "#/components/schemas/RansomGroup" } }
  paging: { $ref: "#/components/schemas/Paging" }
RansomStatsEnvelope: { data: { $ref: "#/components/schemas/RansomStats" } }
RansomVictimPage:
  data: { type: array, items: { $ref: "#/components/schemas/RansomVictim" } }
  paging: { $ref: "#/components/schemas/Paging" }
Subdomain: { input: { type: string, pattern: "^[^\\s/@]+$" } }
SubdomainPage:
  data: { type: array, items: { $ref: "#/components/schemas/Subdomain" } }
  paging: { $ref: "#/components/schemas/ExposurePaging" }
VictimProfileEnvelope: { data: { $ref: "#/components/schemas/VictimProfile" } }
Vulnerability:
  id: { type: integer }
  host: { type: string }
  template_name: { type: string }
  severity: { type: string }
  type: { type: string }
VulnerabilityPage:
  data: { type: array, items: { $ref: "#/components/schemas/Vulnerability" } }
  paging: { $ref: "#/components/schemas/ExposurePaging" }
WatchlistGroup:
  id: { type: string }
  name: { type: string }
  entrepriseid: { type: integer }
  userid: { type: string }
WatchlistGroupInput: { name: { type: string } }
WatchlistStats:
  assets: { type: integer }
  bins: { type: integer }
  keywords: { type: integer }
  domains: { type: integer }
  executives: { type: integer }
  ransomes: { type: integer }
WrappedDeleteResult: { data: { type: object, required: [count], properties: { count: { type: integer } } } }
