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
import { isNamedLikeId, type SecretKind, secretKindOf, usualRole } from "@threat-intel/profiling";
import { type FieldTree, fieldTree, type Step } from "../field-tree.ts";
import {
  contractIdKeys,
  fieldKey,
  isCardNumberName,
  isDigestName,
  isIdentifierName,
  isPhoneName,
  isValueName,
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
  /** An account, a host or the like. It is not searched for the record's secrets. */
  | "identifier"
  /** Free text, unless it is just a host. */
  | "url"
  | "freeText";

export interface Rule {
  /** The field's own name. An array's items have the array's. */
  name: string;
  treatment: Treatment;
  /** Set if the user named this field as a secret. */
  namedAs?: string;
}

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

export const isLeak = (operation: Operation | undefined): boolean =>
  operation === undefined || operation.category === "leak";

export const isCredential = (operation: Operation | undefined): boolean =>
  operation !== undefined && listsCredentials(operation);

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

/** With no operation, the record is taken to be leaked data. */
export function rulesFor(
  model: Model,
  operation: Operation | undefined,
  named: NamedFields,
): FieldTree<Rule> {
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
    if (parent.treatment === "secret") return asSecret(name);
    if (parent.treatment === "secretText" && isValueName(name)) return "secretText";
    if (parent.treatment === "cardNumber" && isCardNumberName(`${parent.name} ${name}`)) return "cardNumber";
    return byName(name, declared);
  }

  const fields = (described ?? operation)?.dialect.fields ?? {};
  const root: Rule = { name: "", treatment: fallback };
  return fieldTree(fields, root, (step, parent, declared) => {
    const name = step === EACH_ITEM ? parent.name : step;
    return {
      name,
      treatment: treatmentOf(step, name, parent, declared),
      namedAs: named.redacted.has(fieldKey(name)) ? fieldKey(name) : parent.namedAs,
    };
  });
}
