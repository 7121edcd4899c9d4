"""The fuzzer's table of C calls, each with the methods of its `Host` that choose the arguments."""

from .header import Declaration, Function, Header
from .text import generated_file

# Searches of the built-in words would take up all of the fuzzer's time.
LEFT_OUT = {"lexicade_words_english"}
BY_NAME = {"path", "calendar", "riddles", "fingerprint", "structs"}
BY_TYPE = {
    "const char *": "text",
    "const char *const *": "texts",
    "const void *": "bytes",
    "const lexicade_list_options *": "options",
    "lexicade_message *": "why",
    "lexicade_date": "date",
}
# Some calls take two of these.
IN_PAIRS = {"lexicade_record", "lexicade_console"}


def chooser(header: Header, function: Function, index: int) -> str:
    parameters = [*function.parameters, Declaration("void", "")]
    before, parameter, after = parameters[index - 1], parameters[index], parameters[index + 1]
    if header.is_opaque(parameter.pointee):
        if parameter.pointee not in IN_PAIRS:
            return "object"
        return "optional" if function.may_be_null(parameter.name) else "either"
    if parameter.is_writable and parameter.name == "scratch":
        return "scratch"
    if parameter.is_writable and parameter.type not in BY_TYPE:
        return "buffer" if after.name == "capacity" else "out"
    if parameter.name in BY_NAME:
        return parameter.name
    if parameter.type in BY_TYPE:
        return BY_TYPE[parameter.type]
    if parameter.is_pointer:
        return "record"
    is_size = before.is_pointer and not header.is_opaque(before.pointee)
    return "size" if parameter.type == "size_t" and is_size else "number"


def line(header: Header, function: Function) -> str:
    choosers = [chooser(header, function, index) for index in range(len(function.parameters))]
    return f"    {function.name}({', '.join(choosers)});"


def table(header: Header) -> str:
    called = [it for it in header.functions if it.result == "lexicade_status"]
    lines = [line(header, it) for it in called if it.name not in LEFT_OUT]
    return generated_file("//", ["calls! {", *lines, "}"])
