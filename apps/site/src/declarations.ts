// TypeDoc's model as Markdown: for each name a heading, a signature whose types are links, and its doc comment.
import {
  type CommentDisplayPart,
  type DeclarationReflection,
  makeRecursiveVisitor,
  Reflection,
  ReflectionKind,
  type SignatureReflection,
  type SomeType,
} from 'typedoc';

/** What a generic type's parameters stand for. */
type Arguments = ReadonlyMap<string, SomeType>;

const TAG_LABELS: Record<string, string> = { '@throws': '**Throws** ', '@returns': '**Returns** ' };

/** From the entry down to this name. */
function pathOf(reflection: Reflection): Reflection[] {
  if (reflection.isProject()) return [];
  return [...pathOf(reflection.parent!), ...(reflection.isSignature() ? [] : [reflection])];
}

export function pageOf(reflection: Reflection): string {
  return pathOf(reflection)[0]!.name.replace('@gridgames', 'reference').replace(/\//g, '-');
}

function addressOf(reflection: Reflection): string {
  const original = reflection.isDeclaration() && reflection.inheritedFrom?.reflection;
  if (original) return addressOf(original);
  const anchor = pathOf(reflection)
    .slice(1, 3)
    .map(({ name }) => name);
  return `./${pageOf(reflection)}.html${anchor.length > 0 ? '#' : ''}${anchor.join('-')}`;
}

export const linkTo = (reflection: Reflection) => `[\`${reflection.name}\`](${addressOf(reflection)})`;

function partsText(parts: readonly CommentDisplayPart[]): string {
  return parts
    .map((part) => {
      if (part.kind === 'code') return part.text;
      if (part.kind !== 'inline-tag') return part.text.replace(/</g, '&lt;');
      const { text, target } = part;
      return target instanceof Reflection ? `[\`${text}\`](${addressOf(target)})` : `\`${text}\``;
    })
    .join('');
}

export function commentText(reflection: Reflection): string {
  const { summary = [], blockTags = [] } = reflection.comment ?? {};
  const parameters = reflection.isSignature() ? (reflection.parameters ?? []) : [];
  return [
    partsText(summary),
    ...parameters.map((each) => each.comment && `\`${each.name}\`: ${commentText(each)}`),
    ...blockTags.map(({ tag, content }) => `${TAG_LABELS[tag] ?? ''}${partsText(content)}`),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The first sentence of a name's doc comment. */
export function summaryOf(reflection: Reflection): string {
  const { comment, signatures } = reflection as DeclarationReflection;
  const text = partsText((comment ?? signatures?.[0]?.comment)?.summary ?? []);
  return text.replace(/\s+/g, ' ').replace(/\. .*/, '.').replace(/\|/g, '\\|');
}

const escapeHtml = (text: string) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');

function typeHtml(type: SomeType | undefined, given?: Arguments): string {
  const targets = new Map<string, Reflection>();
  type?.visit(
    makeRecursiveVisitor({
      reference({ name, reflection }) {
        if (reflection?.parent?.kindOf(ReflectionKind.Module)) targets.set(name, reflection);
      },
    }),
  );
  // TypeScript fills in the defaults of Iterable's other arguments.
  const text = type?.toString().replaceAll(', any, any>', '>') ?? 'unknown';
  return escapeHtml(text).replace(/\w+/g, (word) => {
    if (given?.has(word)) return typeHtml(given.get(word));
    return targets.has(word) ? `<a href="${addressOf(targets.get(word)!)}">${word}</a>` : word;
  });
}

function genericsHtml({ typeParameters }: DeclarationReflection | SignatureReflection): string {
  return typeParameters?.length ? `&lt;${typeParameters.map(({ name }) => name).join(', ')}&gt;` : '';
}

const block = (html: string) => `<pre class="signature" v-pre>${html}</pre>`;

function signatureText(signature: SignatureReflection, label: string, given?: Arguments): string {
  const parameters = (signature.parameters ?? []).map(({ name, flags, defaultValue, type }) => {
    const isOptional = flags.isOptional || defaultValue !== undefined;
    const shown = name === '__namedParameters' ? 'options' : name;
    return `${flags.isRest ? '...' : ''}${shown}${isOptional ? '?' : ''}: ${typeHtml(type, given)}`;
  });
  const html = `<b>${label}</b>${signature.parent.flags.isOptional ? '?' : ''}${genericsHtml(signature)}(${parameters.join(', ')}): ${typeHtml(signature.type, given)}`;
  return `${block(html)}\n\n${commentText(signature) || commentText(signature.parent)}`;
}

/** Fields are one list. Each method has a heading, so that a search can lead to it. */
function membersText(owner: string, members: DeclarationReflection[], isStatic: boolean, given?: Arguments) {
  const fields = members
    .filter(({ signatures }) => !signatures)
    .map((field) => {
      const type = typeHtml(field.getSignature?.type ?? field.type, given);
      const html = `<b>${field.name}</b>${field.flags.isOptional ? '?' : ''}: ${type}`;
      const comment = (commentText(field) || commentText(field.getSignature ?? field)).replace(/\n/g, '\n  ');
      return `- <span class="field" id="${owner}-${field.name}">${html}</span>\n  ${comment}`;
    });
  const methods = members.flatMap(({ name, signatures, flags }) => {
    if (!signatures) return [];
    const label =
      name === 'constructor' ? `new ${owner}` : isStatic || flags.isStatic ? `${owner}.${name}` : name;
    const heading = `#### ${name}() {#${owner}-${name}}`;
    return [heading, ...signatures.map((signature) => signatureText(signature, label, given))];
  });
  return [fields.join('\n'), ...methods].join('\n\n');
}

function bodyText(declaration: DeclarationReflection, withInherited: boolean): string {
  const { name, kind, type, signatures, children = [], extendedTypes } = declaration;
  if (kind === ReflectionKind.Function)
    return signatures!.map((each) => signatureText(each, name)).join('\n\n');
  const head = `<b>${name}</b>${genericsHtml(declaration)}`;
  const comment = commentText(declaration);

  if (kind === ReflectionKind.Variable) {
    const text = `${block(`const ${head}: ${typeHtml(type)}`)}\n\n${comment}`;
    if (type?.type !== 'reference' || type.name !== 'GridGame') return text;
    // A game's `create` and loaders are shown in place, with its own types.
    const statics = type.reflection as DeclarationReflection;
    const given = new Map(
      statics.typeParameters!.map((each, index) => [each.name, type.typeArguments![index]!]),
    );
    const methods = statics.children!.filter((member) => member.signatures);
    return `${text}\n\n${membersText(name, methods, true, given)}`;
  }

  const keyword = { [ReflectionKind.Class]: 'class', [ReflectionKind.Interface]: 'interface' }[
    kind as number
  ];
  const bases = extendedTypes ? ` extends ${extendedTypes.map((base) => typeHtml(base)).join(', ')}` : '';
  const html = keyword ? `${keyword} ${head}${bases}` : `type ${head}${type ? ` = ${typeHtml(type)}` : ''}`;
  const members = children.filter(({ flags }) => withInherited || !flags.isInherited);
  return [block(html), comment, membersText(name, members, false)].join('\n\n');
}

/** One name's section. A game's name is both a constant and an interface, and has both under one heading. */
export function declarationText(declarations: DeclarationReflection[], { withInherited = false }): string {
  const [{ name, kind }] = declarations as [DeclarationReflection];
  const constantFirst = declarations.toSorted((a, b) => a.kind - b.kind);
  const heading = `### ${name.replace(/_/g, '\\_')}${kind === ReflectionKind.Function ? '()' : ''} {#${name}}`;
  return [heading, ...constantFirst.map((each) => bodyText(each, withInherited))].join('\n\n');
}
