"""Look-ups and searches, beyond what the transcripts say."""

import datetime
import itertools
import random
import unicodedata
from collections.abc import Sequence

import pytest

import lexicade


def short(thing):
    return ascii(thing)[:12]


def test_words_are_a_sequence(words):
    listed = list(words)
    assert listed == sorted(set(listed), key=lambda word: (len(word), word))
    assert len(listed) == len(words) == sum(map(words.count, range(12)))
    assert (words[0], words[-1], next(reversed(words))) == (listed[0], listed[-1], listed[-1])
    assert all(word in words for word in listed)
    for index in (len(words), -len(words) - 1, 10**30):
        with pytest.raises(IndexError):
            words[index]
    assert isinstance(words, Sequence)
    assert list(reversed(words)) == listed[::-1]
    assert list(map(words.index, listed[::97])) == list(range(0, len(words), 97))


SMALL = ["a", "é", "ox", "cat", "zoo", "été", "bird"]
BOUNDS = [None, -(10**30), *range(-8, 9), 10**30]


@pytest.mark.parametrize("step", [None, 1, 3, -1, -2, 10**30, -(10**30)])
def test_words_are_sliced_as_a_list_is(step):
    words = lexicade.Words(SMALL)
    for start, stop in itertools.product(BOUNDS, repeat=2):
        assert words[start:stop:step] == SMALL[start:stop:step]
    with pytest.raises(ValueError, match="zero"):
        words[::0]


def test_index_looks_between_its_bounds():
    words = lexicade.Words(SMALL)
    for word, start, stop in itertools.product([*SMALL, "dog", "", 3], BOUNDS, BOUNDS):
        if word in SMALL[start:stop]:
            assert words.index(word, start, stop) == SMALL.index(word)
        else:
            with pytest.raises(ValueError, match="not in the list"):
                words.index(word, start, stop)
    assert words.index(unicodedata.normalize("NFD", "ÉTÉ")) == SMALL.index("été")


def test_count_takes_a_word_or_a_length():
    words = lexicade.Words(SMALL)
    assert [words.count(thing) for thing in ("cat", "CAT", "dog", "3", 3)] == [1, 1, 0, 0, 3]
    assert words.count(length=1) == 2


@pytest.mark.parametrize(
    "thing", [None, 3, b"cat", ["cat"], "", "c\ud800t", "cat\0", "é" * 10**6], ids=short
)
def test_what_is_no_word_is_not_in_the_words(words, thing):
    assert thing not in words


def test_text_is_normalised():
    composed, decomposed = "été", unicodedata.normalize("NFD", "ÉTÉ")
    words = lexicade.Words([decomposed, "ôté"])
    assert list(words) == [composed, "ôté"]
    assert decomposed in words
    assert lexicade.distance(composed, decomposed) == 0
    assert words.ladder("ôté", decomposed) == ["ôté", composed]
    assert lexicade.Morph("ôté", decomposed, words=words).play(decomposed) == "won"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_found_offsets_slice_the_phrase_as_it_was_given(form):
    phrase = unicodedata.normalize(form, "  Un CAFÉ TÉlé")
    found = lexicade.Words(["été", "télé", "un"]).find(phrase)
    slices = [unicodedata.normalize("NFC", phrase[one.start : one.end]) for one in found]
    assert slices == ["Un", "É TÉ", "TÉlé"]


def test_every_search_agrees_with_a_naive_one(words):
    chance, pool = random.Random(1), [word for word in words if words.is_playable(word)]
    pool = [word for word in pool if len(word) == 4]
    pars, queue = {"cold": 0}, ["cold"]
    for word in queue:
        for neighbor in set(words.neighbors(word)).difference(pars):
            pars[neighbor] = pars[word] + 1
            queue.append(neighbor)
    assert words.distances("cold") == pars
    for target in chance.sample(pool, 100):
        ladder, every = words.ladder("cold", target), list(words.ladders("cold", target))
        assert words.par("cold", target) == pars.get(target)
        assert every == sorted(every)
        assert len(every) == words.count_ladders("cold", target)
        assert ladder in every or (ladder, every) == (None, [])
        assert all(words.check(one, "cold", target).moves == pars[target] for one in every)


def test_ladders_are_lazy_and_can_be_skipped():
    cube = lexicade.Words(map("".join, itertools.product("ab", repeat=10)))
    ends = "a" * 10, "b" * 10
    assert cube.count_ladders(*ends) == 3_628_800
    first = list(itertools.islice(cube.ladders(*ends), 700))
    assert all(earlier < later for earlier, later in itertools.pairwise(first))
    assert next(cube.ladders(*ends, skip=699)) == first[-1]
    assert len(list(cube.ladders(*ends, skip=3_628_500))) == 300


def test_no_ladder_is_an_answer():
    words = lexicade.Words(["cat", "dog"])
    for search in (words.ladder, words.best_ladder, words.par, words.difficulty, words.dot):
        assert search("cat", "dog") is None
    assert words.count_ladders("cat", "dog") == 0
    assert list(words.ladders("cat", "dog")) == []


def test_the_unknown_word_is_named(words):
    with pytest.raises(lexicade.UnknownWordError, match="^xat is not a valid word$"):
        words.ladders("cat", "XAT")


@pytest.mark.parametrize(
    "thing", [None, 3, b"cot", ["cot"], "\udc80", "", "c t", "x" * 10**6], ids=short
)
def test_check_never_raises(words, thing):
    verdict = words.check(["cat", thing, "dog"], start="cat", target="dog")
    assert (bool(verdict), verdict.ok, verdict.step) == (False, False, 1)
    assert verdict.cause and verdict.message
    assert not words.check(thing, "cat", "dog")
    assert bool(words.check(["cat", "cot"], thing, thing)) == (thing is None)


def test_check_takes_the_ends_from_the_ladder(words):
    assert words.check(iter(["cat", "cot"])) == lexicade.Verdict(ok=True, moves=1)
    assert not words.check([])


def test_par_has_several_spellings(words):
    puzzle = words.puzzle(4, par=(5, 6), seed=7)
    assert puzzle == words.puzzle(par=[5, 6], seed=7) == words.puzzle(par=range(5, 7), seed=7)
    assert words.puzzle(par=7, seed=7).par == 7


def test_no_seed_is_a_new_seed(words):
    assert len({words.puzzle() for _ in range(10)}) > 1
    assert len({words.pick(5) for _ in range(10)}) > 1


def test_daily_takes_dates(words):
    day = datetime.date(2027, 1, 1)
    assert (
        words.daily(day) == words.daily("2027-01-01") == words.daily(datetime.datetime(2027, 1, 1))
    )
    assert words.daily(day).date == day
    assert datetime.date.today() <= words.daily().date <= datetime.date.today()


def test_puzzles_end_or_say_that_there_are_no_more():
    words = lexicade.Words(["cat", "cot", "dot", "dog", "cog"])
    assert [{one.start, one.target} for one in words.puzzles(3)] == [{"cat", "dog"}]
    assert list(words.puzzles(3, count=0)) == []
    with pytest.raises(lexicade.NoPuzzleError, match="only 1 of the 2"):
        list(words.puzzles(3, count=2))
    with pytest.raises(lexicade.OutOfRangeError):
        words.puzzles(11)
