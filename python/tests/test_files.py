"""Word lists, tables and the score file."""

import errno
from pathlib import Path

import pytest

import lexicade
from lexicade import Words


def test_a_spreadsheet_and_its_report():
    Path("sheet.csv").write_text("Word;Meaning\ncat;a pet\nice cream;cold\nCat;again\n", "utf-16")
    words = Words.from_file("sheet.csv")
    report = words.report
    assert (list(words), report.kept, report.duplicates) == (["cat"], 1, 1)
    assert report.skipped == (lexicade.Skipped("not_one_word", 1, 3, "ice cream"),)
    assert "kept 1 word" in str(report)
    assert any("UTF-16" in note for note in report.notes)


def test_an_iterable_has_no_header_and_reports_by_place():
    words = Words(iter(["word", "two\nlines", "cat\r\n", "bad\ud800", ""]))
    assert list(words) == ["cat", "word"]
    assert words.report.skipped == (lexicade.Skipped("not_one_word", 2, 2, "two lines"),)


@pytest.mark.parametrize(
    ("data", "options", "expected"),
    [
        (b"English,German\ncat,Katze\ndog,Hund\n", {"column": "german"}, ["hund", "katze"]),
        (b"English,German\ncat,Katze\ndog,Hund\n", {"column": 1}, ["cat", "dog"]),
        ("кот\n".encode("cp1251"), {"encoding": "windows-1251"}, ["кот"]),
        ("été\n".encode(), {"fold_accents": True}, ["ete"]),
        (b"KIZ\n", {"language": "tr"}, ["kız"]),
        (b"cat\nMary\ndog\n", {"skip_capitalized": True}, ["cat", "dog"]),
        (b"at\ncat\ncart\ncarts\n", {"lengths": (3, 4)}, ["cat", "cart"]),
        (b"at\ncat\n", {"lengths": 2, "column": None, "avoid": None}, ["at"]),
    ],
)
def test_options(data, options, expected):
    Path("list.txt").write_bytes(data)
    assert list(Words.from_file(Path("list.txt"), **options)) == expected
    assert list(Words.from_bytes(memoryview(data), **options)) == expected


def test_tiers_come_from_files_iterables_or_the_built_in_words(words):
    Path("easy.txt").write_text("cat\n")
    listed = ["cat", "cot", "kab"]
    own = Words(listed, everyday="easy.txt", avoid={"kab"})
    assert [own.tier(word) for word in listed] == ["everyday", "rare", "avoided"]
    assert Words(listed, english_tiers=True).tier("kab") == "rare"
    assert Words(words, lengths=3).tier("kab") == "rare"
    assert not Words(avoid=["cat"]).is_playable("cat")


def test_folded_accents():
    words = Words(["été"], fold_accents=True)
    assert ("e" in words.alphabet, "é" in words.alphabet, words.aliases["é"]) == (True, False, "e")
    assert (words.spell("ÉTÉ"), words.spell_phrase("Un Été")) == ("ete", "Un Ete")


def test_a_table_goes_out_and_comes_back():
    words = Words(["cat", "cot"], index=False)
    words.to_file("pets.lxt")
    assert Path("pets.lxt").read_bytes() == words.to_bytes()
    assert Words.from_file("pets.lxt") == words == Words(["COT", "cat"]) != Words(["cat"])
    assert hash(words) == hash(Words(["cat", "cot"]))
    assert not words.has_index
    assert f"{words.fingerprint:016x}" in words.c_source("pets")


def test_a_compact_table_is_smaller_and_the_same():
    plain, compact = Words(lengths=4, index=False), Words(lengths=4, compact=True)
    assert len(compact.to_bytes()) < len(plain.to_bytes())
    assert Words.from_bytes(compact.to_bytes()) == plain
    assert compact.ladder("cold", "warm") == plain.ladder("cold", "warm")


@pytest.mark.parametrize("mistake", ["cat dog", Path("words.txt"), b"cat"])
def test_one_str_is_not_a_list(mistake):
    with pytest.raises(TypeError, match="from_file"):
        Words(mistake)


def test_other_mistakes():
    with pytest.raises(TypeError, match="str entries, not int"):
        Words(["cat", 3])
    with pytest.raises(TypeError, match="fold_acents"):
        Words(["cat"], fold_acents=True)


