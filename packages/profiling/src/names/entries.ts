// What servers call the parts of a watchlist entry. A list is in the order in which to try its names.

export const VALUE_NAMES = ["value", "name", "term", "title", "label", "text", "entry", "item", "indicator"];
export const VALUE_NAMES_BY_KIND: Record<string, string[]> = {
  asset: ["address", "ip", "host", "target"],
  bin: ["number", "prefix", "iin"],
  executive: ["full_name", "fullName", "person"],
  keyword: ["word", "query", "phrase"],
};
export const GROUP_NAMES = [
  "watchlist_id",
  "watchlistId",
  "watchlist",
  "group_id",
  "groupId",
  "groupid",
  "list_id",
  "listId",
];

export const GROUP_TITLE_NAMES = ["name", "title", "label", "new_name", "newName", "watchlist_name", "value"];

// Each of these is tried on the words of a name.
export const NAME_OF_AN_OWNER = /entreprise|enterprise|user|owner|workspace|org|tenant|account|\bby\b/;
export const NAME_OF_A_GROUP = /watch ?list|group|list|folder|collection/;
/** What a server adds to an entry by itself. */
export const NAME_OF_A_DETAIL =
  /(^| )(id|uuid|status|state|type|kind|category|by|at|date|created|updated|notes?|comment|description)$/;
