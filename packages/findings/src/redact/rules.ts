// Decides how each field is treated: by the user's word, then by its role, then by its name.
import {
  childPath,
  EACH_ITEM,
  type Field,
  listsCredentials,
  type Model,
  type Operation,
  type Role,
  splitPath,
} from "@threat-intel/model";
import {
  isContextName,
  isNamedLikeId,
  isPasswordName,
  isValueName,
  type SecretKind,
  secretKindOf,
  usualRole,
} from "@threat-intel/profiling";
import { type FieldTree, fieldTree, type Step } from "../field-tree.ts";
import {
  contractIdKeys,
  fieldKey,
  isCardNumberName,
  isCountName,
  isDigestName,
  isIdentifierName,
  isPasswordTallyName,
  isPhoneName,
  isProseName,
} from "./names.ts";

export type Treatment =
  | SecretKind
  /** The user exempted it. */
  | "kept"
  /** A field of a credential that the profile does not explain. Its text is a secret. */
  | "unexplained"
  | "cardNumber"
  | "phone"
  /** One of the contract's ids. Its digits are not a card. */
  | "id"
  /** An account, a host or the like. It is searched only for the record's passwords. */
  | "identifier"
  /** Free text, unless it is just a host. */
  | "url"
  | "freeText";

export interface Rule {
  /** The field's own name. An array's items have the array's. */
  name: string;
  treatment: Treatment;
  /** From the profile, or else from the name. */
  role?: Role | undefined;
  /** Set if the user named this field as a secret. */
  namedAs?: string | undefined;
  /** The user or the profile made it a secret, with all that is inside it. */
  isSealed?: boolean;
  isPassword?: boolean;
  /** It is an id, which may have any separator. */
  isId?: boolean;
  isProse?: boolean;
  /** The profile says that it is no part of a login, so a phrase in it is trusted. */
  isContext?: boolean;
  mayBeCount?: boolean;
  /** It is an item of a list in a credential, and nothing says what the list holds. */
  mayBeRow?: boolean;
  /** It is an object whose keys may be passwords, or are. */
  keys?: "maybePasswords" | "passwords" | undefined;
}

export type Rules = FieldTree<Rule>;

export interface NamedFields {
  redacted: Set<string>;
  kept: Set<string>;
}

export const isSecretRole = (role: Role | undefined): boolean => role === "password" || role === "secret";
const FREE_TEXT_ROLES = new Set<Role | undefined>([
  undefined,
  "none",
  "fileName",
  "device",
  "malware",
  "source",
  "state",
]);

const LOGIN_ROLES = new Set<Role>(["account", "url", "host"]);

export const isLeak = (operation: Operation | undefined): boolean =>
  operation === undefined || operation.category === "leak";

export const isCredential = (operation: Operation | undefined): boolean =>
  operation !== undefined && listsCredentials(operation);

/** A victim's profile lists credentials too. */
export const hasLogins = (operation: Operation | undefined): boolean =>
  operation === undefined || isCredential(operation) || operation.success.recordName === "VictimProfile";

/** The operation whose profile describes these records. Two operations list credentials, and one will do. */
function describedBy(model: Model, operation: Operation | undefined): Operation | undefined {
  if (!operation || operation.profile?.fields) return operation;
  const { recordName } = operation.success;
  return model.operations.find(
    (other) => recordName && other.success.recordName === recordName && other.profile?.fields,
  );
}

/** What the profile calls secrets anywhere. Leaked data that it does not describe may use the same names. */
function profileSecretKeys({ operations }: Model): Set<string> {
  const paths = operations
    .flatMap(({ dialect }) => Object.entries(dialect.fields))
    .filter(([, { role }]) => isSecretRole(role));
  const names = paths.map(([path]) => splitPath(path).findLast((step) => typeof step === "string") ?? "");
  return new Set(names.map(fieldKey));
}

const asSecret = (name: string): Treatment =>
  secretKindOf(name, true) === "cardSecret" ? "cardSecret" : "secret";

