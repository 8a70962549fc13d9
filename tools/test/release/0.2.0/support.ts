import { readJson, readLines, samplePath } from "../support.ts";

export const sample = (name: string) => samplePath(`0.2.0/${name}`);
export const sampleJson = (name: string) => readJson(sample(name));
export const readNdjson = (path: string) => readLines(path).map((line) => JSON.parse(line));

/** Each place in a JSON value with its type, as `.checks[].id: string`. A null says nothing of its type. */
function placesIn(value, path = ""): string[] {
  if (value === null) return [path];
  if (Array.isArray(value))
    return [path, `${path}: array`, ...value.flatMap((item) => placesIn(item, `${path}[]`))];
  const fields = typeof value === "object" ? Object.entries(value) : [];
  return [
    path,
    `${path}: ${typeof value}`,
    ...fields.flatMap(([key, item]) => placesIn(item, `${path}.${key}`)),
  ];
}

/** The names and types that the released value has, and today's lacks. */
export function lostFields(released, today) {
  const kept = new Set(placesIn(today));
  return [...new Set(placesIn(released))].filter((place) => !kept.has(place));
}
