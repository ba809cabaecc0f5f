import { fileURLToPath } from 'node:url'
import { getJSDocTags, type Node } from 'typescript/ast'
import { API, type Checker, ModifierFlags, SymbolFlags, type Type, type Symbol as TypeSymbol } from 'typescript/sync'

const inRepository = (path: string) => fileURLToPath(new URL(`../../../../../${path}`, import.meta.url))

/** Reads types as a user's editor does, so that whatever can be reached from an export counts. */
class Lister {
  readonly lines: string[] = []
  private readonly checker: Checker
  /** These have lines of their own, so they are not listed again wherever they are used. */
  private readonly exported = new Set<Type>()

  constructor(checker: Checker) {
    this.checker = checker
  }

  /** A class, or a union with functions under its name, has two types. */
  exportsOf(file: string): [name: string, types: Type[]][] {
    const { checker } = this
    return checker.getExportsOfModule(checker.getSymbolOfSourceFile(inRepository(file)) as TypeSymbol).map((alias) => {
      const symbol = alias.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias
      const types = [
        ...(symbol.flags & SymbolFlags.Type ? [checker.getDeclaredTypeOfSymbol(symbol)] : []),
        ...(symbol.flags & SymbolFlags.Value ? [checker.getTypeOfSymbol(symbol)] : []),
      ]
      for (const type of types) this.exported.add(type)
      return [alias.name, types]
    })
  }

  /** `f().x` is a field of an argument, `f -> x` one of the result, and `'x'` a value. */
  listInside(path: string, type: Type): void {
    if (type.isUnionType() || type.isIntersectionType()) {
      for (const part of type.getTypes()) {
        if (part.isStringLiteralType()) this.lines.push(`${path} '${part.value}'`)
        else this.follow(path, part)
      }
    } else if (this.isOurs(type)) {
      for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
        if (this.isInternal(signature.declaration?.resolve())) continue
        for (const parameter of signature.getParameters()) this.follow(`${path}()`, this.typeOf(parameter))
        this.follow(`${path} ->`, signature.getReturnType())
      }
      for (const member of type.getProperties().filter((member) => this.isPublic(member))) {
        const inner = `${path}${path.endsWith('->') ? ' ' : '.'}${member.name}`
        this.lines.push(inner)
        this.follow(inner, this.typeOf(member))
      }
    } else if (type.isTypeReference()) {
      for (const item of this.checker.getTypeArguments(type)) this.follow(path, item)
    }
  }

  private follow(path: string, given: Type): void {
    const type = given.isTypeParameter() ? given : given.getNonNullableType()
    if (!this.exported.has(type)) this.listInside(path, type)
  }

  private typeOf(symbol: TypeSymbol): Type {
    return this.checker.getTypeOfSymbol(symbol)
  }

  /** False for a number, an array, a promise and the like. */
  private isOurs(type: Type): boolean {
    if (!type.isObjectType() || this.checker.isArrayLikeType(type)) return false
    const symbol = type.getSymbol()
    return !symbol || !(symbol.flags & SymbolFlags.Interface) || !this.isBuiltIn(symbol)
  }

  private isBuiltIn({ declarations }: TypeSymbol): boolean {
    return declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$|@types\/node/.test(path))
  }

  private isPublic(member: TypeSymbol): boolean {
    if (member.flags & SymbolFlags.Prototype || this.isBuiltIn(member)) return false
    const node = member.valueDeclaration?.resolve()
    return !(node?.modifierFlags & ModifierFlags.NonPublicAccessibilityModifier) && !this.isInternal(node)
  }

  private isInternal(node: Node | undefined): boolean {
    return node !== undefined && getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal')
  }
}

/** Takes files by the heading that their lines get. */
export function listTypes(files: Record<string, string>): string[] {
  const api = new API()
  try {
    const [{ checker }] = api.createSnapshot({ openProjects: [inRepository('tsconfig.json')] }).getProjects()
    const lister = new Lister(checker)
    const modules = Object.entries(files).map(([heading, file]) => ({ heading, exports: lister.exportsOf(file) }))
    for (const { heading, exports } of modules) {
      for (const [name, types] of exports) {
        lister.lines.push(`${heading} ${name}`)
        for (const type of types) lister.listInside(`${heading} ${name}`, type)
      }
    }
    return lister.lines
  } finally {
    api.close()
  }
}