const isBesideSecret = (name: string): boolean => isContextName(name) || isNamedLikeId(childPath("", name));

function keysOf(name: string): Rule["keys"] {
  if (isPasswordTallyName(name)) return "passwords";
  return /(password|pwd)s$/i.test(name) ? "maybePasswords" : undefined;
}

/** With no operation, the record is taken to be leaked data. */
export function rulesFor(model: Model, operation: Operation | undefined, named: NamedFields): Rules {
  const described = describedBy(model, operation);
  const idKeys = contractIdKeys(model);
  const borrowedSecrets = !described && isLeak(operation) ? profileSecretKeys(model) : new Set();
  const fallback: Treatment = isCredential(described) ? "unexplained" : "freeText";
  const holdsCounts = operation?.success.recordName?.endsWith("Stats");

  function asPlain(name: string, role: Role | undefined): Treatment {
    if (isCardNumberName(name)) return "cardNumber";
    if (idKeys.has(fieldKey(name))) return "id";
    if (role === "url") return "url";
    if (!FREE_TEXT_ROLES.has(role) || isNamedLikeId(childPath("", name))) return "identifier";
    if (!role && fallback === "unexplained") return fallback;
    if (isPhoneName(name)) return "phone";
    return isIdentifierName(name) ? "identifier" : "freeText";
  }

  function byName(name: string, declared: Field | undefined): Treatment {
    const kind = secretKindOf(name, isLeak(operation));
    if (kind) return holdsCounts ? "secretText" : kind;
    if (isCredential(operation) && isDigestName(name)) return "secret";
    if (borrowedSecrets.has(fieldKey(name))) return "secret";
    const treatment = asPlain(name, usualRole(childPath("", name), operation));
    return declared?.identifies && treatment === fallback ? "identifier" : treatment;
  }

  function treatmentOf(step: Step, name: string, parent: Rule, declared: Field | undefined): Treatment {
    const key = fieldKey(name);
    if (named.redacted.has(key)) return asSecret(name);
    if (named.kept.has(key) || parent.treatment === "kept") return "kept";
    if (parent.namedAs || isSecretRole(declared?.role)) return asSecret(name);
    if (declared?.role) return asPlain(name, declared.role);
    if (step === EACH_ITEM || parent.treatment === "cardSecret") return parent.treatment;
    if (parent.treatment === "secret" && (parent.isSealed || !isBesideSecret(name))) return asSecret(name);
    if (parent.treatment === "secretText" && isValueName(name)) return "secretText";
    if (parent.treatment === "cardNumber" && isCardNumberName(`${parent.name} ${name}`)) return "cardNumber";
    return byName(name, declared);
  }

  const fields = (described ?? operation)?.dialect.fields ?? {};
  const root: Rule = { name: "", treatment: fallback };
  return fieldTree(fields, root, (step, parent, declared) => {
    const isItem = step === EACH_ITEM;
    const name = isItem ? parent.name : step;
    const path = childPath("", name);
    const treatment = treatmentOf(step, name, parent, declared);
    const role = declared?.role ?? (isItem ? parent.role : usualRole(path, operation));
    const namedAs = named.redacted.has(fieldKey(name)) ? fieldKey(name) : parent.namedAs;
    const isSealed = namedAs !== undefined || isSecretRole(declared?.role) || parent.isSealed === true;
    const isInPassword = parent.isPassword === true && (isItem || isValueName(name));
    return {
      name,
      treatment,
      role,
      namedAs,
      isSealed,
      isPassword: treatment === "secret" && (role === "password" || isPasswordName(name) || isInPassword),
      isId: isNamedLikeId(path) || declared?.identifies === true,
      isContext: declared?.role ? !LOGIN_ROLES.has(declared.role) : isItem && parent.isContext === true,
      isProse: isProseName(name),
      mayBeCount: !isItem && !isSealed && isCountName(name),
      mayBeRow: isItem && !role && treatment === "freeText" && hasLogins(operation),
      keys: isItem || treatment === "kept" ? undefined : keysOf(name),
    };
  });
}
