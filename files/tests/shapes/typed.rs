//! Lists as teachers type and paste them.

use lexicade_files::{ListOptions, Listing};

use super::check;

fn listing(text: &str) -> Listing {
    let listing = ListOptions::default().listing_of(text.as_bytes(), None);
    listing.unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// A table and a sheet get the same words, and the sheet nothing else.
fn all_give(words: &str, texts: &[&str]) {
    check("list.txt", "-", &Vec::from_iter(texts.iter().map(|&text| (text, words))));
    let taken = |text: &&str| listing(text).entries.join(" ").to_lowercase();
    let wrong = Vec::from_iter(texts.iter().map(|it| (it, taken(it))).filter(|it| it.1 != words));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn any_numbering_comes_off() {
    all_give(
        "said where enough laugh",
        &[
            "(1) said\n(2) where\n(3) enough\n(4) laugh",
            "(1) said (2) where (3) enough (4) laugh",
            "1. said    2. where\n3. enough    4. laugh",
            "1. said\t2. where\n3. enough\t4. laugh",
            "1.said\n2.where\n3)enough\n(4)laugh",
            "1 said\n2 where\n3 enough\n4 laugh",
            "1: said\n2 – where\n3\tenough\n#4 laugh",
            "a) said\nb) where\nc. enough\n(iv) laugh",
            "• said\n•where\n☐ enough\n[x] laugh",
            "1. said ________\n2. where ________\n3. enough ________\n4. laugh ________",
        ],
    );
}

#[test]
fn titles_headings_and_remarks_are_no_words() {
    all_give(
        "said where enough laugh",
        &[
            "Year 3 Week 2\nsaid where enough laugh",
            "YEAR 3 WEEK 2\nSAID\nWHERE\nENOUGH\nLAUGH",
            "Year 3, Week 2\nsaid, where, enough, laugh",
            "Year 3 Spellings – Autumn 1\nName: ________\nsaid\nwhere\nenough\nlaugh",
            "Spellings\nYear 3\nsaid, where, enough and laugh.",
            "Phonics: week 6\nsaid\nwhere\nenough\nlaugh",
            "Week 3: Tricky ones\nsaid\nwhere\nenough\nlaugh",
            "Oddities\nSAID\nWHERE\nENOUGH\nLAUGH",
            "Oddities\n1 - said\n2 - where\n3 - enough\n4 - laugh\nBring it back on Monday",
            "Please learn these by Friday.\nsaid\nwhere\nenough\nlaugh\nThank you for helping!",
            "Week 1\nsaid\nwhere\nWeek 2\nenough\nlaugh",
            "Group A\nsaid, where\nGroup B\nenough, laugh",
            "Short:\nsaid\nwhere\n\nLong:\nenough\nlaugh",
            "odd words\nsaid\nwhere\nenough\nlaugh",
            "Verbs\nsaid\nwhere\n\nExtra\nenough\nlaugh",
            "1. said\n2. where\n3. enough\nBonus: laugh",
            "10 words\nsaid\nwhere\nenough\nlaugh",
            "said\nwhere\nChallenge: enough, laugh",
        ],
    );
}

#[test]
fn a_label_before_words_is_no_word() {
    all_give(
        "rain tail paint boat coat road",
        &[
            "Week 2 - rain, tail, paint, boat, coat, road",
            "Week 2 - Spellings: rain, tail, paint, boat, coat, road",
            "rain - tail - paint\nboat - coat - road",
            "rain. tail. paint. boat. coat. road.",
            "[rain, tail, paint, boat, coat, road]",
            "Year 1 words: rain tail paint boat coat road",
            "ai: rain, tail, paint\noa: boat, coat, road",
            "ai - rain tail paint\noa - boat coat road",
            "/ai/: rain, tail, paint\n/oa/: boat, coat, road",
            "Monday: rain, tail, paint\nTuesday: boat, coat, road",
            "Wet things: rain, tail\nDry things: paint, boat, coat, road",
            "rain, tail | paint, boat\ncoat, road",
            "rain\ttail\tpaint\nboat\tcoat\troad",
            "rain    tail    paint\nboat    coat    road",
            "rain tail paint boat\ncoat road",
        ],
    );
}

#[test]
fn brackets_hold_a_note_or_an_ending() {
    all_give(
        "sea see hear",
        &[
            "sea (water), see, hear (ears, not here)",
            "sea (water)\nsee\nhear(v)",
            "sea\tla mer\nsee [sth]\tvoir qch\nhear (of sth)\tentendre parler",
            "sea - salt water\nsee\nhear",
            "sea/see\nhear",
            "sea / see\nhear",
            "sea, see\nhear",
        ],
    );
    all_give("actual actually color colour often", &["actual(ly)\ncolo(u)r\noften"]);
}

#[test]
fn what_could_be_read_two_ways_is_refused_until_a_column_is_given() {
    for (text, first, all) in [
        ("big: large, huge\nwet: damp, soggy\n", "big wet", "big large huge wet damp soggy"),
        ("cat small feline\ndog loyal friend\n", "cat dog", "cat small feline dog loyal friend"),
    ] {
        check("list.txt", "-", &[(text, "error: choose with `column`")]);
        check("list.txt", "column=1", &[(text, first)]);
        check("list.txt", "column=all", &[(text, all)]);
    }
    check("list.txt", "column=2", &[("big: large, huge\nwet: damp\n", "large huge damp")]);
}

#[test]
fn a_sheet_gets_the_title_the_phrases_and_what_was_left_out() {
    let list = listing("Week 4 spellings\nFebruary\nice cream\nmp3\ndon't\nsea (water)\nsaid\n");
    assert_eq!(list.entries, ["February", "ice cream", "don't", "sea", "said"]);
    assert_eq!(
        list.report.notes,
        [
            "left out line 1 as a header or title: Week 4 spellings",
            "left out line 4 as no word: mp3",
            "left out 1 as a note in brackets, first on line 6: (water)",
        ]
    );
    for (text, title) in [
        ("Week 4 spellings\ncat\ndog", Some("Week 4 spellings")),
        ("Week 4: cat, dog", Some("Week 4")),
        ("# Pets\ncat\ndog", Some("Pets")),
        ("Our pets,\nword,level\ncat,1\ndog,2", Some("Our pets")),
        ("Words:\ncat\ndog", None),
        ("word,level\ncat,1\ndog,2", None),
    ] {
        assert_eq!(listing(text).title.as_deref(), title, "{text}");
    }
}
