// Applies one section of a profile's `operations`.
import { typesOf } from "../fields.ts";
import { mapValues, ownValue } from "../json.ts";
import type { Dialect, Field, OperationOutline } from "../model.ts";
import type { FieldProfile, OperationProfile } from "../profile-format.ts";
import { applyPaging } from "./apply-paging.ts";
import { contradiction, type Place, ProfileError } from "./error.ts";

function checkRecordPath({ stated, dialect, isList }: OperationOutline, path: string, place: Place): void {
  if (stated.response === "layout" && path !== dialect.recordPath) {
    throw contradiction(place, dialect.recordPath ? `"${dialect.recordPath}"` : "a body with no wrapper");
  }
  if (stated.response === "object" && isList && path === "")
    throw contradiction(place, "that the body is an object");
}

function applyDates(
  { dateParameters }: OperationOutline,
  dates: NonNullable<OperationProfile["dates"]>,
  place: Place,
): Partial<Dialect> {
  if (dates === "ignored") return { ignoresDates: true };
  if (!dateParameters) throw new ProfileError(place, "is only for lists that take a date window. Remove it.");
  const isUsable = dates.from && dates.to && dates.from !== dates.to;
  if (!isUsable) throw new ProfileError(place, "needs two different names.");
  const names = [
    [dateParameters.from, dates.from],
    [dateParameters.to, dates.to],
  ];
  return { queryNames: Object.fromEntries(names.filter(([ours, theirs]) => ours !== theirs)) };
}

/** A profile may add a role or a mark to a stated field. Its type stays as stated. */
function overStatedField(stated: Field, field: FieldProfile, place: Place): Field {
  const statedTypes = typesOf(stated);
  const isAllowed = (type: string): boolean =>
    statedTypes.some((allowed) => allowed === type || (allowed === "number" && type === "integer"));
  if (statedTypes.length > 0 && !typesOf(field).every(isAllowed)) {
    throw contradiction([...place, "type"], statedTypes.join(" or "));
  }
  if (field.optional && !stated.optional) throw contradiction([...place, "optional"], "that it is required");
  return { ...stated, ...field, type: stated.type, optional: stated.optional };
}

/** The profile's fields take the place of those that the contract only assumes. */
function applyFields(dialect: Dialect, fields: Record<string, FieldProfile>, place: Place): Partial<Dialect> {
  const stated = Object.fromEntries(Object.entries(dialect.fields).filter(([, field]) => field.isStated));
  const given = mapValues(fields, (field, path) => {
    const statedField = ownValue(stated, path);
    return statedField ? overStatedField(statedField, field, [...place, path]) : field;
  });
  const identifying = Object.keys(fields).filter((path) => fields[path]?.identifies);
  return {
    fields: { ...stated, ...given },
    recordId: dialect.recordId.length > 0 ? dialect.recordId : identifying,
  };
}

export function applyOperation<Applied extends OperationOutline>(
  operation: Applied,
  profile: OperationProfile,
): Applied {
  const place = ["operations", operation.id];
  const { recordPath = operation.dialect.recordPath, paging, dates, fields } = profile;
  checkRecordPath(operation, recordPath, [...place, "recordPath"]);
  if (profile.parameters && operation.envelope !== "page") {
    throw new ProfileError([...place, "parameters"], "is only for paged lists. Remove it.");
  }
  const dialect: Dialect = {
    ...operation.dialect,
    recordPath,
    ...(paging && { paging: applyPaging(operation, paging, [...place, "paging"]) }),
    ...(dates && applyDates(operation, dates, [...place, "dates"])),
    ...(fields && applyFields(operation.dialect, fields, [...place, "fields"])),
  };
  return { ...operation, dialect, profile };
}
