"""Copies and pickles. Those in pickles/ were made by a release, and must always open."""

import copy
import datetime
import io
import pickle
from pathlib import Path

import pytest

import lexicade
from lexicade import llm


def morph():
    game = lexicade.Morph("cat", "cot", base_score=30, hint_cost=3, hints="shortest")
    game.play("cot")
    game.begin_puzzle(lexicade.Puzzle("cold", "warm", 4, datetime.date(2027, 1, 1)))
    game.play("cord")
    game.hint()
    return game


def hidden_word():
    match = lexicade.HiddenWord(chances=3, skip_punctuation=True)
    match.hide("Stop, Alice!", "pal")
    match.guess("pal")
    match.hide("Un CAFÉ TÉlé", "été")
    match.guess("café")
    return match


def hall():
    hall = lexicade.HallOfFame()
    hall.add("Zoë", 20)
    hall.add("JJ", -3)
    return hall


def own_words():
    return lexicade.Words(["été", "ôté", "ère", "zut"], fold_accents=True, avoid=["zut"])


def records():
    skipped = lexicade.Skipped("too_long", 2, 7, "extraordinary")
    entry = lexicade.Entry("JJ", 14)
    return [
        lexicade.Ladder(["cat", "cot"]),
        lexicade.Verdict(False, None, 2, "not_one_letter", "Change one letter"),
        lexicade.Found("eel", 2, 6, True, "everyday"),
        lexicade.Stats(4, 3, 1, 4, 0, 3, ("cat", "dog")),
        lexicade.Report(5, 1, (skipped,), ("read as UTF-16LE",)),
        lexicade.Scores((entry,), ((3, "scribble"),), hall()),
        lexicade.Event(score=entry, quit=True),
        lexicade.Marked("O", "changed"),
        morph().rules,
        hidden_word().rules,
    ]


def riddle():
    game = lexicade.Riddle("2026-12-26", text="Un café télé\tété\tsaison chaude")
    game.guess("fét")
    game.hint()
    return game


def record():
    record, game = lexicade.Record("riddles", own_words()), riddle()
    game.guess("été")
    game.keep_record(record, "2026-12-26")
    return record


def daily():
    daily = lexicade.Daily("calendar", own_words(), "2026-11-30\tété\tôté\n2026-12-01\tôté\tété")
    daily.open("2026-11-30")
    daily.play("ôté", "2026-11-30")
    daily.open("2026-12-01")
    daily.hint("2026-12-01")
    return daily


def days():
    puzzle = lexicade.Words().calendar("2026-12-25")
    results = [record().day("2026-12-26"), record().totals("2026-12-27")]
    return [puzzle, *results, lexicade.Event(recorded=True), lexicade.HiddenWord(rounds=3).rules]


def familiar_morph():
    game = lexicade.Morph.from_puzzle(lexicade.Words().calendar("2026-11-30"), hints="familiar")
    game.clue()
    game.play(game.hint())
    game.clue()
    return game


def turkish_words():
    rows = "word,familiarity,clue\nKIZ,child,genç kadın\nKİR,known,leke\n"
    return lexicade.Words.from_bytes(rows.encode(), language="tr")


def turkish_match():
    match = lexicade.HiddenWord(rounds=1)
    match.hide("The elf", "eel")
    match.guess("eel")
    match.hide_with("AKI ZAM", "kız", words=turkish_words())
    return match


def lessons():
    return [
        lexicade.Notes(False, "child", True, "pet that purrs"),
        lexicade.Sheet("<p>Été</p>", (lexicade.Puzzle("ship", "chip", 1),), ("No ladder: friend",)),
        llm.Score(True, 4, over_par=1, ladder=("cat", "cut", "cot", "dot", "dog")),
        llm.Score(False, None, 1, "not_one_letter", "Change one letter", ladder=("cat", "dog")),
        familiar_morph().rules,
    ]


def morph_from_both_ends():
    game = lexicade.Morph("cat", "horse", resize=True, rearrange=True)
    game.play("act")
    game.switch_end()
    game.play("hose")
    game.play("shoe")
    game.undo()
    return game


def other_moves():
    day = datetime.date(2027, 1, 1)
    return [
        lexicade.Puzzle("cat", "act", 1, rearrange=True),
        lexicade.CalendarPuzzle("cat", "coat", 1, day, 3, "Wrap up", resize=True),
        lexicade.Move("add", 1),
        lexicade.Tile("O", True, False),
        morph_from_both_ends().rules,
    ]


def console():
    console = lexicade.Console(
        7,
        words=own_words(),
        hall=hall(),
        today="2026-11-30",
        phrases=["Un café télé"],
        calendar="2026-11-30\tété\tôté\t1\tUn pas",
        riddles=True,
        records=[record(), lexicade.Record("calendar", own_words())],
    )
    console.feed("w")
    console.feed("/hint")
    return console


def future(console):
    """The screens that follow, which depend on all that a console is lent."""
    lines = ["nest", "", "p", "ôté", "y", "f", "", "c", "ete", "ete", "", "/quit", "Ada"]
    screens = [str(console), *((console.feed(line), str(console)) for line in lines)]
    return screens, console.hall, console.records, console.today


