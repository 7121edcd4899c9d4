"""Misuses every argument of every export in each way that its type allows.

A call must give the right status, and write nothing. Run it in an empty folder.
"""

import ctypes
import mmap
import re
from collections import Counter
from pathlib import Path

import abi
from fixture import ROOM, SCRATCH, Call, do, library

ENUMS = {
    f"lexicade_{name}"
    for name in ["pool", "scratch", "screen", "difficulty", "vocabulary", "hints", "series"]
}
# These texts may be of any length.
UNLIMITED = {"path", "phrases", "calendar", "riddles", "days"}
tried = Counter()


def refuses(kind, call, *statuses, **changes):
    status, changed = call.run(**changes)
    context = f"{call.function.name}, {kind}, {changes}"
    assert status in statuses, f"{context}: {status}"
    assert not changed, f"{context}: wrote to {changed}"
    tried[kind] += 1


def accepts(call, **changes):
    status, _ = call.run(**changes)
    assert status == "ok", f"{call.function.name}, {changes}: {status}"


def misuse_pointer(function, parameter):
    name, call = parameter.name, Call(function)
    if function.may_be_null(name):
        accepts(Call(function), **{name: None})
    else:
        refuses("NULL", call, "null_pointer", **{name: None})
    if ctypes.alignment(abi.ctype(parameter.pointee)) > 1:
        refuses("misaligned", call, "misaligned", **{name: call.arguments[name] + 1})
    if not parameter.is_writable:
        return
    others = [other.name for other in function.parameters if other.is_pointer]
    places = [call.arguments[other] for other in others if other != name]
    if "solver" in others and name != "solver" and not function.name.endswith("solver_init"):
        places.append(ctypes.addressof(SCRATCH))
    for place in places:
        refuses("aliased", call, "overlap", "uninitialized", **{name: place})


def misuse_struct(function, parameter):
    struct, call = abi.TYPES[parameter.pointee], Call(function)
    if hasattr(struct, "opaque") and not call.is_blank(parameter):
        call.write(parameter.name, bytes(struct()))
        refuses("zeroed", call, "uninitialized")
        for other in call.structs.values():
            if not isinstance(other, struct):
                call.write(parameter.name, bytes(other))
                refuses("wrong type", call, "uninitialized")
    elif hasattr(struct, "reserved") and not parameter.is_writable:
        struct.from_address(call.arguments[parameter.name]).reserved[-1] = 1
        refuses("reserved", call, "out_of_range")
        misuse_enum_members(function, parameter)


def misuse_enum_members(function, parameter):
    for member in abi.STRUCTS[parameter.pointee]:
        if member.type in ENUMS:
            call = Call(function)
            struct = abi.TYPES[parameter.pointee].from_address(call.arguments[parameter.name])
            setattr(struct, member.name, 4)
            refuses("unknown enum", call, "out_of_range")


def unending_text():
    """As many letters as a call may read, followed by memory that can't be read."""
    pages = mmap.mmap(-1, 2 * mmap.PAGESIZE)
    pages.write(b"a" * mmap.PAGESIZE)
    end = ctypes.addressof(ctypes.c_char.from_buffer(pages)) + mmap.PAGESIZE
    assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(end), mmap.PAGESIZE, 0) == 0
    return pages, end - abi.CONSTANTS["LEXICADE_MAX_INPUT"] - 1


PAGES, UNENDING = unending_text()


def misuse_text(function, name):
    if name in UNLIMITED:
        return
    call = Call(function)
    call.write(name, b"c\xfft\0")
    # A verdict or the next screen tells of these refusals.
    if function.name.endswith(("_check", "_feed", "_feed_with_days")):
        accepts(call)
        accepts(call, **{name: UNENDING})
        return
    refuses("not UTF-8", call, "invalid_utf8")
    if re.search("_(contains|is_playable|tier|notes|words_clue)$", function.name):
        accepts(call, **{name: UNENDING})
    elif not function.name.endswith("_nfc"):
        refuses("unending", call, "too_long", "bad_date", **{name: UNENDING})


def misuse_capacity(function, out, size):
    def size_in(call):
        return ctypes.c_size_t.from_address(call.arguments[size.name]).value

    accepts(full := Call(function))
    needed = written = size_in(full)
    assert needed > 0, function.name
    if function.name.endswith("_move_index"):
        # It asks for room to work in, which is more than it fills.
        (asking := Call(function)).run(capacity=0)
        needed = size_in(asking)
        assert needed > written
    for changes in [{"capacity": needed - 1}, {"capacity": 0, out.name: None}]:
        short = Call(function)
        assert short.run(**changes) == ("buffer_too_small", {size.name}), function.name
        assert size_in(short) == needed, function.name
        tried["short buffer"] += 1
    accepts(exact := Call(function), capacity=needed)
    assert size_in(exact) == written, function.name
    used = needed * ctypes.sizeof(abi.ctype(out.pointee))
    assert exact.read(out.name, ROOM) == full.read(out.name, used).ljust(ROOM, b"\xa5")
    refuses("endless buffer", Call(function), "out_of_range", capacity=2**64 - 1)


def misuse(function):
    accepts(Call(function))
    for index, parameter in enumerate(function.parameters):
        if parameter.is_pointer:
            misuse_pointer(function, parameter)
        if parameter.is_pointer and parameter.pointee in abi.STRUCTS:
            misuse_struct(function, parameter)
        if parameter.type == "const char *":
            misuse_text(function, parameter.name)
        if parameter.name == "capacity":
            misuse_capacity(function, *function.parameters[index - 1 : index + 2 : 2])
        if parameter.type in ENUMS or parameter.name == "flags":
            for value in [4, 2**32 - 1]:
                refuses("unknown enum", Call(function), "out_of_range", **{parameter.name: value})
        if parameter.type == "lexicade_date":
            refuses("bad date", Call(function), "bad_date", **{parameter.name: 20270230})


def misuse_queries():
    statuses = {
        value for name, value in abi.CONSTANTS.items() if re.search("_ERROR_|PENDING", name)
    }
    for status in {-(2**31), -1, *range(1, 200), 2**31 - 1} - statuses:
        assert library.lexicade_status_name(status) == b"unknown"
        assert library.lexicade_status_message(status) == b"Unknown status"
    for name in [None, b"", b"morph", b"\xff", UNENDING]:
        assert library.lexicade_type_size(name) == library.lexicade_type_alignment(name) == 0


Path("words.txt").write_text("cat\ncot\n")
do("scores_append", b"scores.txt", b"Ada", 3, None)
for export in abi.FUNCTIONS:
    if export.result == "lexicade_status":
        misuse(export)
misuse_queries()
print(", ".join(f"{count} {kind}" for kind, count in tried.most_common()))
