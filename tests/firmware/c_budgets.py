"""What a C program pays on a Cortex-M0. A row is what was measured, its value, and its budget."""

import re
import statistics
from typing import NamedTuple

from emulator import QEMU, TICKS_PER_INSTRUCTION, Terminal
from images import flash_size, output_of
from pocket import IMAGE, POCKET, ram_over_full_games

PENDING = 100
# Each feature is linked on top of those before it.
GAME_FEATURES = [
    ("Looking words up", "words_trusted words_is_playable", 8_000),
    (
        "Rounds: begin, play, undo, state",
        "morph_init morph_begin_puzzle morph_play morph_undo morph_get_state",
        5_500,
    ),
    ("Save and load", "morph_save morph_load", 3_100),
    ("Hints and puzzles", "solver_init morph_hint solver_puzzle", 15_200),
]
# Each of these is linked on top of all of those.
EXTRAS = [
    ("Extra: a round between the player's own words", "morph_begin", 620),
    (
        "Extra: the solution, the ladder and the legal moves",
        "morph_solution morph_ladder morph_legal_moves",
        2_650,
    ),
    (
        "Extra: a daily game of a calendar, with its save",
        "daily_init daily_open daily_play daily_undo daily_hint daily_get_state daily_get_morph"
        " daily_totals daily_save daily_load",
        24_000,
    ),
    ("Extra: a sentence for every status", "status_message", 3_300),
    ("Extra: verifying the table", "words_open", 3_500),
]
STACK_BUDGETS = {
    "words_trusted": 245,
    "words_open": 650,
    "solver_init": 255,
    "solver_puzzle": 1_850,
    "puzzles_step": 1_750,
    "morph_init": 920,
    "morph_begin": 1_650,
    "morph_begin_puzzle": 1_550,
    "morph_play": 920,
    "morph_undo": 230,
    "morph_hint": 1_650,
    "morph_solution": 1_950,
    "morph_get_state": 770,
    "morph_ladder": 600,
    "morph_legal_moves": 1_050,
    "morph_save": 1_150,
    "morph_load": 1_350,
    "daily_init": 1_150,
    "daily_open": 2_300,
    "daily_play": 950,
    "daily_hint": 1_700,
    "daily_get_morph": 1_950,
    "daily_totals": 760,
    "daily_save": 430,
    "daily_load": 2_000,
    "daily_merge": 2_000,
    "record_load": 400,
    "record_save": 400,
}


class Call(NamedTuple):
    scene: str
    name: str
    stack: int
    instructions: int


def code_size(functions):
    """The flash that the library takes for these calls, with Rust's own helper routines."""
    kept = [f"--require-defined=lexicade_{function}" for function in functions]
    elf = POCKET / "part.elf"
    output_of(
        "arm-none-eabi-ld", "--gc-sections", "--entry=0", *kept, POCKET / "liblexicade.a", "-o", elf
    )
    return flash_size(elf)


def feature_rows():
    linked, size = [], 0
    for what, functions, budget in GAME_FEATURES:
        linked += functions.split()
        before, size = size, code_size(linked)
        yield what, size - before, budget
    for what, functions, budget in EXTRAS:
        yield what, code_size(linked + functions.split()) - size, budget


def measured_calls(image):
    """Every call that an image of pocket/ makes. Each must end as its scene means it to."""
    with Terminal([QEMU, "microbit", POCKET / image, "-icount", "shift=6"]) as chip:
        output = ""
        while not output.endswith("\nend\r\n"):
            output += chip.read_until(re.compile(r"\n"))
    for scene, name, status, stack, ticks in map(str.split, output.splitlines()[:-1]):
        if (int(status) in (0, PENDING)) == (scene == "refused"):
            raise AssertionError(f"{name} gave {status} in the scene {scene}")
        yield Call(scene, name, int(stack), round(int(ticks) / TICKS_PER_INSTRUCTION))


def stack_rows(calls):
    for name, budget in STACK_BUDGETS.items():
        yield f"`lexicade_{name}`", max(call.stack for call in calls if call.name == name), budget


def game_rows():
    static, stack = ram_over_full_games(POCKET)
    calls = re.findall(r" T lexicade_(\w+)", output_of("arm-none-eabi-nm", POCKET / IMAGE))
    return [
        ("Flash, the whole program (bytes)", flash_size(POCKET / IMAGE), 62 * 1024),
        ("Flash, its table (bytes)", (POCKET / "table.lxt").stat().st_size, None),
        ("Flash, the library's code for its calls (bytes)", code_size(calls), 30_400),
        ("RAM, static plus peak stack (bytes)", static + stack, 8_000),
    ]


def work_rows(calls):
    def median(scene, name):
        return round(statistics.median(c.instructions for c in calls if c[:2] == (scene, name)))

    for length, puzzle, hint in [("four", 2_350_000, 950_000), ("five", 9_400_000, 1_800_000)]:
        what = f"A puzzle of {length} letters, median (instructions)"
        yield what, median(length, "solver_puzzle"), puzzle
        yield "Its first hint, median (instructions)", median(length, "morph_hint"), hint


def tables():
    """The rows of each table of the manual, by its heading."""
    calls = [*measured_calls("calls.elf"), *measured_calls("days.elf")]
    return {
        "the pocket game": [*game_rows(), *work_rows(calls)],
        "flash by feature (bytes)": list(feature_rows()),
        "stack by call (bytes)": list(stack_rows(calls)),
    }
