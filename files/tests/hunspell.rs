//! A Hunspell dictionary with its `.aff` file. `against_hunspell.rs` has the finer points of affixes.

use lexicade::{Table, Tier};
use lexicade_files::{ListError, ListErrorKind, ListOptions, Report};

type Outcome = Result<(Table<Vec<u8>>, Report), ListError>;

fn read_named(name: &str, affixes: &[u8], stems: &str, options: &ListOptions) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(path.with_extension("aff"), affixes).unwrap();
    std::fs::write(path.with_extension("dic"), format!("9\n{stems}")).unwrap();
    options.read_path(path.with_extension("dic"))
}

fn inflecting(inflect: bool) -> ListOptions {
    let mut options = ListOptions::default();
    options.inflect = inflect;
    options
}

fn read(affixes: &str, stems: &str, inflect: bool) -> (Table<Vec<u8>>, Report) {
    read_named("list", affixes.as_bytes(), stems, &inflecting(inflect)).unwrap()
}

fn words(affixes: &str, stems: &str, inflect: bool) -> String {
    let table = read(affixes, stems, inflect).0;
    let mut words: Vec<_> = table.dictionary().words().map(|(word, _)| word.to_string()).collect();
    words.sort();
    words.join(" ")
}

const MARKS: &str = "FORBIDDENWORD !\nNEEDAFFIX ?\nONLYINCOMPOUND _\nNOSUGGEST *\n\
    SFX D Y 2\nSFX D 0 ed [^e]\nSFX D 0 d e\nSFX M Y 1\nSFX M 0 's .\nSFX Z Y 1\nSFX Z 0 0 .\n";

#[test]
fn what_is_no_word_is_left_out_and_counted() {
    let stems = "\tA comment\nwalk/DM po:verb\ngo/D\ngoed/!\nwolk/!D\nrugg/?D\nbird/?Z\nth/_D\n";
    assert_eq!(words(MARKS, stems, false), "bird go walk");
    assert_eq!(words(MARKS, stems, true), "bird go rugged walk walked");
    let report = read(MARKS, stems, false).1.to_string();
    assert!(report.ends_with("use `inflect`\nleft out 2 as forbidden\nleft out 2 as no word without an affix or outside a compound"), "{report}");
}

#[test]
fn what_is_not_to_be_suggested_is_avoided_unless_it_is_also_a_common_word() {
    let table = read(MARKS, "darn/*D\nDarn\nMole/*\nmole\nbar/*D\nbare/D\n", true).0;
    let tiers =
        ["darn", "darned", "mole", "bared"].map(|word| table.dictionary().tier(word).unwrap());
    assert_eq!(tiers, [Tier::Avoided, Tier::Avoided, Tier::Everyday, Tier::Everyday]);
}

#[test]
fn words_are_spelt_as_people_write_them() {
    let input = "SET UTF-8\nICONV 2\nICONV ij ĳ\nICONV ſ s\nSFX S Y 1\nSFX S 0 s ĳ\n";
    for affixes in [input, &format!("{input}OCONV 1\nOCONV ĳ ij\n")] {
        assert_eq!(words(affixes, "zĳn\nrĳ/S\n", true), "rij rijs zijn");
        assert!(read(affixes, "is\n", false).0.dictionary().contains("iſ"));
    }
}

#[test]
fn complex_prefixes_come_in_twos() {
    let affixes = "COMPLEXPREFIXES\nPFX A Y 1\nPFX A 0 re/B .\nPFX B Y 1\nPFX B 0 un r\nSFX C Y 1\nSFX C 0 s .\n";
    assert_eq!(words(affixes, "do/AC\n", true), "do dos redo redos unredo unredos");
}

#[test]
fn flags_need_not_be_utf8_where_the_words_are() {
    let affixes = b"SET UTF-8\nAF 1\nAF \xE9\xFF\nSFX \xFF Y 1\nSFX \xFF 0 \xC3\xA9 .\n";
    let table = read_named("list", affixes, "caf/1\t7\n", &inflecting(true)).unwrap().0;
    assert!(table.dictionary().contains("café"));
}

#[test]
fn without_a_declaration_both_files_are_in_iso_8859_1() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.aff"), b"SFX A Y 1\nSFX A 0 \xE9 .\n").unwrap();
    std::fs::write(folder.path().join("a.dic"), b"1\nd\xE9f/A\n").unwrap();
    let table = inflecting(true).read_path(folder.path().join("a.dic")).unwrap().0;
    assert!(table.dictionary().contains("défé"));
}

#[test]
fn broken_rules_are_reported() {
    let affixes = "SFX A Y 3\nSFX A 0 s [ab\nSFX A 0\nSFX A 0 y .\n";
    assert_eq!(words(affixes, "cat/A\n", true), "cat caty");
    let report = read(affixes, "cat/A\n", true).1.to_string();
    assert!(report.ends_with("ignored 2 as not an affix rule, first on line 2 of the .aff file"));
}

#[test]
fn the_language_is_declared_or_in_the_name() {
    let cases = [
        ("list", "LANG tr_TR", Some("tr")),
        ("sv_SE", "", Some("sv")),
        ("sv_SE", "LANG de", Some("de")),
        ("en_US", "", None),
        ("no-names", "", None),
    ];
    for (name, affixes, language) in cases {
        let table = read_named(name, affixes.as_bytes(), "cat\n", &inflecting(false)).unwrap().0;
        assert_eq!(table.dictionary().language(), language, "{name}");
    }
}

#[test]
fn inflection_needs_an_affix_file() {
    let options = inflecting(true);
    let english = lexicade::Dictionary::english();
    for outcome in [
        options.read_bytes(b"1\ncat/S\n"),
        options.read_words(["cat"]),
        options.read_dictionary(english),
    ] {
        assert!(matches!(outcome.unwrap_err().kind(), ListErrorKind::NoAffixes));
    }
}

#[test]
fn rules_that_would_make_too_many_forms_are_not_tried_where_they_are_too_long() {
    let endings = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")));
    let class = |side| {
        format!("{side} A Y 676\n")
            + &endings.clone().map(|end| format!("{side} A 0 {end}/A .\n")).collect::<String>()
    };
    let mut options = inflecting(true);
    options.lengths = Some(1..=4);
    // With every length, each stem would have 676 × 676 × 676 forms.
    let read = read_named(
        "list",
        format!("SET UTF-8\n{}{}", class("SFX"), class("PFX")).as_bytes(),
        "é/A\n",
        &options,
    );
    assert_eq!(read.unwrap().0.dictionary().len(), 1 + 2 * 676);
}
