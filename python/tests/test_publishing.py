"""House words, themes, and days and a site of one's own."""

import json
import pickle
from pathlib import Path

import pytest

import lexicade

THEME = ["Santa", "snow", "star", "tree", "bell", "gift", "toy", "joy", "cake", "pie", "log", "fir"]


def test_house_words_reach_the_built_in_days_and_outlive_a_pickle(words):
    Path("house.csv").write_text("word,tier,clue\nSanta,,Ho ho\nwind,banned,\nnest,banned,\n")
    house = pickle.loads(pickle.dumps(lexicade.Words(edit="house.csv")))
    assert (house.clue("santa"), house.tier("wind")) == ("Ho ho", "avoided")
    first, second = "2026-11-30", "2026-12-01"
    assert house.calendar(first).start != "wind" == words.calendar(first).start
    assert house.calendar(second) == words.calendar(second)
    ladders, riddles = lexicade.Daily("calendar", house), lexicade.Daily("riddles", house)
    ladders.open(first)
    riddles.open(first)
    assert ladders.morph.start == house.calendar(first).start
    assert riddles.riddle.phrase != lexicade.Riddle(first).phrase
    console = lexicade.Console(words=house, today=first, calendar=True)
    console.feed("p")
    assert ladders.morph.start.upper() in console.draw()


def test_house_words_may_be_an_iterable_and_a_bad_file_is_refused():
    assert list(lexicade.Words(["cat"], edit=["Santa"])) == ["cat", "santa"]
    Path("house.csv").write_text("word,tier\ncat,ban\ndog,\n")
    with pytest.raises(lexicade.ListError, match="house.csv: .* heading"):
        lexicade.Words(["cat"], edit="house.csv")
    with pytest.raises(TypeError, match="path"):
        lexicade.Words(["cat"], edit={"cat": "banned"})


def test_a_theme_is_the_commands(words, capfd):
    Path("theme.txt").write_text("\n".join(THEME))
    puzzles = words.theme(THEME, count=9, seed=5, resize=True)
    assert puzzles == words.theme("theme.txt", count=9, seed=5, resize=True)
    options = ["--theme", "theme.txt", "--count", "9", "--seed", "5", "--resize"]
    lexicade._lexicade.run(["lexicade", "puzzle", *options])
    lines = [f"{it.start} to {it.target}, par {it.par}, resize" for it in puzzles]
    assert capfd.readouterr().out.splitlines() == lines


def test_a_theme_gives_all_that_it_has_or_says_why_there_are_too_few(words):
    assert len(words.theme(["cat", "dog", "horse", "santa"])) == 1
    with pytest.raises(lexicade.NoPuzzleError, match="only 1 puzzle .* word list: santa"):
        words.theme(["cat", "dog", "santa"], count=2)


def test_a_planned_day_is_played_with_its_moves(words):
    day = "2027-03-01"
    text = words.plan_days(["cold to warm", lexicade.Puzzle("cat", "coast", 2, resize=True)], day)
    assert words.check_days(text) == []
    puzzle = words.calendar(day, text=text)
    assert (puzzle.target, puzzle.par, puzzle.resize) == ("coast", 2, True)
    daily = lexicade.Daily(text=text)
    daily.open(day)
    assert [daily.play(daily.hint(day), day), daily.play("coast", day)] == ["playing", "won"]


def test_riddles_are_planned_and_checked(words):
    chosen = [("The elf", "eel", "fish"), ("Free elk", "eel", "fish")]
    text = words.plan_days(chosen, "2027-03-01", series="riddles")
    assert words.check_days(text, series="riddles") == [
        "line 4, 2027-03-02: it repeats the answer of 2027-03-01"
    ]
    with pytest.raises(lexicade.NoPuzzleError, match="other series"):
        words.plan_days(chosen, "2027-03-01")


def test_a_site_has_the_words_and_keeps_what_is_not_given_again(words, download):
    own = lexicade.Words(["cat", "cot", "dot", "dog"])
    own.site("page", "club", name="Pets", calendar="2027-03-01\tcat\tdog\n", riddles=False)
    words.site("page", "club", accent="#0a6b3d")
    settings = json.loads(Path("club/site.json").read_text())
    assert (settings["name"], settings["accent"], settings["riddles"]) == ("Pets", "#0a6b3d", False)
    assert lexicade.Words.from_file(Path("club", settings["table"])) == own
    with pytest.raises(lexicade.OutOfRangeError, match='"pig" is not in the word list'):
        words.site("page", "club", calendar="2027-03-01\tcat\tpig\n")
    assert "dog" in Path("club", settings["calendar"]).read_text()
