// Each library's public declarations are checked in, so that no change to them goes unseen in a review.
// After a change that is meant: npm test -- api-report --update
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { LIBRARIES } from './project';

const printer = ts.createPrinter({ removeComments: true });

function report({ name, folder, exports }) {
  const entries = Object.entries(exports).flatMap(([entry, files]) =>
    files.import ? [[name + entry.slice(1), join(folder, files.import.types)]] : [],
  );
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { noLib: true, types: [], module: ts.ModuleKind.NodeNext },
  );
  const checker = program.getTypeChecker();

  const describe = (exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    return symbol.declarations.map((node) => {
      const file = node.getSourceFile();
      if (!file.fileName.startsWith(`${folder}/`)) return `// From core: ${exported.name}`;
      const text = printer
        .printNode(ts.EmitHint.Unspecified, node, file)
        .replace(/^ +private (?!constructor).*\n/gm, '');
      return ts.isVariableDeclaration(node) ? `declare const ${text};` : text;
    });
  };
  const sections = entries.map(([entry, file]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    const declarations = symbols.toSorted((a, b) => (a.name < b.name ? -1 : 1)).flatMap(describe);
    return `// ---- ${entry}\n\n${declarations.join('\n')}\n`;
  });
  return sections.join('\n');
}

test.each(LIBRARIES)('$name has the API in its report', async (library) => {
  await expect(report(library)).toMatchFileSnapshot(join(library.folder, 'api-report.txt'));
});
