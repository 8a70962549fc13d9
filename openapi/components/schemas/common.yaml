ErrorBody:
  description: The body of every error.
  type: object
  required: [error]
  properties:
    error: { type: string, description: "What went wrong. Free text, apart from the quota codes." }
    message: { type: string, description: More detail. }

QuotaErrorBody:
  description: The body of a quota refusal.
  allOf:
    - $ref: "#/ErrorBody"
    - type: object
      x-assumed: Only the code of a quota refusal is shown. It is taken to carry these figures too.
      properties:
        metric: { type: string, description: The statistic that is limited. }
        used: { type: integer }
        limit: { type: integer }
        requestedIncrement: { type: integer }

Paging:
  description: Where a page stands in its list.
  type: object
  required: [hasMore, nextPage, pageSize]
  properties:
    hasMore: { type: boolean, description: Whether a further page exists. }
    nextPage: { type: [integer, "null"], description: "The page to ask for next, or null after the last." }
    pageSize: { type: integer, description: The most records that a page holds. }
    totalPages:
      type: integer
      x-assumed: Totals are shown only for exposure lists. Any list may carry them.
    totalRecords:
      type: integer
      x-assumed: Totals are shown only for exposure lists. Any list may carry them.
    currentPage:
      type: integer
      x-assumed: Totals are shown only for exposure lists. Any list may carry them.

ExposurePaging:
  description: Where a page stands in its list, with the list's totals.
  type: object
  required: [hasMore, nextPage, pageSize, totalPages, totalRecords, currentPage]
  properties:
    hasMore: { type: boolean, description: Whether a further page exists. }
    nextPage: { type: [integer, "null"], description: "The page to ask for next, or null after the last." }
    pageSize: { type: integer, description: The most records that a page holds. }
    totalPages: { type: integer, description: The number of pages in the list. }
    totalRecords: { type: integer, description: The number of records in the list. }
    currentPage: { type: integer, description: The number of this page. }

Health:
  description: The service's answer to a connectivity check.
  type: object
  x-assumed: The body of the health response is not shown (G4).
  properties:
    status: { type: string }
