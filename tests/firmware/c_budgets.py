"""What a C program pays on a Cortex-M0."""

import re
import statistics
from typing import NamedTuple

import badge
import pocket
from emulator import QEMU, TICKS_PER_INSTRUCTION, Terminal
from figures import Figure, Table
from images import BUILD, ROOT, flash_size, largest_symbols, output_of
from pocket import BY_CMAKE, IMAGE, POCKET, STREAK
from stack import CallGraph

PENDING = 100
KIB = 1024
MILLION = 1_000_000
# Each feature is linked on top of those before it.
GAME_FEATURES = [
    ("Looking words up", "words_trusted words_is_playable", 7_000),
    (
        "Rounds: begin, play, undo, state",
        "morph_init morph_begin_puzzle morph_play morph_undo morph_get_state",
        7_500,
    ),
    ("Save and load", "morph_save morph_load", 4_000),
    ("Hints and puzzles", "solver_init morph_hint solver_puzzle", 14_000),
]
# Each of these is linked on top of all of those.
EXTRAS = [
    ("Also: moves that add, drop and rearrange", "words_set_moves", 6_000),
    (
        "Also: the solution, the ladder and the legal moves",
        "morph_solution morph_ladder morph_legal_moves",
        4_000,
    ),
    (
        "Also: a daily game of a calendar, with its save",
        "daily_init daily_open daily_play daily_undo daily_hint daily_get_state daily_get_morph"
        " daily_totals daily_save daily_load",
        19_500,
    ),
    ("Also: a sentence for every status", "status_message", 4_000),
    ("Also: verifying the table", "words_open", 4_000),
]
# An export is in the first group that matches its name.
STACK_GROUPS = [
    ("Word Morph and the daily game", "morph_|daily_", [2 * KIB, 2_560, 3_200]),
    ("Drawing a puzzle", "puzzles_|solver_(puzzle|daily)$", [2 * KIB, 2_200, 3_000]),
    ("Hidden Word and riddles", "hidden_|computer_|riddle_", [2 * KIB, 2_200, 2_200]),
    ("Other searches", "solver_|survey_|calendar_puzzle", [3_100, 3_300, 4_100]),
    ("`console_load`", "console_load", [8_500, 8_700, 8_700]),
    ("The other `console` calls", "console_", [3_900, 4_100, 4_900]),
    ("`record`", "record_", [750, 750, 750]),
    ("`words_hide`", "words_hide", [10_000, 10_400, 10_400]),
    ("All others", "", [2 * KIB, 2_200, 2_300]),
]
STACK_COLUMNS = ["as in the examples", "in the kit", "in the kit, with other moves"]


class Call(NamedTuple):
    scene: str
    name: str
    stack: int
    instructions: int


def link(archive, exports):
    elf = archive.with_name("part.elf")
    kept = [f"--require-defined=lexicade_{name}" for name in exports]
    output_of("arm-none-eabi-ld", "--gc-sections", "--entry=0", *kept, archive, "-o", elf)
    return elf


def feature_rows():
    """The flash that the library takes for some calls, with Rust's own helper routines."""
    linked, size, archive = [], 0, POCKET / "liblexicade.a"
    for what, exports, budget in GAME_FEATURES:
        linked += exports.split()
        before, size = size, flash_size(link(archive, linked))
        yield what, Figure(size - before, budget)
    for what, exports, budget in EXTRAS:
        yield what, Figure(flash_size(link(archive, linked + exports.split())) - size, budget)


def measured_calls(image):
    """Every call that an image of pocket/ makes. Each must end as its scene means it to."""
    with Terminal([QEMU, "microbit", image, "-icount", "shift=6"]) as chip:
        output = ""
        while not output.endswith("\nend\r\n"):
            output += chip.read_until(re.compile(r"\n"), timeout=600)
    for scene, name, status, stack, ticks in map(str.split, output.splitlines()[:-1]):
        if (int(status) in (0, PENDING)) == (scene == "refused"):
            raise AssertionError(f"{name} gave {status} in the scene {scene}")
        yield Call(scene, name, int(stack), round(int(ticks) / TICKS_PER_INSTRUCTION))


