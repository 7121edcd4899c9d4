"""The calendar, riddles and records, where Python adds to what the transcripts hold."""

import copy
import dataclasses
import datetime
import pickle

import pytest

import lexicade
from lexicade import Console, Morph, Record, Riddle, Words

MONDAY, TUESDAY = datetime.date(2026, 11, 30), datetime.date(2026, 12, 1)


def win(words, record, date):
    game = Morph.from_puzzle(words.calendar(date), words=words)
    game.keep_record(record, date)
    for word in game.solution()[1:]:
        game.play(word)
    game.keep_record(record, date)
    return game


def test_a_calendar_puzzle_is_a_puzzle_with_more(words):
    puzzle = words.calendar(MONDAY)
    assert puzzle == lexicade.CalendarPuzzle("wind", "mill", 3, MONDAY, 1, "Two words, four sails")
    assert isinstance(puzzle, lexicade.Puzzle)
    assert (Morph.from_puzzle(puzzle).number, Morph("cat", "dog").number) == (1, None)
    assert dataclasses.astuple(words.daily("2027-01-01"))[:3] == ("many", "core", 4)


def test_dates_are_today_unless_given(words, monkeypatch):
    class Tuesday(datetime.date):
        @classmethod
        def today(cls):
            return cls(2026, 12, 1)

    monkeypatch.setattr(datetime, "date", Tuesday)
    riddle, game = Riddle(), Morph.from_puzzle(words.calendar())
    riddle.begin()
    for record, played in ((Record("riddles"), riddle), (Record("calendar"), game)):
        played.give_up()
        assert (played.date, played.keep_record(record)) == (TUESDAY, True)
        assert record.day() == lexicade.Day(None, True)
    win(words, record := Record("calendar"), "2026-11-30")
    assert record.totals().streak == 1


def test_text_is_read_as_an_editor_saved_it():
    words = Words(["été", "ôté"])
    text = "\ufeff2026-11-30\te\u0301te\u0301\tôté\t1\tDe\u0301but\r\n"
    assert words.calendar(MONDAY, text=text).title == "Début"
    assert Riddle(MONDAY, text="Un cafe\u0301 télé\tété\tsaison").guess("ÉTÉ") == "found"
    with pytest.raises(lexicade.NoSuchDayError):
        words.calendar(TUESDAY, text=text)
    with pytest.raises(lexicade.UnknownWordError, match="lacks a word of 2026-11-30"):
        words.calendar(MONDAY)


def test_days_are_those_of_their_dates(words):
    puzzle = words.calendar("2025-03-08", text="2025-03-01\tcat\tdog\n2025-03-08\tcold\twarm")
    assert (puzzle.number, puzzle.start, puzzle.par) == (2, "cold", 4)
    riddle = Riddle("2025-03-08", text="2025-03-08\tThe elf\teel\ta fish")
    assert pickle.loads(pickle.dumps(riddle)).number == 1


def test_a_bad_line_is_named(words):
    days = f"2026-11-30\tcat\tdog\n2026-12-01\tcat\tcot\t1\t{'long' * 9}"
    riddles = "The elf\teel\ta fish\nThe elf\tcat\ta pet"
    for call in (
        lambda: words.calendar(MONDAY, text=days),
        lambda: Riddle(MONDAY, text=riddles),
        lambda: Console(calendar=days),
        lambda: Console(riddles=riddles),
    ):
        with pytest.raises(lexicade.BadCalendarError, match="line 2: "):
            call()


def test_a_files_name_is_no_text(words):
    for call in (
        lambda: words.calendar(MONDAY, text="days.txt"),
        lambda: Riddle(MONDAY, text="days.txt"),
        lambda: Console(riddles="days.txt"),
    ):
        with pytest.raises(lexicade.OutOfRangeError, match="tabs"):
            call()
    with pytest.raises(TypeError, match="date"):
        Riddle(text="The elf\teel\ta fish")


