"""Valid arguments for any function of the header, chosen by their types and names."""

import ctypes
import re
from ctypes import addressof, byref, c_size_t, c_void_p, create_string_buffer, memmove, sizeof

import abi

library = abi.load()
ROOM = 64 * 1024
TEXTS = {
    "start": b"cat",
    "target": b"dog",
    "word": b"cog",
    "phrase": b"A eco garden",
    "phrases": b"The elf was small",
    "calendar": b"repeat\n2026-11-30\tcat\tdog\t3\tPets\n",
    "riddles": b"The elf was small\teel\tlong fish",
    "text": b"2027-01-31",
    "list": b"cat\ncot\n",
    "path": b"words.txt",
}
NUMBERS = {"length": 3, "limit": 2, "date": 20270131, "today": 20270131, "list_size": 8}
# The calls that set their struct up, and so take one that holds anything.
SETS_UP = r"_(init\w*|english|words_open|trusted|load|resume)$"


def do(name, *arguments):
    status = getattr(library, f"lexicade_{name}")(*arguments)
    assert status == 0, f"{name}: {library.lexicade_status_name(status)}"


def set_up(kind, verb, *arguments):
    struct = abi.TYPES[f"lexicade_{kind}"]()
    do(f"{kind}_{verb}", byref(struct), *arguments)
    return struct


