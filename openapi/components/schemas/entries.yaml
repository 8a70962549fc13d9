AssetEntry:
  description: An asset on a watchlist.
  type: object
  x-assumed: The fields of this entry as returned are not shown. It is taken to be like a domain entry.
  x-record-id: id
  properties:
    id: { type: integer }
    asset: { type: string }
    watchlistid: { type: string, description: The group that holds the entry. }

AssetEntryInput:
  description: What an asset entry is created or updated with.
  type: object
  required: [asset, watchlistid]
  properties:
    asset: { type: string }
    watchlistid: { type: string, description: The group that is to hold the entry. }

DomainEntry:
  description: A domain on a watchlist.
  type: object
  required: [id, domain, status, watchlistid, added_by]
  x-record-id: id
  properties:
    id: { type: integer }
    domain: { type: string }
    status: { type: string, description: Its values are not shown. }
    watchlistid: { type: string, description: The group that holds the entry. }
    added_by: { type: string }

DomainEntryInput:
  description: What a domain entry is created or updated with.
  type: object
  required: [domain, watchlistid]
  properties:
    domain: { type: string }
    watchlistid: { type: string, description: The group that is to hold the entry. }

BinEntry:
  description: A BIN on a watchlist.
  type: object
  x-assumed: The fields of this entry as returned are not shown. It is taken to be like a domain entry.
  x-record-id: id
  properties:
    id: { type: integer }
    bin: { type: string }
    watchlistid: { type: string, description: The group that holds the entry. }

BinEntryInput:
  description: What a BIN entry is created or updated with.
  type: object
  required: [bin, watchlistid]
  properties:
    bin: { type: string }
    watchlistid: { type: string, description: The group that is to hold the entry. }

ExecutiveEntry:
  description: An executive on a watchlist.
  type: object
  x-assumed: The fields of this entry as returned are not shown. It is taken to be like a domain entry.
  x-record-id: id
  properties:
    id: { type: integer }
    executive: { type: string }
    watchlistid: { type: string, description: The group that holds the entry. }

ExecutiveEntryInput:
  description: What an executive entry is created or updated with.
  type: object
  required: [executive, watchlistid]
  properties:
    executive: { type: string }
    watchlistid: { type: string, description: The group that is to hold the entry. }

KeywordEntry:
  description: A keyword on a watchlist.
  type: object
  x-assumed: The fields of this entry as returned are not shown. It is taken to be like a domain entry.
  x-record-id: id
  properties:
    id: { type: integer }
    keyword: { type: string }
    watchlistid: { type: string, description: The group that holds the entry. }

KeywordEntryInput:
  description: What a keyword entry is created or updated with.
  type: object
  required: [keyword, watchlistid]
  properties:
    keyword: { type: string }
    watchlistid: { type: string, description: The group that is to hold the entry. }

RansomEntry:
  description: A ransomware group on a watchlist.
  type: object
  x-assumed: The fields of this entry as returned are not shown. It is taken to be like a domain entry.
  x-record-id: id
  properties:
    id: { type: integer }
    group: { type: string }
    watchlistid: { type: string, description: The group that holds the entry. }

RansomEntryInput:
  description: What a ransomware group entry is created or updated with.
  type: object
  required: [group, watchlistid]
  properties:
    group: { type: string }
    watchlistid: { type: string, description: The group that is to hold the entry. }
