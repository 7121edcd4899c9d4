"""A typed TypeScript function for each call. Its outputs are its result, and a refusal throws."""

from dataclasses import dataclass

from .header import Declaration, Function, Header
from .text import Unsupported, camel, generated_file, short, wrapped
from .typescript_types import LAYOUT_NAMES, constant_name, imports, layout_of

# These take or give addresses that outlive the call, which only web/src/abi/calls.ts may hold.
LEFT_OUT = {"words_open", "words_trusted", "words_table", "solver_init"}
HANDLES = {"lexicade_words": "Table", "lexicade_solver": "Solver"}
# A pointer that is followed by the number of its items.
SEQUENCES = {"const void *": "Uint8Array", "const char *const *": "string[]"}
VARYING = {"char": "callForText", "void": "callForBytes"}
CALL_NAMES = [
    *("call", "callFor", "callForBytes", "callForEach", "callForList", "callForNumber"),
    *(
        "callForText",
        "callStep",
        "constantText",
        "input",
        "type Solver",
        "type State",
        "type Table",
    ),
]


@dataclass
class Input:
    """A parameter in TypeScript, and what is passed on for it."""

    declaration: str
    passed: str


def is_output(header: Header, parameter: Declaration) -> bool:
    """An opaque struct is the caller's own, and is changed in place."""
    return parameter.is_writable and not header.is_opaque(parameter.pointee)


def pointer_input(header: Header, parameter: Declaration) -> Input:
    name, kind = camel(parameter.name), parameter.pointee
    if parameter.type in SEQUENCES:
        return Input(f"{name}: {SEQUENCES[parameter.type]}", f"{name}, {name}.length")
    if kind == "char":
        return Input(f"{name}: string", name)
    if header.is_opaque(kind):
        return Input(f"{name}: " + HANDLES.get(kind, f'State<"{short(kind)}">'), name)
    if kind not in header.structs:
        raise Unsupported(f"`{parameter.name}` points to no text, bytes or struct")
    layout = layout_of(header, kind, "Structs.")
    return Input(f"{name}: ValueOf<typeof {layout}>", f"input({layout}, {name})")


def number_input(header: Header, parameter: Declaration) -> Input:
    name, kind = camel(parameter.name), parameter.type
    if kind in header.enums:
        values = f"Constants.{constant_name(kind)}"
        return Input(f"{name}: keyof typeof {values}", f"{values}[{name}]")
    if kind == "lexicade_bool":
        return Input(f"{name}: boolean", f"Number({name})")
    is_wide = header.aliases.get(kind, kind).endswith("64_t")
    return Input(f"{name}: {'bigint' if is_wide else 'number'}", name)


def inputs(header: Header, parameters: list[Declaration]) -> list[Input]:
    found, rest = [], iter(parameters)
    for parameter in rest:
        found.append((pointer_input if parameter.is_pointer else number_input)(header, parameter))
        if parameter.type in SEQUENCES and next(rest, parameter).type != "size_t":
            raise Unsupported(f"`{parameter.name}` must be followed by its size")
    return found


def opening(header: Header, function: Function, outputs: list[Declaration]) -> str:
    """The start of a call of the one of CALL_NAMES that suits these outputs."""
    if function.result != "lexicade_status":
        return "constantText(" if function.result == "const char *" else "callForNumber("
    if [output.name for output in outputs[1:-1]] == ["capacity"]:
        if (item := outputs[0].pointee) in VARYING:
            return f"{VARYING[item]}("
        return f"callForList({layout_of(header, item, 'Structs.')}, "
    if not all(is_output(header, output) for output in outputs):
        raise Unsupported("end it with outputs of fixed size, or with one `out, capacity, count`")
    layouts = [layout_of(header, output.pointee, "Structs.") for output in outputs]
    if "LEXICADE_PENDING" in function.doc:
        return f"callStep([{', '.join(layouts)}], "
    if len(layouts) > 1:
        return f"callForEach([{', '.join(layouts)}], "
    return f"callFor({layouts[0]}, " if layouts else "call("


def typed_call(header: Header, function: Function) -> list[str]:
    parameters = function.parameters
    first_output = next((at for at, it in enumerate(parameters) if is_output(header, it)), None)
    given = parameters[:first_output]
    try:
        taken = inputs(header, given)
        start = opening(header, function, parameters[len(given) :])
    except Unsupported as problem:
        way_out = f"To keep it from TypeScript, add it to LEFT_OUT in {__file__}"
        raise Unsupported(f"{function.name}: {problem}. {way_out}") from None
    passed = ", ".join([f'"{short(function.name)}"', *(it.passed for it in taken)])
    return [
        *("", "/**", *wrapped(" * ", function.doc), " */"),
        f"export const {camel(function.name)} = ({', '.join(it.declaration for it in taken)}) =>",
        f"  {start}{passed});",
    ]


def calls(header: Header) -> str:
    header = header.without_optional_parts()
    functions = [it for it in header.functions if short(it.name) not in LEFT_OUT]
    lines = [line for function in functions for line in typed_call(header, function)]
    start = [
        "",
        imports(CALL_NAMES, "../abi/calls.js", lines),
        imports([*LAYOUT_NAMES, "type ValueOf"], "../abi/layouts.js", lines),
        'import * as Constants from "./constants.js";',
        'import * as Structs from "./structs.js";',
    ]
    return generated_file("//", [*start, *lines])
