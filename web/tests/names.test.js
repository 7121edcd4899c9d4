// The public names. Run this file with --add to put new ones in names.txt, which never loses a line.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as lexicade from "lexicade";
import ts from "typescript";

const RECORD = new URL("names.txt", import.meta.url);
const ENTRY = fileURLToPath(new URL("../dist/index.d.ts", import.meta.url));
const program = ts.createProgram([ENTRY], { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.NodeNext, types: [] });
const checker = program.getTypeChecker();

const isOurs = ({ declarations = [] }) => declarations.some((node) => !program.isSourceFileDefaultLibrary(node.getSourceFile()));
const isPublic = ({ name }) => /^[a-z]/i.test(name);
const alternativesOf = (type) => (type.isUnion() ? type.types : [type]);
const keysOf = (type) => alternativesOf(type).flatMap((one) => (one.isClass() ? [] : one.getProperties())).filter(isOurs).filter(isPublic);

/** The keys of the options that a function takes, as in `Words#pick({ seed })`. */
function* optionsOf(name, signatures) {
  for (const parameter of signatures.flatMap(({ parameters }) => parameters)) {
    for (const key of keysOf(checker.getTypeOfSymbol(parameter))) yield `${name}({ ${key.name} })`;
  }
}

function* membersOf(prefix, type) {
  for (const member of type.getProperties().filter(isOurs).filter(isPublic)) {
    yield prefix + member.name;
    yield* optionsOf(prefix + member.name, checker.getTypeOfSymbol(member).getCallSignatures());
  }
}

function* namesOfValue(name, symbol) {
  const type = checker.getTypeOfSymbol(symbol);
  yield name;
  yield* optionsOf(name, [...type.getCallSignatures(), ...type.getConstructSignatures()]);
  yield* membersOf(`${name}.`, type);
  if (symbol.flags & ts.SymbolFlags.Class) yield* membersOf(`${name}#`, checker.getDeclaredTypeOfSymbol(symbol));
}

function* namesOfType(name, symbol) {
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  yield `type ${name}`;
  for (const key of keysOf(type)) yield `key ${name}.${key.name}`;
  for (const one of alternativesOf(type)) if (one.isStringLiteral()) yield `value ${name} "${one.value}"`;
}

function* declaredNames() {
  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)))) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    yield* (symbol.flags & ts.SymbolFlags.Value ? namesOfValue : namesOfType)(exported.name, symbol);
  }
}

/** What a program without types can reach. */
async function* namesAtRunTime() {
  const { Calendar, Computer, Console, Morph, Words } = lexicade;
  const words = await Words.english({ length: 3, clues: false });
  const own = (object, usual) => Object.getOwnPropertyNames(object ?? {}).filter((name) => !Object.hasOwn(usual, name));
  for (const it of [words, new Calendar(""), new Morph(words), new Computer(words), new Console(words)]) {
    yield* own(it, {}).map((member) => `${it.constructor.name}#${member}`);
  }
  for (const [name, value] of Object.entries(lexicade)) {
    yield name;
    if (typeof value !== "function") continue;
    yield* own(value, class {}).map((member) => `${name}.${member}`);
    yield* own(value.prototype, class {}.prototype).map((member) => `${name}#${member}`);
  }
}

const offered = new Set(declaredNames());
const recorded = () => readFileSync(RECORD, "utf8").trim().split("\n");
if (process.argv.includes("--add")) writeFileSync(RECORD, `${[...new Set([...recorded(), ...offered])].sort().join("\n")}\n`);

test("names are only ever added", () => {
  const promised = recorded();
  assert.deepEqual(promised.filter((name) => !offered.has(name)), [], "programs may depend on these");
  assert.deepEqual([...offered].filter((name) => !promised.includes(name)), [], "run tests/names.test.js --add to promise these too");
});

test("the module has the classes, functions and members that its types declare, and no others", async () => {
  // It is the standard property of an error, which the types narrow.
  const present = new Set(["LexicadeError#cause"]);
  for await (const name of namesAtRunTime()) present.add(name);
  const declared = [...offered].filter((name) => !name.includes(" "));
  assert.deepEqual([...present].sort(), declared.sort());
});
