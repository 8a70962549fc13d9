RansomStats:
  description: Statistics of ransomware activity.
  type: object
  x-assumed: The fields of this record are not shown (G3).

RansomStatsEnvelope:
  type: object
  x-assumed: This body is not shown (G3). It is taken to be a single resource in the usual envelope.
  required: [data]
  properties:
    data: { $ref: "#/RansomStats" }

RansomStatsFilter:
  description: Narrows the statistics. An empty object is accepted.
  type: object
  allOf:
    - type: object
      x-assumed: The fields that ransomware statistics accept are not shown (G1). Any are passed on.

RansomGroup:
  description: A ransomware group.
  type: object
  x-assumed: The fields of this record are not shown (G3).

RansomGroupPage:
  type: object
  x-assumed: This body is not shown (G3). It is taken to be a paged list in the usual envelope.
  required: [data, paging]
  properties:
    data: { type: array, items: { $ref: "#/RansomGroup" } }
    paging: { $ref: common.yaml#/Paging }

RansomGroupDetail:
  description: One ransomware group in detail.
  type: object
  x-assumed: The fields of this record are not shown (G3).

RansomGroupDetailEnvelope:
  type: object
  x-assumed: This body is not shown (G3). It is taken to be a single resource in the usual envelope.
  required: [data]
  properties:
    data: { $ref: "#/RansomGroupDetail" }

RansomVictim:
  description: A victim of ransomware.
  type: object
  x-assumed: The fields of this record are not shown (G3).

RansomVictimPage:
  type: object
  x-assumed: This body is not shown (G3). It is taken to be a paged list in the usual envelope.
  required: [data, paging]
  properties:
    data: { type: array, items: { $ref: "#/RansomVictim" } }
    paging: { $ref: common.yaml#/Paging }

CountryVictims:
  description: The ransomware victims of one country.
  type: object
  x-assumed: The fields of this record are not shown (G3).

CountryVictimsPage:
  type: object
  x-assumed: This body is not shown (G3). It is taken to be a paged list in the usual envelope.
  required: [data, paging]
  properties:
    data: { type: array, items: { $ref: "#/CountryVictims" } }
    paging: { $ref: common.yaml#/Paging }
