// Everything inside a schema, by path.
import { childPath, EACH_ITEM, EACH_VALUE, type PathStep } from "@threat-intel/model";
import type { Shape, ShapeReader } from "./shape.ts";

export const MAX_DEPTH = 6;
export const MAX_MEMBERS = 300;

export interface Member {
  path: string;
  shape: Shape;
  isRequired: boolean;
  /** No array or map lies on the way to it, so its path names one value. */
  isSingle: boolean;
  depth: number;
  parent?: Member;
}

export interface Members {
  /** The shallowest first. */
  all: Member[];
  /** A limit left some out. */
  isCutShort: boolean;
}

function childrenOf({ properties, items, values }: Shape): [PathStep, unknown][] {
  // A path cannot hold an empty name.
  const children: [PathStep, unknown][] = [...properties]
    .filter(([name]) => name !== "")
    .slice(0, MAX_MEMBERS + 1);
  if (items) children.push([EACH_ITEM, items]);
  if (values && properties.size === 0) children.push([EACH_VALUE, values]);
  return children;
}

/** Two shapes from one schema share their children. */
function repeatsAncestor({ shape, parent }: Member): boolean {
  const firstChild = (of: Shape): unknown => of.properties.values().next().value ?? of.items ?? of.values;
  for (let ancestor = parent; ancestor; ancestor = ancestor.parent) {
    const isSameSize = ancestor.shape.properties.size === shape.properties.size;
    if (isSameSize && firstChild(ancestor.shape) === firstChild(shape)) return true;
  }
  return false;
}

/** `isOpened` says whether to look inside a member. A schema that holds itself is opened once. */
export function membersOf(root: Shape, read: ShapeReader, isOpened = (_: Member): boolean => true): Members {
  const queue: Member[] = [{ path: "", shape: root, isRequired: true, isSingle: true, depth: 0 }];
  let isCutShort = false;
  for (const parent of queue) {
    if (repeatsAncestor(parent) || (parent.depth > 0 && !isOpened(parent))) continue;
    for (const [step, schema] of childrenOf(parent.shape)) {
      const isOverLimit = parent.depth === MAX_DEPTH || queue.length > MAX_MEMBERS;
      isCutShort ||= isOverLimit;
      if (isOverLimit) break;
      queue.push({
        path: childPath(parent.path, step),
        shape: read(schema),
        isRequired: typeof step !== "string" || parent.shape.required.has(step),
        isSingle: parent.isSingle && typeof step === "string",
        depth: parent.depth + 1,
        parent,
      });
    }
  }
  return { all: queue.slice(1), isCutShort };
}

/** Whether it, or what holds it, is only for responses or only for requests. */
export const isMarked = (member: Member | undefined, mark: "readOnly" | "writeOnly"): boolean =>
  member !== undefined && (member.shape.keywords[mark] === true || isMarked(member.parent, mark));

export const isArray = ({ types }: Shape): boolean => types.includes("array");

/** Those that are reached through objects alone. */
export const singleMembersOf = (root: Shape, read: ShapeReader): Member[] =>
  membersOf(root, read, ({ shape }) => shape.properties.size > 0 && !isArray(shape)).all.filter(
    ({ isSingle }) => isSingle,
  );

export const isScalar = ({ types }: Shape): boolean => !types.includes("object") && !types.includes("array");

/** Whether it can be of one of these types. A shape with no type can be anything. */
export const mayBe = ({ types }: Shape, ...wanted: string[]): boolean =>
  types.length === 0 || types.some((type) => wanted.includes(type));
