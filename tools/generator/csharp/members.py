"""A public member for each call that the sources written by hand don't use."""

import re
from dataclasses import dataclass

from ..header import Function, Header
from ..text import Unsupported, pascal, short
from .calls import NULL_IF, Call, Input, call_of, is_used_in
from .docs import public_summary, summary
from .names import braced, class_of, member_name, nullable_file
from .values import NULLABLE, member_value

# Another call does the work of each of these.
LEFT_OUT = {
    *("words_trusted", "morph_begin_puzzle", "morph_rules_init", "hidden_rules_init"),
    *("computer_init", "console_init", "console_open", "console_feed"),
}
# These classes lend their own `Table()` or `Solver()`. The others are passed their words.
WITH_WORDS = {"Words", "WordMorph", "Daily", "GameConsole"}
FOLLOWS_MOVES = re.compile(r"solver_\w+|words_neighbors")
# Offsets in characters, of which AnswerPlace makes indexes.
HIDDEN_STATE = {"answer_start", "answer_end"}


@dataclass
class Argument:
    """What is passed to a typed call, and any parameter and statement that it comes from."""

    passed: str
    parameter: str = ""
    set_up: str = ""


BY_NAME = {
    "pool": Argument("pool", "Pool pool = Pool.Playable"),
    "seed": Argument("seed ?? RandomSeed()", "ulong? seed = null"),
    "screen": Argument("ansi ? Screen.Ansi : Screen.Plain", "bool ansi = false"),
    "calendar": Argument("(calendar ?? Calendar.English).Text", "Calendar? calendar = null"),
    "riddles": Argument("(riddles ?? Riddles.English).Text", "Riddles? riddles = null"),
}


def left_to_generate(header: Header, by_hand: str) -> list[Function]:
    """A state is always shown whole, so a class may read its own."""
    return [
        it
        for it in header.functions
        if class_of(it.name)
        and short(it.name) not in LEFT_OUT
        and f"{it.name}(" not in by_hand
        and (is_state(header, it) or not is_used_in(by_hand, it))
    ]


def is_state(header: Header, function: Function) -> bool:
    return function.name.replace("_get_state", "_state") in header.structs


def held(function: Function, given: Input, is_first: bool) -> Argument:
    """The memory of an opaque struct."""
    kind, owner = short(given.parameter.pointee), class_of(function.name)
    has_moves = FOLLOWS_MOVES.fullmatch(short(function.name))
    if kind in ("words", "solver") and owner in WITH_WORDS and (has_moves or not is_first):
        holder = "Table" if kind == "words" else "Solver"
        moves = "resize, rearrange" if has_moves else ""
        return Argument(given.name, set_up=f"using var {given.name} = {holder}({moves});")
    if is_first:
        return Argument("Handle")
    if kind == "solver" or not class_of(kind):
        raise Unsupported(f"{function.name} needs a member in dotnet/src, for its `{given.name}`")
    passed = f"Given({given.name}, nameof({given.name})).Handle"
    return Argument(passed, f"{class_of(kind)} {given.name}")


def argument(function: Function, given: Input, is_first: bool) -> Argument:
    if given.type == "Block":
        return held(function, given, is_first)
    if given.type.startswith("lexicade_"):
        raise Unsupported(f"{function.name} needs a member in dotnet/src, for its `{given.name}`")
    if given.type == "DateTime?":
        return Argument(f"{given.name} ?? DateTime.Today", f"DateTime? {given.name} = null")
    if given.name == "length" and any(it.name == "date" for it in function.parameters):
        return Argument("length", "int length = LEXICADE_DEFAULT_LENGTH")
    return BY_NAME.get(given.name, Argument(given.name, f"{given.type} {given.name}"))


def parameters_of(function: Function, arguments: list[Argument]) -> str:
    """Those with a default go last, and of those a date first."""
    given = [it.parameter for it in arguments if it.parameter]
    given.sort(key=lambda it: ("=" in it, not it.startswith("DateTime")))
    if FOLLOWS_MOVES.fullmatch(short(function.name)):
        given += ["bool resize = false", "bool rearrange = false"]
    return ", ".join(given)


def is_property(function: Function, call: Call) -> bool:
    only_reads = not any(it.parameter.is_writable for it in call.inputs)
    return only_reads and call.result not in ("void", "byte[]") and "_share" not in function.name


def doc_of(header: Header, function: Function, call: Call) -> list[str]:
    doc = function.doc
    if NULL_IF.get(short(function.name)) == "LEXICADE_ERROR_NO_LADDER":
        doc = doc.replace(", or LEXICADE_ERROR_NO_LADDER", "") + " With no ladder, it is null."
    if call.result == "DayResult?":
        doc += " It is null until that is done."
    return public_summary(header, doc, short(function.name) in NULLABLE)


def member(header: Header, function: Function) -> list[str]:
    call = call_of(header, function)
    arguments = [argument(function, it, at == 0) for at, it in enumerate(call.inputs)]
    made = f"Calls.{pascal(function.name)}({', '.join(it.passed for it in arguments)})"
    parameters, set_up = parameters_of(function, arguments), [it.set_up for it in arguments]
    opening = f"public {call.result} {member_name(function.name)}"
    body = [*filter(None, set_up), f"{made};" if call.result == "void" else f"return {made};"]
    if parameters or not is_property(function, call):
        opening += f"({parameters})"
    elif any(set_up):
        body = braced("get", body)
    lines = braced(opening, body) if any(set_up) else [f"{opening} => {made};", ""]
    return doc_of(header, function, call) + lines + marked(function, parameters)


def marked(function: Function, parameters: str) -> list[str]:
    if parameters != BY_NAME["screen"].parameter:
        return []
    made = f"Marked.Split(Calls.{pascal(function.name)}(Handle, Screen.Marked))"
    doc = summary("The same in stretches, for a host that chooses its own colours.")
    return [*doc, f"public Marked[] {member_name(function.name)}Marked() => {made};", ""]


def state(header: Header, function: Function) -> list[str]:
    struct = function.name.replace("_get_state", "_state")
    lines = [f"{struct} State => Calls.{pascal(function.name)}(Handle);", ""]
    for it in header.structs[struct]:
        if not it.is_reserved and it.name not in HIDDEN_STATE:
            value = member_value(header, struct, it, f"State.{pascal(it.name)}")
            doc = header.member_doc(struct, it.name)
            lines += public_summary(header, doc, value.type.endswith("?"))
            lines += [f"public {value.type} {pascal(it.name)} => {value.code};", ""]
    return lines


def classes(header: Header, functions: list[Function]) -> str:
    bodies: dict[str | None, list[str]] = {}
    for function in functions:
        write = state if is_state(header, function) else member
        bodies.setdefault(class_of(function.name), []).extend(write(header, function))
    blocks = [braced(f"public sealed partial class {name}", it) for name, it in bodies.items()]
    return nullable_file([line for block in blocks for line in block])