@pytest.mark.parametrize(
    ("data", "options", "error", "advice"),
    [
        (b"%PDF-1.7", {}, lexicade.NotAListError, "a PDF"),
        (b"caf\xe9\n", {}, lexicade.UndecodableError, "`encoding`"),
        (b"cat", {"encoding": "elvish"}, lexicade.UnknownEncodingError, "elvish"),
        (b'["cat", "dog', {}, lexicade.BadJsonError, "line 1"),
        (b"English,German\ncat,Katze\n", {}, lexicade.UnclearColumnError, "column="),
        (b"a,b\ncat,dog\n", {"column": 9}, lexicade.NoSuchColumnError, "`column`"),
        (b"", {}, lexicade.NoWordsError, "no usable word"),
        (b"LXTB" + bytes(900), {}, lexicade.BadTableError, "build it again"),
        (
            "\n".join(map(chr, range(0x4E00, 0x4E50))).encode(),
            {},
            lexicade.TooManyLettersError,
            "this script has too many to be played$",
        ),
        (
            "\n".join(map(chr, range(0x1E01, 0x1E95, 2))).encode(),
            {},
            lexicade.TooManyLettersError,
            "fold_accents=True",
        ),
    ],
)
def test_a_bad_list_names_the_file_and_the_way_out(data, options, error, advice):
    Path("list.txt").write_bytes(data)
    with pytest.raises(error, match=f"^list.txt: .*{advice}") as caught:
        Words.from_file("list.txt", **options)
    assert "--" not in str(caught.value)


def test_a_column_named_like_a_flag_keeps_its_name():
    with pytest.raises(lexicade.NoSuchColumnError) as caught:
        Words.from_bytes(b"word,--encoding\ncat,dog\n", column="--lengths")
    assert str(caught.value) == (
        'there is no column "--lengths"; `column` can be 1 (word) or 2 (--encoding)'
    )


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"Animals\ncat\ndog\nhen\n", 'give column="Animals"'),
        (b"cat a small pet\ndog a loyal animal that barks\nhen a bird\n", 'give column="all"'),
    ],
)
def test_a_report_advises_keywords(data, advice):
    report = Words.from_bytes(data).report
    assert report.notes[0].endswith(advice) and advice in str(report)


def test_an_endless_iterable_is_refused():
    with pytest.raises(lexicade.ListTooLargeError):
        Words(iter(lambda: "x" * 10**7, None))


def test_file_errors_are_the_usual_ones(words):
    for missing in (
        lambda: Words.from_file("no/such.txt"),
        lambda: Words(["cat"], avoid="no/such.txt"),
        lambda: words.to_file("no/such.txt"),
    ):
        with pytest.raises(FileNotFoundError) as caught:
            missing()
        assert (caught.value.errno, caught.value.filename) == (errno.ENOENT, "no/such.txt")
    with pytest.raises(IsADirectoryError):
        Words.from_file(".")


def test_the_score_file_keeps_everything():
    file = lexicade.ScoreFile("new/scores.txt")
    assert file.load().entries == ()
    for score in range(12):
        file.append("Zoe\u0308", score)
    with file.path.open("a") as text:
        text.write("scribble\n")
    scores = file.load()
    assert scores.entries == tuple(("Zoë", score) for score in range(12))
    assert [entry.score for entry in scores.hall.best] == list(range(11, 1, -1))
    assert scores.unreadable == ((15, "scribble"),)


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b"%PDF-1.7", lexicade.BadScoresError),
        (b"# Lexicade scores format 99\n", lexicade.NewerFormatError),
    ],
)
def test_another_file_is_left_alone(data, error):
    Path("other").write_bytes(data)
    with pytest.raises(error):
        lexicade.ScoreFile("other").append("JJ", 1)
    assert Path("other").read_bytes() == data


def test_a_hunspell_dictionary_is_inflected_on_request(tmp_path):
    (tmp_path / "en.aff").write_text("SFX D Y 1\nSFX D 0 ed .\n")
    (tmp_path / "en.dic").write_text("1\nwalk/D\n")
    assert "inflect=True" in str(Words.from_file(tmp_path / "en.dic").report)
    assert list(Words.from_file(tmp_path / "en.dic", inflect=True)) == ["walk", "walked"]
