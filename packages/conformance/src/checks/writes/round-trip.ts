// Whether text comes back as it was sent, in any script.

import { stringsIn } from "@threat-intel/model";
import { fold, withoutAccents } from "@threat-intel/text/fold";
import { describeResponse, isSuccess } from "../../http/exchange.ts";
import { confirmed, skipIfBlocked } from "../../http/expect.ts";
import { fail, skip, warn } from "../../http/outcome.ts";
import type { Collection, Write, WriteOptions } from "../../writes/collection.ts";
import { holds } from "../../writes/reserved.ts";
import { createListed } from "./create.ts";
import { strictnessFor } from "./strictness.ts";

/** Characters of two, three and four bytes, a right-to-left script, and the signs that HTML escapes. */
const inManyScripts = (value: string): string => `${value}-Zoë Łódź Иван 東京 عربي 😀 A&B's`;

const folded = (text: string): string => fold(withoutAccents(text));

async function judgeRoundTrip(collection: Collection, { value, exchange }: Write): Promise<void> {
  skipIfBlocked(exchange);
  // Which characters a value may have is not shown.
  if (!isSuccess(exchange))
    skip(`a value in several scripts was not accepted: ${describeResponse(exchange)}`);
  const sent = inManyScripts(value);
  await confirmed(collection.session, async (isSecondRead) => {
    const texts = stringsIn((await collection.list()).own).filter((text) => holds(text, value));
    if (texts.some((text) => text.normalize().includes(sent))) return;
    if (texts.length === 0 && isSecondRead) skip("the list does not show the value");
    if (texts.length === 0) fail("not listed yet");
    // A server may keep what it searches for in a folded form. A group's name is only a label.
    if (collection.watchlist.isEntry && texts.some((text) => folded(text).includes(folded(sent)))) {
      warn("the value comes back with other capitals or accents", exchange);
    }
    strictnessFor(exchange, value)(
      "a value in several scripts must come back as it was sent; it is changed",
      exchange,
    );
  });
}

function manyScriptsBody({ watchlist }: Collection, action: "create" | "update"): WriteOptions {
  return {
    purpose: "unstated",
    body: (value, groupId) =>
      watchlist.writeBody(watchlist.operations[action], inManyScripts(value), groupId),
  };
}

export async function judgeCreatedText(collection: Collection): Promise<void> {
  await judgeRoundTrip(collection, await collection.create(manyScriptsBody(collection, "create")));
}

export async function judgeUpdatedText(collection: Collection): Promise<void> {
  const { id } = await createListed(collection);
  await judgeRoundTrip(collection, await collection.update(id, manyScriptsBody(collection, "update")));
}
