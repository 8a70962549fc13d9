# A small company on a bad week. Everything here is made up.
#
#   threat-intel-mock --scenario examples/scenario.yaml
#
# - Dana's and Omar's accounts share one leaked password, and Lee uses one password on two sites.
# - A stealer took three logins from Sam's home laptop: two for work, and a relative's.
# - The VPN gateway has a critical CVE, and two open ports.
# - Harbor Freightways, a supplier on the keyword watchlist, has been hit by ransomware.
version: 1
empty: true
data:
  groups: [Corporate]
  entries:
    domain: [example.com]
    bin: ["000123"]
    keyword: [Harbor Freightways]
    ransom: [sample-crypt]
  records:
    listCredentials:
      - {
          email: dana@example.com,
          password: Winter-Sale-24,
          url: "https://vpn.example.com/login",
          source: stealer log,
        }
      - {
          email: omar@example.com,
          password: Winter-Sale-24,
          url: "https://mail.example.com/",
          source: stealer log,
        }
      - {
          email: lee@example.com,
          password: tabby-cat-77,
          url: "https://mail.example.com/",
          source: stealer log,
        }
      - {
          email: lee@example.com,
          password: tabby-cat-77,
          url: "https://forum.example.net/",
          source: combo list,
        }
      - {
          email: priya@example.com,
          password: n0t-used-twice,
          url: "https://shop.example.com/",
          source: paste,
        }
      - computer_name: LAPTOP-SAM
        malware: ExampleStealer
        source: stealer log
        credentials:
          - { username: robin@example.org, password: pixel-pony-12, url: "https://games.example.net/" }
          - { username: sam@example.com, password: Blue-Kettle-58, url: "https://vpn.example.com/login" }
          - { username: sam@example.com, password: Green-Teapot-31, url: "https://mail.example.com/" }
    listDocuments:
      - { id: doc-1, domain: example.com, filename: supplier-contracts.xlsx, source: ransomware leak site }
    listPaymentCards:
      - {
          cardid: card-1,
          userid: usr-1,
          cardnumber: "00012345****6789",
          expirydate: 08/29,
          bank_name: Specimen Trust,
        }
    listCves:
      - {
          cve_id: CVE-2099-1001,
          base_severity: CRITICAL,
          match_status: confirmed,
          matched_assets: [vpn.example.com],
        }
      - {
          cve_id: CVE-2099-1002,
          base_severity: MEDIUM,
          match_status: confirmed,
          matched_assets: [www.example.com],
        }
    listVulnerabilities:
      - {
          id: 1,
          host: "https://VPN.example.com:8443",
          template_name: Default administrator login,
          severity: high,
          type: http,
        }
      - { id: 2, host: shop.example.com, template_name: Directory listing, severity: medium, type: http }
      - { id: 3, host: www.example.com, template_name: Missing security headers, severity: low, type: http }
    listSubdomains:
      - { input: www.example.com }
      - { input: mail.example.com }
      - { input: shop.example.com }
      - { input: vpn.example.com }
    listHosts:
      - { host: www.example.com, domain: example.com, ip: 192.0.2.10 }
      - { host: mail.example.com, domain: example.com, ip: 192.0.2.25 }
      - { host: vpn.example.com, domain: example.com, ip: 192.0.2.40 }
    listPorts:
      - { host: www.example.com, port: 443, protocol: tcp, service: https }
      - { host: mail.example.com, port: 25, protocol: tcp, service: smtp }
      - { host: vpn.example.com, port: 443, protocol: tcp, service: https }
      - { host: vpn.example.com, port: 8443, protocol: tcp, service: https }
    listRansomGroups:
      - { id: "1", name: example-locker, active: true }
      - { id: "2", name: sample-crypt, active: true }
    listRansomVictims:
      - {
          id: "1",
          name: Harbor Freightways Ltd,
          website: harbor-freightways.example,
          group: example-locker,
          country: GB,
        }
      - { id: "2", name: Harborside Dental, website: harborside.example, group: sample-crypt, country: US }
      - { id: "3", name: Juniper Schools, website: juniper-schools.example, group: sample-crypt, country: CA }