MAKERS = {
    "english": lexicade.Words,
    "words": own_words,
    "puzzle": lambda: lexicade.Puzzle("cold", "warm", 4, datetime.date(2027, 1, 1)),
    "morph": morph,
    "morph-own-words": lambda: lexicade.Morph("été", "ôté", words=own_words(), hints="shortest"),
    "hidden-word": hidden_word,
    "computer": lambda: lexicade.Computer(7, own_words(), ["Un café télé", ""], dealt=3),
    "hall": hall,
    "score-file": lambda: lexicade.ScoreFile("class/scores.txt"),
    "records": records,
    "riddle": riddle,
    "record": record,
    "daily": daily,
    "days": days,
    "morph-familiar": familiar_morph,
    "words-turkish": turkish_words,
    "words-compact": lambda: lexicade.Words(["cat", "cot", "dot"], compact=True),
    "hidden-word-rounds": turkish_match,
    "lessons": lessons,
    "english-second": lexicade.Words,
    "morph-both-ends": morph_from_both_ends,
    "other-moves": other_moves,
}
STORED = Path(__file__).parent / "pickles"


def stored(name):
    return pickle.loads((STORED / f"{name}-1.pickle").read_bytes())


class PublicNamesOnly(pickle.Unpickler):
    def find_class(self, module, name):
        is_ours = module == "lexicade" and name in lexicade.__all__
        others = {("lexicade.llm", "Score"), ("builtins", "getattr"), ("datetime", "date")}
        assert is_ours or (module, name) in others
        return super().find_class(module, name)


@pytest.mark.parametrize("name", MAKERS)
def test_first_format_pickles_open_whole(name):
    opened, made = stored(name), MAKERS[name]()
    if name == "morph-familiar":
        # Its format holds only the help at the last word, and a game now knows that at each.
        opened, made = ((it.rules, it.share(), it.ladder, it.help, it.par) for it in (opened, made))
    assert opened == made
    assert repr(stored(name)) == repr(MAKERS[name]())


def test_stored_games_go_on_by_their_rules():
    game, match = stored("morph-familiar"), stored("hidden-word-rounds")
    assert (game.rules.hints, game.number, game.hints, game.clues) == ("familiar", 1, 1, 1)
    assert (game.ladder, game.score, game.hint()) == (["wind", "wild"], 16, "will")
    assert (match.guess("KIZ"), match.match_over, match.scores) == ("found", True, (11, 11))


def test_a_stored_round_from_both_ends_can_redo():
    game = stored("morph-both-ends")
    game.redo()
    assert (game.ladder, game.lower_ladder) == (["cat", "act"], ["shoe", "hose"])


def test_stored_words_keep_what_equality_ignores():
    words = stored("words-turkish")
    assert (words.language, words.upper("kir")) == ("tr", "KİR")
    assert words.notes("KIZ") == lexicade.Notes(False, "child", None, "genç kadın")
    assert stored("words-compact").ladder("cat", "dot") == ["cat", "cot", "dot"]


@pytest.mark.parametrize("name", MAKERS)
def test_round_trips(name):
    thing = MAKERS[name]()
    assert copy.copy(thing) == copy.deepcopy(thing) == thing != object()
    assert PublicNamesOnly(io.BytesIO(pickle.dumps(thing))).load() == thing
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(thing, protocol)) == thing


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: game.copy()])
def test_copies_go_their_own_way(duplicate):
    for game in (morph(), hidden_word(), riddle()):
        twin = duplicate(game)
        twin.give_up()
        assert (twin != game, game.over) == (True, False)


@pytest.mark.parametrize(
    "duplicate",
    [
        copy.copy,
        copy.deepcopy,
        lexicade.Console.copy,
        lambda console: PublicNamesOnly(io.BytesIO(pickle.dumps(console))).load(),
        lambda console: pickle.loads(pickle.dumps(console, 0)),
        lambda _: stored("console"),
    ],
)
def test_a_whole_console_goes_its_own_way(duplicate):
    first = console()
    played = future(duplicate(first))
    assert (first.hall, first.records) == (console().hall, console().records)
    assert played == future(first)
    assert "Un cafe tele" in str(played) and first.hall != hall()
    assert all(record.day("2026-11-30") for record in first.records)


def test_consoles_that_are_pickled_together_still_share():
    shared = {"hall": hall(), "records": [lexicade.Record("daily")]}
    pair = [lexicade.Console(seed, **shared) for seed in (1, 2)]
    one, other = pickle.loads(pickle.dumps(pair))
    assert one.hall is other.hall and one.records[0] is other.records[0]


def test_games_on_other_words_differ():
    assert lexicade.Morph() != lexicade.Morph(words=own_words())


def test_the_built_in_words_pickle_by_name(words):
    assert len(pickle.dumps(words)) < 200
    assert pickle.loads(pickle.dumps(words)).edition == "english-2"
    with pytest.raises(lexicade.NewerFormatError):
        pickle.loads(pickle.dumps(words).replace(b"english-2", b"english-9"))


def test_exceptions_pickle():
    with pytest.raises(lexicade.Error) as caught:
        lexicade.Morph("cat", "xat")
    for data in (pickle.dumps(caught.value), (STORED / "error-1.pickle").read_bytes()):
        error = PublicNamesOnly(io.BytesIO(data)).load()
        assert (type(error), str(error)) == (lexicade.UnknownWordError, "xat is not a valid word")


def test_stored_exceptions_keep_their_causes():
    assert [error.cause for error in stored("errors-second")] == [
        *("too_dense", "bad_calendar", "nothing_to_redo", "stray_character", "other_accents"),
        *("wrong_par", "not_one_edit", "not_one_letter_or_anagram", "not_one_edit_or_anagram"),
        "no_other_moves",
    ]