WORDS = set_up("words", "english")
TABLE, TABLE_SIZE, SCRATCH_SIZE = create_string_buffer(ROOM // 2), c_size_t(), c_size_t()
do("list_read_bytes", TEXTS["list"], 8, None, TABLE, len(TABLE), byref(TABLE_SIZE), None, None)
do("words_scratch_size", byref(WORDS), abi.CONSTANTS["LEXICADE_SCRATCH_FULL"], byref(SCRATCH_SIZE))
SCRATCH = create_string_buffer(SCRATCH_SIZE.value)
SOLVER = set_up("solver", "init", byref(WORDS), SCRATCH, len(SCRATCH))
# The built-in words' move index would not fit a parameter's room.
FEW_WORDS = set_up("words", "open", TABLE, TABLE_SIZE)
FEW_SOLVER = set_up("solver", "init", byref(FEW_WORDS), SCRATCH, len(SCRATCH))
INDEX, INDEX_SIZE = create_string_buffer(ROOM), c_size_t()
do("words_write_move_index", byref(FEW_WORDS), INDEX, ROOM, byref(INDEX_SIZE))
FOR_INDEX = {
    "words": bytes(FEW_WORDS),
    "solver": bytes(FEW_SOLVER),
    "index": INDEX.raw[: INDEX_SIZE.value],
}
STRINGS = [create_string_buffer(word) for word in [b"cat", b"cot"]]


def one_step_short(puzzles):
    """Takes every step but the one that gives a puzzle, so that a sound call is "ok"."""
    while True:
        before, puzzle = type(puzzles).from_buffer_copy(puzzles), abi.TYPES["lexicade_puzzle"]()
        status = library.lexicade_puzzles_step(byref(puzzles), byref(SOLVER), byref(puzzle))
        if status != abi.CONSTANTS["LEXICADE_PENDING"]:
            return before


def make_record(series):
    fingerprint = ctypes.c_uint64()
    do("words_fingerprint", byref(WORDS), byref(fingerprint))
    return set_up("record", "init", abi.CONSTANTS[f"LEXICADE_SERIES_{series}"], fingerprint)


def make_days():
    """A round of the calendar and a riddle, both under way, and a record of the calendar."""
    morph, riddle = set_up("morph", "init", None), set_up("riddle", "init")
    puzzle = abi.TYPES["lexicade_puzzle"]()
    do("calendar_puzzle", byref(SOLVER), TEXTS["calendar"], NUMBERS["date"], byref(puzzle))
    do("morph_begin_puzzle", byref(morph), byref(WORDS), byref(puzzle))
    do("morph_play", byref(morph), byref(WORDS), b"cot")
    do("morph_switch_end", byref(morph))
    do("morph_play", byref(morph), byref(WORDS), b"dot")
    do("morph_switch_end", byref(morph))
    do("morph_play", byref(morph), byref(WORDS), b"cog")
    do("morph_undo", byref(morph))
    do("riddle_begin", byref(riddle), TEXTS["riddles"], NUMBERS["date"])
    return [morph, riddle, make_record("CALENDAR")]


def make_daily(series):
    """With a day open and, on a ladder, a move to undo and one to redo."""
    daily, date = set_up("daily", "init", 1, abi.CONSTANTS[f"LEXICADE_SERIES_{series}"]), 20270131
    if series == "RIDDLES":
        do("daily_open_riddle", byref(daily), TEXTS["riddles"], date)
    elif series == "CALENDAR":
        do("daily_open", byref(daily), byref(SOLVER), TEXTS["calendar"], date)
        do("daily_play", byref(daily), byref(WORDS), b"cot", date)
        do("daily_play", byref(daily), byref(WORDS), b"cog", date)
        do("daily_undo", byref(daily))
    return daily


def make_structs(is_guessing):
    spec = abi.TYPES["lexicade_puzzle_spec"](length=3)
    made = [WORDS, SOLVER, spec, abi.TYPES["lexicade_list_options"]()]
    made += [set_up("morph_rules", "init"), set_up("hidden_rules", "init")]
    made += [set_up("survey", "init", 2, 0)]
    made += [one_step_short(set_up("puzzles", "init_single", byref(spec), 1))]
    made += [set_up("computer", "init", 1), set_up("console", "init", 1)]
    made += [*make_days(), make_daily("CALENDAR")]
    hidden = set_up("hidden", "init", None)
    hall, puzzle = set_up("hall", "init"), abi.TYPES["lexicade_puzzle"]()
    do("solver_puzzle", byref(SOLVER), byref(spec), 1, byref(puzzle))
    do("hall_add", byref(hall), b"Ada", 3)
    if is_guessing:
        do("hidden_hide", byref(hidden), b"The elf was small", b"eel")
        do("hidden_guess", byref(hidden), b"elf")
    return {type(struct).__name__: struct for struct in [*made, hidden, hall, puzzle]}


STRUCTS = {is_guessing: make_structs(is_guessing) for is_guessing in (False, True)}
RIDDLE_RECORD = make_record("RIDDLES")
# The calls that need a daily game of another series than the calendar, by how their names end.
DAILIES = dict.fromkeys(["riddle", "guess", "letter"], make_daily("RIDDLES"))
DAILIES["drawn"] = make_daily("DAILY")


class Call:
    """One call, whose every pointer leads to its own part of `memory`."""

    def __init__(self, function):
        self.function = function
        self.memory = (ctypes.c_uint64 * (ROOM // 8 * len(function.parameters)))()
        ctypes.memset(self.memory, 0xA5, sizeof(self.memory))
        self.structs = STRUCTS["_hide" not in function.name]
        self.arguments = {}
        for index, parameter in enumerate(function.parameters):
            self.arguments[parameter.name] = self.valid(parameter, index)

    def valid(self, parameter, index):
        if parameter.name == "capacity":
            return ROOM // sizeof(abi.ctype(self.function.parameters[index - 1].pointee))
        if not parameter.is_pointer:
            is_size = parameter.name in ("size", "count")
            return self.last_size if is_size else NUMBERS.get(parameter.name, 1)
        place, contents = addressof(self.memory) + index * ROOM, self.contents(parameter)
        memmove(place, contents, len(contents))
        self.last_size = {"const char *const *": len(STRINGS)}.get(parameter.type, len(contents))
        return place

    def contents(self, parameter):
        if self.function.name.endswith("move_index") and parameter.name in FOR_INDEX:
            return FOR_INDEX[parameter.name]
        if parameter.type == "const char *":
            is_score_file = parameter.name == "path" and "_scores_" in self.function.name
            return (b"scores.txt" if is_score_file else TEXTS.get(parameter.name, b"cat")) + b"\0"
        if parameter.type == "const char *const *":
            return bytes((c_void_p * len(STRINGS))(*map(addressof, STRINGS)))
        if parameter.type == "const void *":
            return self.bytes(parameter)
        if parameter.name == "scratch":
            return b"\0" * 64
        if parameter.name.endswith("record") and "riddle" in self.function.name + parameter.name:
            return bytes(RIDDLE_RECORD)
        if parameter.name == "daily" and (last := self.function.name.split("_")[-1]) in DAILIES:
            return bytes(DAILIES[last])
        if parameter.pointee in self.structs and not self.is_blank(parameter):
            return bytes(self.structs[parameter.pointee])
        return b""

    def bytes(self, parameter):
        if parameter.name != "bytes":
            return TEXTS.get(parameter.name) or TABLE.raw[: TABLE_SIZE.value]
        kind = self.function.parameters[0].pointee
        save, size = create_string_buffer(ROOM), c_size_t()
        do(f"{kind[len('lexicade_') :]}_save", byref(self.structs[kind]), save, ROOM, byref(size))
        return save.raw[: size.value]

    def is_blank(self, parameter):
        name = self.function.name
        return parameter.is_writable and (re.search(SETS_UP, name) or "_get_" in name)

    def write(self, name, contents):
        memmove(self.arguments[name], contents, len(contents))

    def read(self, name, size):
        return ctypes.string_at(self.arguments[name], size)

    def run(self, **changes):
        """Gives the name of the status, and the parameters whose memory has changed."""
        before = bytes(self.memory)
        status = getattr(library, self.function.name)(*(self.arguments | changes).values())
        after = bytes(self.memory)
        changed = {
            name
            for start, name in zip(range(0, len(after), ROOM), self.arguments, strict=True)
            if before[start : start + ROOM] != after[start : start + ROOM]
        }
        return library.lexicade_status_name(status).decode(), changed
