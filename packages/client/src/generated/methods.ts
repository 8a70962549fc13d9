// Generated from the contract by `npm run generate`.
import type { Body, CallOptions, ListOptions, OptionsOnly, Path, Query, Result, WithProfile } from "../signatures.ts";
import type { PagedList } from "../paged-list.ts";

export interface Methods {
  /**
   * Shows that the service can be reached. It needs no API key.
   *
   * `GET /health`
   */
  health(...rest: OptionsOnly): Promise<WithProfile<"getHealth", Result<"getHealth">>>;
  readonly watchlists: {
    readonly groups: {
      /**
       * Lists every watchlist group of the account.
       *
       * `GET /api/v1/watchlists`
       */
      list(...rest: OptionsOnly): Promise<WithProfile<"listWatchlistGroups", Result<"listWatchlistGroups">[number]>[]>;
      /**
       * Creates an empty group to hold watchlist entries.
       *
       * `POST /api/v1/watchlists/create`
       */
      create(body: Body<"createWatchlistGroup">, options?: CallOptions): Promise<WithProfile<"createWatchlistGroup", Result<"createWatchlistGroup">>>;
      /**
       * Gives a group a new name.
       *
       * `PUT /api/v1/watchlists/{id}`
       */
      update(id: Path<"updateWatchlistGroup">["id"], body: Body<"updateWatchlistGroup">, options?: CallOptions): Promise<WithProfile<"updateWatchlistGroup", Result<"updateWatchlistGroup">>>;
      /**
       * Deletes groups by id. Nothing is promised about their entries, so delete those first.
       *
       * `POST /api/v1/watchlists/delete`
       */
      delete(ids: Readonly<Body<"deleteWatchlistGroups">["ids"]>, options?: CallOptions): Promise<{ count: number }>;
    };
    /**
     * Counts the account's watchlist entries of each kind.
     *
     * `GET /api/v1/watchlists/stats`
     */
    stats(...rest: OptionsOnly): Promise<WithProfile<"getWatchlistStats", Result<"getWatchlistStats">>>;
    readonly assets: {
      /**
       * Lists the assets on the watchlists, or those of one group.
       *
       * `GET /api/v1/watchlists/assets`
       */
      list(parameters?: Query<"listAssetEntries", never>, options?: CallOptions): Promise<WithProfile<"listAssetEntries", Result<"listAssetEntries">[number]>[]>;
      /**
       * Adds an asset to a group.
       *
       * `POST /api/v1/watchlists/assets`
       */
      create(body: Body<"createAssetEntry">, options?: CallOptions): Promise<WithProfile<"createAssetEntry", Result<"createAssetEntry">>>;
      /**
       * Replaces the value and the group of an asset entry.
       *
       * `PUT /api/v1/watchlists/assets/{id}`
       */
      update(id: Path<"updateAssetEntry">["id"], body: Body<"updateAssetEntry">, options?: CallOptions): Promise<WithProfile<"updateAssetEntry", Result<"updateAssetEntry">>>;
      /**
       * Deletes asset entries by id.
       *
       * `POST /api/v1/watchlists/assets/delete`
       */
      delete(ids: Readonly<Body<"deleteAssetEntries">["ids"]>, options?: CallOptions): Promise<{ count: number }>;
    };
    readonly domains: {
      /**
       * Lists the domains on the watchlists, or those of one group.
       *
       * `GET /api/v1/watchlists/domain`
       */
      list(parameters?: Query<"listDomainEntries", never>, options?: CallOptions): Promise<WithProfile<"listDomainEntries", Result<"listDomainEntries">[number]>[]>;
      /**
       * Adds a domain to a group. The number of domains in a workspace is limited by a quota.
       *
       * `POST /api/v1/watchlists/domain`
       */
      create(body: Body<"createDomainEntry">, options?: CallOptions): Promise<WithProfile<"createDomainEntry", Result<"createDomainEntry">>>;
      /**
       * Replaces the value and the group of a domain entry.
       *
       * `PUT /api/v1/watchlists/domain/{id}`
       */
      update(id: Path<"updateDomainEntry">["id"], body: Body<"updateDomainEntry">, options?: CallOptions): Promise<WithProfile<"updateDomainEntry", Result<"updateDomainEntry">>>;
      /**
       * Deletes domain entries by id.
       *
       * `POST /api/v1/watchlists/domain/delete`
       */
      delete(ids: Readonly<Body<"deleteDomainEntries">["ids"]>, options?: CallOptions): Promise<{ count: number }>;
    };
    readonly bins: {
      /**
       * Lists the BINs on the watchlists, or those of one group.
       *
       * `GET /api/v1/watchlists/bin`
       */
      list(parameters?: Query<"listBinEntries", never>, options?: CallOptions): Promise<WithProfile<"listBinEntries", Result<"listBinEntries">[number]>[]>;
      /**
       * Adds a BIN to a group. The number of BINs in a workspace is limited by a quota.
       *
       * `POST /api/v1/watchlists/bin`
       */
      create(body: Body<"createBinEntry">, options?: CallOptions): Promise<WithProfile<"createBinEntry", Result<"createBinEntry">>>;
      /**
       * Replaces the value and the group of a BIN entry.
       *
       * `PUT /api/v1/watchlists/bin/{id}`
       */
      update(id: Path<"updateBinEntry">["id"], body: Body<"updateBinEntry">, options?: CallOptions): Promise<WithProfile<"updateBinEntry", Result<"updateBinEntry">>>;
      /**
       * Deletes BIN entries by id.
       *
       * `POST /api/v1/watchlists/bin/delete`
       */
      delete(ids: Readonly<Body<"deleteBinEntries">["ids"]>, options?: CallOptions): Promise<{ count: number }>;
    };
    readonly executives: {
      /**
       * Lists the executives on the watchlists, or those of one group.
       *
       * `GET /api/v1/watchlists/executive`
       */
      list(parameters?: Query<"listExecutiveEntries", never>, options?: CallOptions): Promise<WithProfile<"listExecutiveEntries", Result<"listExecutiveEntries">[number]>[]>;
      /**
       * Adds an executive to a group.
       *
       * `POST /api/v1/watchlists/executive`
       */
      create(body: Body<"createExecutiveEntry">, options?: CallOptions): Promise<WithProfile<"createExecutiveEntry", Result<"createExecutiveEntry">>>;
      /**
       * Replaces the value and the group of an executive entry.
       *
       * `PUT /api/v1/watchlists/executive/{id}`
       */
      update(id: Path<"updateExecutiveEntry">["id"], body: Body<"updateExecutiveEntry">, options?: CallOptions): Promise<WithProfile<"updateExecutiveEntry", Result<"updateExecutiveEntry">>>;
      /**
       * Deletes executive entries by id.
       *
       * `POST /api/v1/watchlists/executive/delete`
       */
      delete(ids: Readonly<Body<"deleteExecutiveEntries">["ids"]>, options?: CallOptions): Promise<{ count: number }>;
    };
    readonly keywords: {
      /**
       * Lists the keywords on the watchlists, or those of one group.
       *
       * `GET /api/v1/watchlists/keyword`
       */
      list(parameters?: Query<"listKeywordEntries", never>, options?: CallOptions): Promise<WithProfile<"listKeywordEntries", Result<"listKeywordEntries">[number]>[]>;
      /**
       * Adds a keyword to a group. The number of keywords in a workspace is limited by a quota.
       *
       * `POST /api/v1/watchlists/keyword`
       */
      create(body: Body<"createKeywordEntry">, options?: CallOptions): Promise<WithProfile<"createKeywordEntry", Result<"createKeywordEntry">>>;
      /**
       * Replaces the value and the group of a keyword entry.
       *
       * `PUT /api/v1/watchlists/keyword/{id}`
       */
      update(id: Path<"updateKeywordEntry">["id"], body: Body<"updateKeywordEntry">, options?: CallOptions): Promise<WithProfile<"updateKeywordEntry", Result<"updateKeywordEntry">>>;
      /**
       * Deletes keyword entries by id.
       *
       * `POST /api/v1/watchlists/keyword/delete`
       */
      delete(ids: Readonly<Body<"deleteKeywordEntries">["ids"]>, options?: CallOptions): Promise<{ count: number }>;
    };
    readonly ransomGroups: {
      /**
       * Lists the ransomware groups on the watchlists, or those of one group.
       *
       * `GET /api/v1/watchlists/ransom`
       */
      list(parameters?: Query<"listRansomEntries", never>, options?: CallOptions): Promise<WithProfile<"listRansomEntries", Result<"listRansomEntries">[number]>[]>;
      /**
       * Adds a ransomware group to a group.
       *
       * `POST /api/v1/watchlists/ransom`
       */
      create(body: Body<"createRansomEntry">, options?: CallOptions): Promise<WithProfile<"createRansomEntry", Result<"createRansomEntry">>>;
      /**
       * Replaces the value and the group of a ransomware group entry.
       *
       * `PUT /api/v1/watchlists/ransom/{id}`
       */
      update(id: Path<"updateRansomEntry">["id"], body: Body<"updateRansomEntry">, options?: CallOptions): Promise<WithProfile<"updateRansomEntry", Result<"updateRansomEntry">>>;
      /**
       * Deletes ransomware group entries by id.
       *
       * `POST /api/v1/watchlists/ransom/delete`
       */
      delete(ids: Readonly<Body<"deleteRansomEntries">["ids"]>, options?: CallOptions): Promise<{ count: number }>;
    };
  };
  readonly dataleaks: {
    /**
     * Lists the leaked credentials of a watched domain.
     *
     * `GET /api/v1/dataleaks/credentials`
     */
    credentials(parameters: Query<"listCredentials", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listCredentials", Result<"listCredentials">["data"][number]>, Result<"listCredentials">["paging"]>;
    /**
     * Lists the leaked credentials of one email address at a watched domain.
     *
     * `GET /api/v1/dataleaks/credentials/email`
     */
    credentialsByEmail(parameters: Query<"listCredentialsByEmail", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listCredentialsByEmail", Result<"listCredentialsByEmail">["data"][number]>, Result<"listCredentialsByEmail">["paging"]>;
    /**
     * Lists the leaked documents of a watched domain.
     *
     * `GET /api/v1/dataleaks/documents`
     */
    documents(parameters: Query<"listDocuments", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listDocuments", Result<"listDocuments">["data"][number]>, Result<"listDocuments">["paging"]>;
    /**
     * Lists the leaked payment cards of a watched BIN, with their numbers masked.
     *
     * `GET /api/v1/dataleaks/paymentcards/bins`
     */
    paymentCards(parameters: Query<"listPaymentCards", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listPaymentCards", Result<"listPaymentCards">["data"][number]>, Result<"listPaymentCards">["paging"]>;
    /**
     * Gives statistics of the leaks of a watched domain.
     *
     * `GET /api/v1/dataleaks/stats`
     */
    stats(parameters: Query<"getDataleaksStats", never>, options?: CallOptions): Promise<WithProfile<"getDataleaksStats", Result<"getDataleaksStats">["data"]>>;
    /**
     * Gives the profile of the person behind a leaked record.
     *
     * `GET /api/v1/dataleaks/user`
     */
    victim(parameters: Query<"getVictimProfile", never>, options?: CallOptions): Promise<WithProfile<"getVictimProfile", Result<"getVictimProfile">["data"]>>;
  };
  readonly exposure: {
    /**
     * Lists the CVEs that match the attack surface.
     *
     * `GET /api/v1/exposure/cves`
     */
    cves(parameters?: Query<"listCves", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listCves", Result<"listCves">["data"][number]>, Result<"listCves">["paging"]>;
    /**
     * Gives one CVE with its references and the assets that it matches.
     *
     * `GET /api/v1/exposure/cves/{id}`
     */
    cve(id: Path<"getCve">["id"], ...rest: OptionsOnly): Promise<WithProfile<"getCve", Result<"getCve">["data"]>>;
    /**
     * Lists the subdomains found. With the hosts, they are the inventory to start from.
     *
     * `GET /api/v1/exposure/subdomains`
     */
    subdomains(parameters?: Query<"listSubdomains", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listSubdomains", Result<"listSubdomains">["data"][number]>, Result<"listSubdomains">["paging"]>;
    /**
     * Lists the hosts found for one domain entry.
     *
     * `GET /api/v1/exposure/hosts`
     */
    hosts(parameters: Query<"listHosts", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listHosts", Result<"listHosts">["data"][number]>, Result<"listHosts">["paging"]>;
    /**
     * Lists the open ports found, for triage after the inventory.
     *
     * `GET /api/v1/exposure/ports`
     */
    ports(parameters?: Query<"listPorts", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listPorts", Result<"listPorts">["data"][number]>, Result<"listPorts">["paging"]>;
    /**
     * Lists the vulnerabilities found on hosts, for triage after the inventory.
     *
     * `GET /api/v1/exposure/vulnerabilities`
     */
    vulnerabilities(parameters?: Query<"listVulnerabilities", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listVulnerabilities", Result<"listVulnerabilities">["data"][number]>, Result<"listVulnerabilities">["paging"]>;
  };
  readonly ransomware: {
    /**
     * Gives statistics of ransomware activity. It is a POST, but changes nothing.
     *
     * `POST /api/v1/ransom/stats`
     */
    stats(body?: Body<"getRansomStats">, options?: CallOptions): Promise<WithProfile<"getRansomStats", Result<"getRansomStats">["data"]>>;
    /**
     * Lists the known ransomware groups.
     *
     * `GET /api/v1/ransom/groups`
     */
    groups(parameters?: Query<"listRansomGroups", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listRansomGroups", Result<"listRansomGroups">["data"][number]>, Result<"listRansomGroups">["paging"]>;
    /**
     * Gives one ransomware group in detail.
     *
     * `GET /api/v1/ransom/groups/{id}`
     */
    group(id: Path<"getRansomGroup">["id"], ...rest: OptionsOnly): Promise<WithProfile<"getRansomGroup", Result<"getRansomGroup">["data"]>>;
    /**
     * Lists the known victims of ransomware.
     *
     * `GET /api/v1/ransom/victims`
     */
    victims(parameters?: Query<"listRansomVictims", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listRansomVictims", Result<"listRansomVictims">["data"][number]>, Result<"listRansomVictims">["paging"]>;
    /**
     * Lists the victims of ransomware, country by country.
     *
     * `GET /api/v1/ransom/country/victims`
     */
    victimsByCountry(parameters?: Query<"listRansomVictimsByCountry", "fromDate" | "toDate">, options?: ListOptions): PagedList<WithProfile<"listRansomVictimsByCountry", Result<"listRansomVictimsByCountry">["data"][number]>, Result<"listRansomVictimsByCountry">["paging"]>;
  };
}
