// What servers call the parts of a response's envelope. Each is tried on the words of a name.

/** What holds the records, or the single resource. */
export const WRAPPER = /^(data|results?|items?|records?|rows|content|hits|payload|response|body)$/;

/** What an envelope has beside them. */
export const BESIDE_RECORDS =
  /(^| )(errors?|warnings?|messages?|links|included|meta(data)?|paging|pagination|pageable|sort|orders|columns|facets|filters|success|ok|status|code|request id|version|took|timestamp)$/;
