"""An internal, typed method for each call in use. Outputs are its result, and a refusal throws."""

from dataclasses import dataclass, field

from ..header import Declaration, Function, Header
from ..text import Unsupported, camel, pascal, short
from .names import braced, nullable_file, type_name
from .values import NULLABLE, Value, array_of, value_of

SEARCHES = ["par", "ladder", "best_ladder", "familiar_ladder", "dot", "difficulty"]
# The statuses that are an answer, null, and no refusal.
NULL_IF = {
    **{f"solver_{it}": "LEXICADE_ERROR_NO_LADDER" for it in SEARCHES},
    "morph_solution": "LEXICADE_ERROR_NO_LADDER",
    "puzzles_next": "LEXICADE_ERROR_NO_PUZZLE",
    "words_write_move_index": "LEXICADE_ERROR_TOO_DENSE",
}
# To these, text with half of a surrogate pair is one more word that is not listed.
LOOK_UPS = {f"words_{it}" for it in ["contains", "is_playable", "tier", "notes", "clue"]}
NUMBERS = {
    "lexicade_bool": ("bool", "Flag({0})"),
    "lexicade_date": ("DateTime?", "DateNumber({0})"),
    "lexicade_status": ("int", "{0}"),
    "uint32_t": ("int", "Whole({0}, nameof({0}))"),
    "size_t": ("int", "(UIntPtr)Whole({0}, nameof({0}))"),
    "int32_t": ("int", "{0}"),
    "uint64_t": ("ulong", "{0}"),
}
SEQUENCES = {"const void *", "const char *const *"}


@dataclass
class Input:
    parameter: Declaration
    type: str
    passed: str
    set_up: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return camel(self.parameter.name)


@dataclass
class Call:
    inputs: list[Input]
    result: str
    body: list[str]


def is_used_in(source: str, function: Function) -> bool:
    return f"Calls.{pascal(function.name)}(" in source


def input_of(header: Header, function: Function, parameter: Declaration) -> Input:
    name, kind = camel(parameter.name), parameter.pointee
    if parameter.type == "const void *":
        return Input(parameter, "byte[]", f"{name}, (UIntPtr)Given({name}, nameof({name})).Length")
    if parameter.type in SEQUENCES:
        held = [f"using var {name}Texts = new TextList({name});"]
        passed = f"{name}Texts.Pointers, {name}Texts.Count"
        return Input(parameter, "IEnumerable<string>", passed, held)
    if parameter.type == "const char *":
        return Input(parameter, "string", f"Encode(Given({name}, nameof({name})))")
    if header.is_opaque(kind):
        return Input(parameter, "Block", name)
    if kind in header.structs:
        is_array = function.may_be_null(parameter.name)
        return Input(parameter, kind, f"new[] {{ {name} }}" if is_array else f"ref {name}")
    if parameter.type in header.enums:
        return Input(parameter, type_name(kind), name)
    if parameter.type not in NUMBERS:
        raise Unsupported(f"add `{parameter.type}` to NUMBERS in {__file__}")
    return Input(parameter, NUMBERS[kind][0], NUMBERS[kind][1].format(name))


def split(header: Header, function: Function) -> tuple[list[Input], list[Declaration]]:
    inputs, rest = [], list(function.parameters)
    while rest and not (rest[0].is_writable and not header.is_opaque(rest[0].pointee)):
        inputs.append(input_of(header, function, rest[0]))
        del rest[: 2 if rest[0].type in SEQUENCES else 1]
    return inputs, rest


def varying(header: Header, start: str, item: str) -> tuple[str, Value]:
    """The call and the result of a function that ends in `out, capacity, count`."""
    raw = {"char": "byte", "void": "byte"}.get(item, header.aliases.get(item, item))
    raw = type_name(item) if item in header.enums else raw.replace("32_t", "")
    filler = f"({raw}[] room, UIntPtr capacity, out UIntPtr needed) =>"
    made = f"Fill({filler}\n    {start}room, capacity, out needed), out {raw}[] items)"
    return made, array_of(header, item, "items")


def fixed(header: Header, start: str, outputs: list[Declaration]) -> tuple[str, Value]:
    names = [f"raw{pascal(it.name)}" for it in outputs]
    made = (start + ", ".join(f"out var {it}" for it in names)).removesuffix(", ") + ")"
    if len(outputs) == 1 and outputs[0].pointee.endswith("_state"):
        return made, Value(outputs[0].pointee, names[0])
    values = [value_of(header, it.pointee, name) for it, name in zip(outputs, names, strict=True)]
    if len(values) <= 1:
        return made, values[0] if values else Value("void", "")
    parts = [f"{it.type} {pascal(out.name)}" for it, out in zip(values, outputs, strict=True)]
    return made, Value(f"({', '.join(parts)})", f"({', '.join(it.code for it in values)})")


def checked(function: Function, made: str, value: Value) -> tuple[str, list[str]]:
    """The type of the result, and the statements that give it."""
    name = short(function.name)
    value = value.or_null() if name in NULLABLE else value
    unless = "LEXICADE_PENDING" if "LEXICADE_PENDING" in function.doc else NULL_IF.get(name)
    if unless or name in LOOK_UPS:
        test = f"Succeeded(status, unless: {unless or 'LEXICADE_ERROR_INVALID_UTF8'})"
        answer = f"return {test} ? {value.code} : {'null' if unless else 'default'};"
        return value.type + "?" * bool(unless), [f"int status = {made};", answer]
    return value.type, [f"Check({made});", f"return {value.code};" if value.code else ""]


def call_of(header: Header, function: Function) -> Call:
    inputs, outputs = split(header, function)
    start = f"{function.name}({''.join(f'{it.passed}, ' for it in inputs)}"
    if function.result == "const char *":
        return Call(inputs, "string", [f"return Decode({start.removesuffix(', ')}));"])
    if [it.name for it in outputs[1:-1]] == ["capacity"]:
        made, value = varying(header, start, outputs[0].pointee)
    elif function.result == "lexicade_status" and all(it.is_writable for it in outputs):
        made, value = fixed(header, start, outputs)
    else:
        way_out = "Use its import in dotnet/src, or add it to LEFT_OUT in members.py"
        raise Unsupported(f"{function.name} has a shape that C# lacks. {way_out}")
    result, body = checked(function, made, value)
    return Call(inputs, result, [line for it in inputs for line in it.set_up] + body)


def typed_calls(header: Header, functions: list[Function]) -> str:
    methods = []
    for function in functions:
        call = call_of(header, function)
        parameters = ", ".join(f"{it.type} {it.name}" for it in call.inputs)
        opening = f"public static {call.result} {pascal(function.name)}({parameters})"
        methods += braced(opening, call.body)
    return nullable_file(braced("static class Calls", methods))
