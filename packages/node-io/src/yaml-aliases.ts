// The parser looks each alias up by a search of the document, and refuses an anchor that is used 100 times.
import { type Document, isAlias, isCollection, isNode, isPair, isScalar } from "yaml";

/** How large a node is with its aliases written out. Infinite if they loop. */
export interface ExpandedSize {
  nodes: number;
  characters: number;
}

const ENDLESS = { nodes: Number.POSITIVE_INFINITY, characters: Number.POSITIVE_INFINITY };

/** Puts each anchored node in the place of its aliases, in one pass. Check the size before calling `toJS`. */
export function inlineAliases(document: Document): ExpandedSize {
  const anchors = new Map<string, { node: unknown; size: ExpandedSize }>();
  const total = { nodes: 0, characters: 0 };

  function add({ nodes, characters }: ExpandedSize): void {
    total.nodes += nodes;
    total.characters += characters;
  }

  function inline(node: unknown): unknown {
    if (isAlias(node)) {
      const anchored = anchors.get(node.source);
      if (anchored) add(anchored.size);
      return anchored?.node ?? node;
    }
    if (isPair(node)) return Object.assign(node, { key: inline(node.key), value: inline(node.value) });
    if (!isNode(node)) return node;
    const [before, anchored] = [{ ...total }, { node, size: ENDLESS }];
    if (node.anchor) anchors.set(node.anchor, anchored);
    add({ nodes: 1, characters: isScalar(node) ? String(node.value).length : 0 });
    if (isCollection(node)) node.items = node.items.map(inline) as typeof node.items;
    anchored.size = { nodes: total.nodes - before.nodes, characters: total.characters - before.characters };
    return node;
  }

  inline(document.contents);
  return Number.isNaN(total.nodes) ? ENDLESS : total;
}
