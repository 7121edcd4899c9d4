"""What the games add in Python: constructors, printing and pictures."""

import dataclasses
import datetime
import inspect
import traceback
from xml.etree import ElementTree

import pytest

import lexicade
from lexicade import Computer, Console, HiddenWord, Morph


@pytest.mark.parametrize("game", [Morph, HiddenWord])
def test_signatures_show_the_cores_default_rules(game):
    parameters = inspect.signature(game).parameters
    rules = dataclasses.asdict(game().rules)
    assert rules == {name: parameters[name].default for name in rules}


def test_rules_are_copied_whole_as_keywords():
    for game in (Morph(hints="familiar"), HiddenWord(rounds=3)):
        assert type(game)(**dataclasses.asdict(game.rules)) == game


def test_a_puzzle_takes_words_and_rules():
    words = lexicade.Words(["zzz", "zza", "zaa"])
    game = Morph.from_puzzle(lexicade.Puzzle("zzz", "zaa", 2), words=words, base_score=50)
    assert (game.words, game.par, game.score, game.legal_moves) == (words, 2, 50, ["zza"])


@pytest.mark.parametrize("date", [None, datetime.date(2027, 1, 31)])
@pytest.mark.parametrize("par", [0, 1, 99])
def test_a_made_up_par_is_not_trusted(par, date):
    game = Morph.from_puzzle(lexicade.Puzzle("cat", "dog", par, date))
    assert (game.par, game.date, game.is_replay) == (3, date, False)


def test_a_refused_puzzle_leaves_the_game_as_it_was():
    game = Morph("cat", "dog")
    with pytest.raises(lexicade.NoLadderError):
        game.begin_puzzle(lexicade.Puzzle("sugar", "nymph", 5, datetime.date(2027, 1, 31)))
    assert game == Morph("cat", "dog")


def test_a_puzzle_may_end_on_an_avoided_word_if_the_rules_allow():
    words = lexicade.Words(["cat", "cot", "dot"], avoid=["dot"])
    puzzle = lexicade.Puzzle("cat", "dot", 9)
    assert Morph.from_puzzle(puzzle, words=words, allow_avoided=True).par == 2
    with pytest.raises(lexicade.AvoidedWordError):
        Morph.from_puzzle(puzzle, words=words)


def test_marked_screens_have_the_same_text():
    game, match = Morph("cat", "dog"), HiddenWord()
    game.play("cot")
    match.hide("The elf was small", "eel")
    assert "hidden" not in {style for _, style in match.draw_marked()}
    match.give_up()
    for thing in (game, match, Console(7)):
        assert "".join(text for text, _ in thing.draw_marked()) == thing.draw()
    assert ("O", "changed_right") in game.draw_marked()
    assert "hidden" in {style for _, style in match.draw_marked()}


def test_a_daily_puzzle_scores_once(words):
    puzzle = words.daily("2027-01-01")
    game = Morph.from_puzzle(puzzle)
    assert (game.date, game.is_replay) == (puzzle.date, False)
    game.begin_puzzle(puzzle)
    assert (game.is_replay, game.score) == (True, 0)


def test_giving_up_returns_the_solution(words):
    game = Morph("cold", "warm")
    assert game.give_up() == words.familiar_ladder("cold", "warm")
    game.begin_unchecked("sugar", "nymph")
    assert (game.give_up(), game.status) == (None, "given_up")


def test_half_a_round_is_a_mistake():
    with pytest.raises(TypeError, match="both"):
        Morph("cat")


def test_printing_a_game():
    game = Morph("cat", "dog")
    game.play("cot")
    assert str(game) + "\n" == game.draw() != game.draw(ansi=True)
    assert repr(game) == "<lexicade.Morph playing: cat > cot, target=dog, moves=1, total=0>"


def test_nothing_shown_gives_the_hidden_word_away():
    secret, match, console = "rueful", HiddenWord(), Console(1)
    phrase = "Partially misconstrue fulminations"
    with pytest.raises(lexicade.UnknownWordError) as refusal:
        match.hide_from_computer(phrase, secret, words=lexicade.Words(["cat"]))
    match.hide(phrase, secret)
    events = [console.feed(line) for line in ("h", phrase, secret)]
    assert (events[1].secret, events[2].clear) == (True, True)
    shown = [*traceback.format_exception(refusal.value), str(match), str(console)]
    for thing in (match, console, console.hidden_word):
        shown += [repr(thing), thing.draw(ansi=True)]
        shown += [repr(getattr(thing, name)) for name in dir(thing)]
    assert secret not in " ".join(shown).lower()
    match.give_up()
    assert secret in str(match).lower()


def test_the_computer_takes_a_hosts_phrases():
    phrases = ["Un cafe\u0301 te\u0301le\u0301"]
    computer, match = Computer(1, lexicade.Words(["été"]), phrases), HiddenWord()
    computer.hide(match)
    assert [match.phrase] == computer.phrases == ["Un café télé"]
    assert computer.guess(match) == "été"
    assert len(Computer().phrases) >= 120
    with pytest.raises(TypeError, match="not one str"):
        Computer(phrases="The elf was small")


def test_the_console_carries_on_a_game_and_fills_the_hall():
    hall, words = lexicade.HallOfFame(), lexicade.Words(["zzz", "zza"])
    earlier = Morph("zzz", "zza", words=words, base_score=50)
    earlier.play("zza")
    console = Console(hall=hall, morph=earlier)
    events = [console.feed(line) for line in ("t", "zza", "zzz", "zzz", "/quit", "JJ")]
    assert events[-1] == lexicade.Event(score=lexicade.Entry("JJ", 98), quit=True)
    assert (console.hall is hall, hall.best) == (True, [("JJ", 98)])
    assert (earlier.total, console.morph.total, console.prompt) == (49, 98, "")


def letters(picture):
    svg = ElementTree.fromstring(picture._repr_svg_())
    assert {element.tag.split("}")[1] for element in svg} == {"title", "rect", "text"}
    return "".join(element.text for element in svg if element.get("text-anchor") == "middle")


def test_pictures_show_the_ladder(words):
    game = Morph("cat", "dog")
    game.play("cot")
    assert letters(game) == "CATCOTDOG"
    assert letters(words.best_ladder("cat", "dog")) == "CATCOTCOGDOG"
    assert letters(lexicade.Ladder(["maße"])) == "MAßE"


def test_pictures_keep_text_as_text():
    assert letters(lexicade.Ladder(["<script>", '"&]]>\uffff'])) == '<SCRIPT>"&]]>\ufffd'


def test_without_a_ladder_a_notebook_shows_the_repr():
    for nothing in (Morph(), lexicade.Ladder(), lexicade.Ladder([3, "\0"])):
        assert nothing._repr_svg_() is None
