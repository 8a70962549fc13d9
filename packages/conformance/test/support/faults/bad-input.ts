import type { Json, Operation } from "../contract.ts";
import { type Asked, assign, type Reply, refusal, type Tamper } from "../proxy.ts";
import { htmlPage, keyed, valueField, valueIn, when } from "../tampers.ts";
import { cards, fault, only } from "./fault.ts";

const onInput = (isBad: RegExp, reply: Reply) => (): Tamper =>
  when(
    ({ id = "", query }) =>
      [decodeURIComponent(id), ...Object.values(query)].some((value) => isBad.test(value)),
    () => reply,
  );

const onValue = (isBad: (value: Json) => boolean, tamper: Tamper) => (): Tamper =>
  keyed((asked, send) => (asked.body && isBad(valueIn(asked)) ? tamper(asked, send) : send()));

const writes = { where: ({ action }: Operation) => action !== undefined };
const freeText = (...actions: string[]) => ({
  where: ({ kind, action }: Operation) =>
    actions.includes(action) && ["group", "keyword", "executive", "ransom"].includes(kind),
});

/** Stores a value that the mock accepts in place of the bad one, and then refuses the request. */
const storeThenRefuse =
  (valueFor: (asked: Asked) => string): Tamper =>
  async (asked, send) => {
    await send({
      body: { watchlistid: "grp-1", ...asked.body, [valueField(asked.operation)]: valueFor(asked) },
    });
    return refusal(400);
  };

export const badInput = [
  fault("bad-input/parameters", "crashes on a long parameter", onInput(/.{1000}/, htmlPage(500))),
  fault(
    "bad-input/parameters",
    "refuses non-ASCII text in plain text",
    onInput(/[^ -~]/, { status: 400, raw: "Bad" }),
  ),
  fault("bad-input/parameters", "hangs up on a negative number", onInput(/^-1$/, { status: 0, drop: true })),
  fault(
    "bad-input/parameters",
    "refuses a huge number with a list of errors",
    onInput(/^\d{20}$/, { status: 422, body: { errors: ["Too big"] } }),
  ),
  fault(
    "bad-input/parameters",
    "serves anyone's cards for an empty BIN",
    () =>
      when(
        ({ query }) => query.bin === "",
        async (_, send) => {
          const reply = await send({ query: { bin: "000123" } });
          assign(reply.body.data[1], { cardnumber: "00099945****0123" });
          return reply;
        },
      ),
    cards,
  ),
  fault("bad-input/body", "refuses broken JSON in HTML", () =>
    when(
      ({ rawBody }) => rawBody === "{",
      () => htmlPage(400),
    ),
  ),
  fault("bad-input/body", "crashes on null", () =>
    when(
      ({ rawBody }) => rawBody === "null",
      () => ({ status: 500, raw: "" }),
    ),
  ),
  fault(
    "bad-input/body",
    "gives an object as the error for a wrong type",
    onValue(
      (value) => typeof value !== "string",
      () => ({ status: 400, body: { error: { code: 7 } } }),
    ),
    writes,
  ),
  fault(
    "bad-input/stores-nothing",
    "stores a long value, cut short, and refuses it",
    onValue(
      (value) => value?.length > 1000,
      storeThenRefuse((asked) => valueIn(asked).slice(0, 60)),
    ),
    freeText("create"),
  ),
  fault(
    "bad-input/stores-nothing",
    "stores undefined, outside the suite's group, for a body that it refuses",
    () =>
      keyed(
        when(
          ({ rawBody }) => rawBody === "[]",
          storeThenRefuse(() => "undefined"),
        ),
      ),
    freeText("create", "update"),
  ),
  fault(
    "bad-input/stores-nothing",
    "stores the item of an array that it refuses",
    onValue(
      Array.isArray,
      storeThenRefuse((asked) => valueIn(asked)[0]),
    ),
  ),
  fault(
    "bad-input/stores-nothing",
    "stores a default for a body that it refuses",
    onValue(
      (value) => value === null,
      storeThenRefuse(() => "Untitled"),
    ),
    only("createWatchlistGroup", "createKeywordEntry"),
  ),
  fault(
    "bad-input/body",
    "lists a number that it was sent as a name",
    (target) =>
      keyed(async (asked, send) => {
        if (asked.operation === target && valueIn(asked) === -1) return send({ body: { name: "-1" } });
        const reply = await send();
        if (asked.operation.action === "list")
          assign(
            reply.body.find(({ name }: Json) => name === "-1"),
            { name: -1 },
          );
        return reply;
      }),
    { ...only("createWatchlistGroup", "updateWatchlistGroup"), isWide: true },
  ),
];
