import { dirname } from "node:path";
import ts from "typescript";

const printer = ts.createPrinter({ removeComments: true });

const isPrivate = (member) =>
  ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private ||
  (member.name && ts.isPrivateIdentifier(member.name));

/** A private constructor stays, since it forbids `new`. */
function withoutPrivateMembers(node) {
  if (!ts.isClassDeclaration(node)) return node;
  const members = node.members.filter((member) => ts.isConstructorDeclaration(member) || !isPrivate(member));
  return ts.factory.updateClassDeclaration(
    node,
    node.modifiers,
    node.name,
    node.typeParameters,
    node.heritageClauses,
    members,
  );
}

/**
 * The names that a declaration file exports, and the declarations that they reach. These are sorted and have no
 * comments, so that moving code between files or rewording it changes nothing.
 */
export function publicDeclarations(file: string) {
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const statements = new Set();

  function reach(symbol) {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of target.declarations ?? []) {
      const statement = ts.findAncestor(
        declaration,
        ({ parent }) => parent !== undefined && ts.isSourceFile(parent),
      );
      if (!statement?.parent.fileName.startsWith(dirname(file)) || statements.has(statement)) continue;
      statements.add(statement);
      visit(statement);
    }
  }
  function visit(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) reach(symbol);
    ts.forEachChild(node, visit);
  }

  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  exported.forEach(reach);
  const print = (node) =>
    printer.printNode(ts.EmitHint.Unspecified, withoutPrivateMembers(node), node.parent);
  return { names: exported.map(({ name }) => name).sort(), declarations: [...statements].map(print).sort() };
}
