"""The package as its users meet it: the manual, the example, and mistakes."""

import doctest
import re

import pytest
from conftest import PACKAGE, ROOT

EXAMPLE = {"daily.py": (ROOT / "examples/micropython/daily.py").read_bytes()}
DISPLAY = """
import daily, framebuf, time

class Display(framebuf.FrameBuffer):
    def __init__(self):
        self.pixels = bytearray(128 * 64 // 8)
        super().__init__(self.pixels, 128, 64, framebuf.MONO_VLSB)

    def show(self):
        pass

def has_heading(display, text):
    wanted = Display()
    wanted.text(text, 0, 0)
    return display.pixels[:128] == wanted.pixels[:128]

display = Display()
"""


@pytest.mark.parametrize("page", ["README.md", "docs/micropython.md"])
def test_the_manuals_examples_run(board, page):
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    examples = doctest.DocTestParser().get_examples("".join(blocks))
    assert examples
    for example in examples:
        code = f"print(repr(({example.source})))" if example.want else example.source
        assert board.run(code) == example.want


def test_the_example_keeps_its_round_and_its_streak(board_with):
    board = board_with(EXAMPLE)
    # WIND is dialled to WINE, which is played and undone, and to a word that is refused.
    buttons = ["right"] * 3 + ["up", "enter", "back", "back", "down", "enter"]
    board.run(
        f"{DISPLAY}try: daily.play(display, iter({buttons}).__next__)\nexcept StopIteration: 0"
    )
    assert board.run("print(daily.load().morph.moves, daily.load().morph.ladder)") == "1 ['wind']\n"
    for number, today in enumerate([(2026, 11, 30), (2026, 12, 1)], 1):
        board.reset()
        board.run(f"{DISPLAY}time.today = {today}\ndaily.play(display, lambda: 'enter')")
        assert board.run(f"print(has_heading(display, '#{number} streak {number}'))") == "True\n"
    board.run("time.today = 2021, 1, 1\ndaily.play(display, None)")
    assert board.run("print(has_heading(display, 'Set the clock'))") == "True\n"


def test_a_streak_crosses_the_calendars_quarters(board):
    printed = board.run("""
import lexicade
game = lexicade.Daily()
for day in ("2026-12-29", "2026-12-31", "2027-01-01", "2027-01-02"):
    game.open(day)
    while game.play(game.hint(day), day) != "won":
        pass
print(game.totals(day).streak, game.totals(day).played)
""")
    assert printed == "3 4\n"


MISTAKES = {
    "game.play('xat')": "UnknownWordError xat is not a valid word",
    "game.play('dot')": "NotOneLetterError You must change only one letter per move",
    "game.play('cot\\0')": "BadCharacterError",
    "game.play(7)": "TypeError expected a str, not int",
    "game.tiles(-1)": "OutOfRangeError",
    "game.tiles('1')": "TypeError",
    "game.clue()": "NoClueError",
    "game.keep_record(game)": "TypeError expected a lexicade.Record, not Morph",
    "game.begin_puzzle(('cat', 'dog', 3))": "TypeError",
    "game.draw_marked()": "AttributeError",
    "lexicade.Morph('cat')": "TypeError",
    "lexicade.Morph(words=7)": "TypeError expected a lexicade.Words, not int",
    "lexicade.Morph(hint_price=1)": "TypeError unexpected keyword argument 'hint_price'",
    "lexicade.Morph(hints='best')": "OutOfRangeError 'best' is not one of ['shortest', 'familiar']",
    "lexicade.Morph.from_bytes(game.to_bytes()[:-1])": "BadSaveError",
    "lexicade.Morph.from_bytes('text')": "TypeError",
    "lexicade.Daily.from_bytes(b'')": "BadSaveError",
    "lexicade.Daily(text='2027-01-01\\tcat')": "BadCalendarError line 1",
    "lexicade.Words.from_bytes(words.to_bytes()[:-9])": "BadTableError",
    "lexicade.Words.from_file('none.lxt')": "OSError",
    "lexicade.Console": "AttributeError lexicade on MicroPython has no Console",
    "lexicade.NoSuchError": "AttributeError",
    "words[len(words)]": "IndexError",
    "words.puzzle(seed=1 << 64)": "OutOfRangeError",
    "words.calendar('2027-02-30')": "BadDateError",
    "words.calendar('2051-01-01')": "NoSuchDayError",
    "list(words.puzzles(1, count=1))": "NoPuzzleError The word list has only 0 of the 1",
}


def test_mistakes_are_refused_and_change_nothing(board):
    board.run("import lexicade\ngame = lexicade.Morph('cat', 'dog')")
    board.run("before, words = game.copy(), game.words")
    for code, expected in MISTAKES.items():
        printed = board.run(f"try: {code}\nexcept Exception as it: print(type(it).__name__, it)")
        assert printed.startswith(expected), code
    assert board.run("print(game == before, game == lexicade.Morph())") == "True False\n"


def test_it_has_the_errors_of_cpython(board):
    source = (ROOT / "python/lexicade/_causes.py").read_text("utf-8")
    causes = dict(re.findall(r'class (\w+)\(Error\):.*?cause = "(\w+)"', source, re.S))
    assert causes
    printed = board.run(f"""
import lexicade
for name in {list(causes)}:
    kind = getattr(lexicade, name)
    assert issubclass(kind, lexicade.Error) and issubclass(kind, ValueError)
    assert kind is getattr(lexicade, name)
    print(kind.cause)
""")
    assert printed.split() == list(causes.values())


def test_what_the_transcripts_leave_out(board):
    board.run("""
import lexicade
from lexicade import Morph, Puzzle, Words
words = Words()
assert words[0] == "aah" and words[-1] == words[len(words) - 1] and next(iter(words)) == "aah"
assert len(words) == sum(words.count(length) for length in (3, 4, 5)) and 7 not in words
assert words.puzzle(seed=7) == Puzzle("feed", "sore", 5) == words.puzzle(par=range(4, 7), seed=7)
assert words.pick(5) in words and words.alphabet == "abcdefghijklmnopqrstuvwxyz"
assert words.calendar() == words.calendar("2026-11-30") and words.calendar("2050-12-31").number
assert words.calendar("2027-03-08", text="2027-03-08\\tcold\\twarm").par == 4
assert words.check(["cat", 7, "dog"]).step == 1 and not words.check([])
assert lexicade.upper("straße") == "STRAßE" and words.spell(" Cat") == "cat"
assert Morph(hint_cost=3).rules.hint_cost == 3 and Morph().words == words
assert lexicade.HiddenWord(rounds=2).rules.rounds == 2 and lexicade.Record("daily").series == "daily"
assert lexicade.Record("daily").fingerprint == words.fingerprint
""")


def test_the_manifest_lists_every_file():
    manifest = (PACKAGE / "package.json").read_text()
    assert set(re.findall(r'"lexicade/(.*?)"', manifest)) == {
        path.name for path in PACKAGE.glob("lexicade/*")
    }
