"""Every constant, struct and function of the header, for P/Invoke."""

from ..header import Declaration, Function, Header
from ..text import Unsupported, camel, pascal, wrapped
from .docs import summary
from .names import INNER_ENUMS, braced, source_file, type_name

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
# The library goes on pointing into these after the call, so the collector may not move them.
KEPT = {"table", "scratch", "index"}


def type_of(header: Header, kind: str) -> str:
    if kind.endswith("*"):
        return "IntPtr"
    if kind in header.enums:
        return type_name(kind)
    if kind in header.structs:
        return kind
    if (number := header.aliases.get(kind, kind)) in NUMBERS:
        return NUMBERS[number]
    raise Unsupported(f"add `{kind}` to NUMBERS in {__file__}")


def enum(header: Header, name: str) -> list[str]:
    values = [f"{pascal(key)} = {value}," for key, value in header.enums[name].items()]
    return summary(header.docs[name]) + braced(f"public enum {type_name(name)}", values)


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


def imports(header: Header) -> str:
    body = [*(f"public const int {name} = {it};" for name, it in header.constants.items()), ""]
    body += [line for name in header.enums if name in INNER_ENUMS for line in enum(header, name)]
    body += [line for name in header.plain_structs() for line in struct(header, name)]
    body += [line for function in header.functions for line in extern(header, function)]
    namespaces = ["System", "System.Runtime.InteropServices"]
    return source_file(namespaces, braced("static partial class Native", body))
