"""Every constant, enum, struct and function of the header, for P/Invoke in C# 7."""

from html import escape

from .header import Declaration, Function, Header
from .text import Unsupported, camel, generated_file, indented, pascal, wrapped

NUMBERS = {
    "char": "byte",
    "void": "byte",
    "uint8_t": "byte",
    "uint16_t": "ushort",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "size_t": "UIntPtr",
}
# Lexicade.cs shows these to its users. The others stay inside Native, clear of an engine's names.
PUBLIC_ENUMS = ["lexicade_round_status", "lexicade_turn_status"]
# The library goes on pointing into these after the call, so the collector may not move them.
KEPT = {"table", "scratch"}


def summary(doc: str) -> list[str]:
    return wrapped("/// ", f"<summary>{escape(doc, quote=False)}</summary>")


def braced(opening: str, body: list[str]) -> list[str]:
    return [opening, "{", *indented("\n".join(body).rstrip().split("\n"), 4), "}", ""]


def type_of(header: Header, kind: str) -> str:
    if kind.endswith("*"):
        return "IntPtr"
    if kind in header.enums:
        return pascal(kind)
    if kind in header.structs:
        return kind
    if (number := header.aliases.get(kind, kind)) in NUMBERS:
        return NUMBERS[number]
    raise Unsupported(f"add `{kind}` to NUMBERS in {__file__}")


def enum(header: Header, name: str) -> list[str]:
    base = " : byte" if header.aliases[name] == "uint8_t" else ""
    values = [f"{pascal(key)} = {value}," for key, value in header.enums[name].items()]
    return summary(header.docs[name]) + braced(f"public enum {pascal(name)}{base}", values)


def field(header: Header, member: Declaration) -> list[str]:
    kind, name = type_of(header, member.type), pascal(member.name)
    if not member.count:
        return [f"public {kind} {name};"]
    # As single fields, `reserved` begins as zeros and no array of structs is nested in a struct.
    if member.is_reserved or member.type in header.structs:
        return wrapped("", f"public {kind} {', '.join(f'{name}{n}' for n in range(member.count))};")
    in_place = f"[MarshalAs(UnmanagedType.ByValArray, SizeConst = {member.count})]"
    return [in_place, f"public {kind}[] {name};"]


def struct(header: Header, name: str) -> list[str]:
    fields = [line for member in header.structs[name] for line in field(header, member)]
    start = [*summary(header.docs[name]), "[StructLayout(LayoutKind.Sequential)]"]
    return start + braced(f"public struct {name}", fields)


def parameter_type(header: Header, function: Function, index: int) -> str:
    parameter, after = function.parameters[index], function.parameters[index + 1 :]
    if not parameter.is_pointer:
        return type_of(header, parameter.type)
    if (
        header.is_opaque(parameter.pointee)
        or parameter.pointee == "void"
        and parameter.name in KEPT
    ):
        return "Block"
    item = type_of(header, parameter.pointee)
    if parameter.is_writable:
        return f"[Out] {item}[]" if after and after[0].name == "capacity" else f"out {item}"
    # C# has no null for a `ref`, so a struct that may be left out goes as an array of one.
    if parameter.pointee in header.structs and not function.may_be_null(parameter.name):
        return f"[In] ref {item}"
    return f"{item}[]"


def extern(header: Header, function: Function) -> list[str]:
    # The @ lets a parameter be called `out` or `event`.
    parameters = ", ".join(
        f"{parameter_type(header, function, index)} @{camel(parameter.name)}"
        for index, parameter in enumerate(function.parameters)
    )
    return [
        *summary(function.doc),
        "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]",
        f"public static extern {type_of(header, function.result)} {function.name}({parameters});",
        "",
    ]


def native(header: Header) -> str:
    body = [*(f"public const int {name} = {it};" for name, it in header.constants.items()), ""]
    public: list[str] = []
    for name in header.enums:
        (public if name in PUBLIC_ENUMS else body).extend(enum(header, name))
    body += [line for name in header.plain_structs() for line in struct(header, name)]
    body += [line for function in header.functions for line in extern(header, function)]
    namespace = braced("namespace Lexicade", public + braced("static partial class Native", body))
    usings = ["using System;", "using System.Runtime.InteropServices;", ""]
    return generated_file("//", usings + namespace)