def test_a_riddle_keeps_its_answer():
    riddle = Riddle(TUESDAY)
    shown = [repr(riddle), str(riddle), riddle.share(), repr(riddle.draw_marked())]
    shown += [repr(getattr(riddle, name)) for name in dir(riddle)]
    assert "agent" not in " ".join(shown).lower()
    riddle.give_up()
    assert riddle.phrase[slice(*riddle.answer_place)] == "A gent"


def test_a_day_scores_once_across_restarts(words):
    record = Record("calendar")
    assert win(words, record, MONDAY).total == 17
    again = win(words, Record.from_bytes(record.to_bytes()), MONDAY)
    assert (again.total, again.is_replay) == (0, True)


def test_two_devices_merge(words):
    phone, laptop = Record("calendar"), Record("calendar", words)
    win(words, phone, MONDAY)
    win(words, laptop, TUESDAY)
    before = phone.copy()
    phone.merge(laptop)
    phone.merge(phone)
    assert phone.totals(TUESDAY) == lexicade.Totals(2, 2, 2, 2, (2, 0, 0, 0, 0))
    assert repr(before) == "<lexicade.Record calendar: played=1, won=1>"


def test_a_daily_game_is_unsaved_until_its_bytes_are_taken():
    daily = lexicade.Daily("riddles", text="A gentle breeze\tagent\tspy")
    daily.open()
    assert (daily.hint_letter(), daily.unfinished) == ("a", [daily.date])
    twin = copy.deepcopy(daily)
    assert daily.unsaved and twin.guess("agent") == "found" and not daily.riddle.over
    daily.merge(twin.to_bytes())
    assert daily == twin and (daily.unsaved, twin.unsaved) == (True, False)
    assert "agent" not in repr(daily)
    with pytest.raises(lexicade.OtherRecordError):
        lexicade.Daily.from_bytes(daily.to_bytes()).open()


def test_only_a_record_of_drawn_puzzles_belongs_to_its_words(words):
    others = Words(["cat"])
    assert Record("calendar", others) == Record("calendar")
    record = Record("daily", others)
    assert (record.series, record.fingerprint) == ("daily", others.fingerprint)
    for call in (
        lambda: lexicade.Morph.from_puzzle(words.daily(MONDAY)).keep_record(record, MONDAY),
        lambda: record.merge(Record("daily")),
        lambda: Console(records=[record]),
        lambda: Console.from_bytes(Console().to_bytes(), records=[record]),
    ):
        with pytest.raises(lexicade.OtherRecordError):
            call()
    assert record == Record("daily", others)


def test_a_console_takes_one_record_of_each_series():
    records = tuple(map(Record, ("riddles", "daily", "calendar")))
    console = Console(today=MONDAY, records=iter(records))
    assert not console.feed("d").recorded and console.feed("/giveup").recorded
    assert [bool(record.day(MONDAY)) for record in records] == [False, True, False]
    assert console.records == records
    with pytest.raises(lexicade.OutOfRangeError, match="two records"):
        Console(records=[Record("daily"), Record("daily")])
    with pytest.raises(TypeError, match="Records"):
        Console(records=["daily"])


def test_the_menu_has_only_the_days_that_were_asked_for():
    def offered(**days):
        menu = Console(today=MONDAY, **days).draw()
        return ["puzzle #1" in menu, "hidden word #1" in menu]

    assert offered() == [False, False]
    assert offered(calendar=True) == [True, False]
    assert offered(riddles=True) == [False, True]


def test_a_console_follows_the_date():
    console = Console(today=MONDAY, calendar=True)
    loaded = Console.from_bytes(console.to_bytes(), today=TUESDAY, calendar=True)
    console.today = "2026-12-01"
    assert "Today's puzzle #2" in str(console)
    assert (str(loaded), console.today) == (str(console), TUESDAY)


def test_a_console_is_still_a_key():
    console = Console(1)
    console.offer_rounds_of(console)
    assert len({console, console, console.copy()}) == 2


def test_a_match_takes_its_own_rules():
    match = lexicade.HiddenWord(rounds=3)
    assert match.rules.rounds == 3
    assert lexicade.HiddenWord(**dataclasses.asdict(match.rules)) == match
