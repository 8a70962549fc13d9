// A record's fields, as a tree from which a record can be built.
import {
  childPath,
  type Field,
  type JsonType,
  type Operation,
  type PathStep,
  type Role,
  splitPath,
  typesOf,
} from "@threat-intel/model";
import { usualRole } from "@threat-intel/profiling";

export interface FieldNode extends Field {
  path: string;
  /** Empty if the profile does not say. */
  types: JsonType[];
  /** The profile's, or else the parent's, or else what the name suggests. */
  role?: Role;
  /** It identifies a record or is a cursor, or it holds a field that does. */
  isKey: boolean;
  children: Map<PathStep, FieldNode>;
}

/** Empty `fields` come from learning a list that had no records, so they say nothing. */
export const profileListsFields = ({ profile }: Operation): boolean =>
  Object.keys(profile?.fields ?? {}).length > 0;

/** The paths of the fields that tell one record from another. */
function keyPaths({ dialect: { recordId, paging } }: Operation): string[] {
  return paging?.cursorField ? [...recordId, paging.cursorField] : recordId;
}

const emptyNode = (path: string): FieldNode => ({ path, types: [], isKey: false, children: new Map() });

/** The nodes from below `root` down to a path. Those that are missing are added. */
function nodesAlong(root: FieldNode, path: string): FieldNode[] {
  let parent = root;
  return splitPath(path).map((step) => {
    const child = parent.children.get(step) ?? emptyNode(childPath(parent.path, step));
    parent.children.set(step, child);
    parent = child;
    return child;
  });
}

function passMarksDown(parent: FieldNode, operation: Operation): void {
  for (const child of parent.children.values()) {
    child.role ??= parent.role;
    child.volatile ||= parent.volatile;
    if (child.children.size === 0) child.role ??= usualRole(child.path, operation);
    passMarksDown(child, operation);
  }
}

export function fieldTree(operation: Operation, fields: Record<string, Field>): FieldNode {
  const root = emptyNode("");
  const keys = keyPaths(operation);
  for (const [path, field] of Object.entries(fields)) {
    const nodes = nodesAlong(root, path);
    const node = nodes.at(-1);
    if (!node) continue;
    Object.assign(node, field, { types: typesOf(field) });
    if (keys.includes(path)) for (const each of nodes) each.isKey = true;
  }
  passMarksDown(root, operation);
  return root;
}