def call_graph(archive, ir):
    exports = re.findall(r" T lexicade_(\w+)", output_of("arm-none-eabi-nm", archive))
    return CallGraph(link(archive, exports), ir)


def call_graphs():
    """Of the examples' build, and of the kit's, which has every feature."""
    kit = ROOT / "target/no-panic/sound"
    return (
        call_graph(POCKET / "liblexicade.a", BUILD / "compact.ll"),
        call_graph(kit / "thumbv6m-none-eabi/embedded/liblexicade_ffi.a", kit / "library.ll"),
    )


def stack_bounds(lean, kit):
    """By export, a bound for each of STACK_COLUMNS. The built-in words' calls are only in the kit."""
    return {
        name.removeprefix("lexicade_"): [
            lean.bound(name) if name in lean.exports else 0,
            kit.bound(name),
            kit.bound(name, has_moves=True),
        ]
        for name in kit.exports
    }


def stack_rows(classic_calls, calls_with_moves):
    lean, kit = call_graphs()
    for has_moves, calls in [(False, classic_calls), (True, calls_with_moves)]:
        for call in calls:
            if call.stack > (bound := lean.bound(f"lexicade_{call.name}", has_moves)):
                raise AssertionError(f"{call} went past its bound of {bound}")
    left = stack_bounds(lean, kit)
    for what, pattern, budgets in STACK_GROUPS:
        group = [left.pop(name) for name in list(left) if re.match(pattern, name)]
        yield what, *map(Figure, map(max, zip(*group, strict=True)), budgets)


def program_rows():
    by_cmake = "The same by CMake, with no option but the target"
    programs = [
        ("The pocket game", POCKET, pocket.ram_over_full_games(POCKET), 62 * KIB, 7_680),
        (by_cmake, BY_CMAKE, pocket.ram_over_full_games(BY_CMAKE), 68 * KIB, 7_680),
        (
            "A drawn daily and a streak, on 4 letters",
            STREAK,
            pocket.ram_over_days(),
            50 * KIB,
            5_632,
        ),
        ("The badge", badge.IMAGE.parent, badge.ram_over_two_days(), 90 * KIB, 8 * KIB),
    ]
    for what, folder, ram, flash_budget, ram_budget in programs:
        data = sum(
            size for size, name in largest_symbols(folder / IMAGE) if name in ("table", "days")
        )
        flash = Figure(flash_size(folder / IMAGE), flash_budget)
        yield what, flash, Figure(data), Figure(sum(ram), ram_budget)


def spread(what, samples, usual=None, worst=None):
    return what, Figure(round(statistics.median(samples)), usual), Figure(max(samples), worst)


def work_rows(calls):
    def of(scene, name):
        return [call.instructions for call in calls if call[:2] == (scene, name)]

    for length, puzzle, hint in [("four", 1_700_000, 1_080_000), ("five", 24_000_000, 1_550_000)]:
        yield spread(f"A puzzle of {length} letters", of(length, "solver_puzzle"), puzzle)
        yield spread("Its first hint", of(length, "morph_hint"), hint)


def badge_rows():
    most = {call.name: call.instructions for call in measured_calls(BUILD / "badge/calendar.elf")}
    steps = {"open": "Opening a day", "dial": "Turning the dial", "play": "A move"}
    steps |= {"hint": "A hint", "stray_hint": "A hint after three stray moves"}
    # The aim is 48 million, which a hint misses where it has to search the rare words.
    budgets = dict.fromkeys(steps, 48 * MILLION) | {"stray_hint": 105 * MILLION}
    return [(what, Figure(most[step], budgets[step])) for step, what in steps.items()]


def tables():
    calls = [*measured_calls(POCKET / "calls.elf"), *measured_calls(POCKET / "days.elf")]
    stacks = stack_rows(calls, measured_calls(POCKET / "moves.elf"))
    return [
        Table(["program", "flash", "of that, words and days", "RAM"], list(program_rows())),
        Table(["feature", "flash"], list(feature_rows())),
        Table(["calls", *STACK_COLUMNS], list(stacks)),
        Table(["the pocket game", "median", "worst"], list(work_rows(calls))),
        Table(["the badge, with its save", "worst"], badge_rows()),
    ]
