//! Tiers, lengths, compiled tables, limits and errors.

use std::io::{self, ErrorKind};

use lexicade::{Dictionary, Pool, Scratch, Solver, Table, Tier};
use lexicade_files::{Advice, ListError, ListErrorKind, ListOptions, SIZE_LIMIT, TierList};

fn tiers(table: &Table<Vec<u8>>) -> String {
    let words = table.dictionary().words().map(|(word, tier)| format!("{word}:{}", tier.name()));
    words.collect::<Vec<_>>().join(" ")
}

fn words(words: &[&str]) -> Option<TierList> {
    Some(TierList::Words(words.iter().map(|&word| word.into()).collect()))
}

fn plain() -> ListOptions {
    ListOptions::default()
}

#[test]
fn without_tiers_every_word_is_everyday() {
    assert_eq!(tiers(&plain().read_words(["kab", "cat"]).unwrap().0), "cat:everyday kab:everyday");
}

#[test]
fn a_tier_column_gives_the_tiers() {
    let list = "Tier,Word\nrare,cot\nAvoided,cur\n,cat\neveryday,cur\navoid,cad\n";
    let (table, report) = plain().read_bytes(list.as_bytes()).unwrap();
    assert_eq!(tiers(&table), "cad:everyday cat:everyday cot:rare cur:avoided");
    let fault = "ignored 1 as a tier other than everyday, rare or avoided, first on line 6: avoid";
    assert!(report.notes.iter().any(|note| note == fault), "{report}");
}

#[test]
fn a_schools_own_tiers_are_just_another_column() {
    let (table, _) = plain().read_bytes(b"word,tier\ncat,1\ncot,2\n").unwrap();
    assert_eq!(tiers(&table), "cat:everyday cot:everyday");
}

#[test]
fn the_built_in_list_builds_to_exactly_the_built_in_table() {
    let (table, report) = plain()
        .read_path(concat!(env!("CARGO_MANIFEST_DIR"), "/../core/data/english-2-notes.tsv"))
        .unwrap();
    assert_eq!((report.kept, report.skipped.len()), (149_533, 0));
    assert!(
        table.dictionary().as_bytes() == Dictionary::english().as_bytes(),
        "english-2.lxt is stale: docs/contributing.md says how to rebuild it"
    );
}

#[test]
fn the_built_in_notes_were_derived_from_todays_words() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/data/english-2.txt");
    let (table, _) = plain().read_path(path).unwrap();
    assert_eq!(table.dictionary().fingerprint(), Dictionary::english().fingerprint());
}

#[test]
fn english_lends_its_tiers() {
    let (avoided, _) = Dictionary::english()
        .words()
        .find(|&(word, tier)| tier == Tier::Avoided && word.len() == 5)
        .unwrap();
    let list = ["cat", "kab", "zzzq", avoided.as_str()];
    let mut options = plain();
    options.english_tiers = true;
    assert_eq!(
        tiers(&options.read_words(list).unwrap().0),
        format!("cat:everyday kab:rare zzzq:rare {avoided}:avoided")
    );
    options.everyday = words(&["kab", avoided.as_str()]);
    assert_eq!(
        tiers(&options.read_words(list).unwrap().0),
        format!("cat:rare kab:everyday zzzq:rare {avoided}:avoided")
    );
}

#[test]
fn tier_lists_are_read_like_any_list_and_add_no_word() {
    let folder = tempfile::tempdir().unwrap();
    let everyday = folder.path().join("everyday.csv");
    std::fs::write(&everyday, "word,count\nÉTÉ,9\ncur,5\nhorse,1\nhot dog,1\n").unwrap();
    let mut options = plain();
    options.fold_accents = true;
    options.everyday = Some(TierList::File(everyday));
    options.avoid = words(&["Cur"]);
    let (table, report) = options.read_words(["ete", "cot", "cur"]).unwrap();
    assert_eq!(tiers(&table), "cot:rare cur:avoided ete:everyday");
    assert!(
        report.to_string().contains("everyday.csv: skipped 1 as not a single word"),
        "{report}"
    );
}

#[test]
fn a_missing_file_is_named_with_its_io_error() {
    let mut options = plain();
    options.avoid = Some(TierList::File("no\x1Bsuch.txt".into()));
    let error = options
        .read_path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lists/plain.txt"))
        .unwrap_err();
    assert_eq!(error.io_error().unwrap().kind(), ErrorKind::NotFound);
    assert_eq!(error.path().unwrap(), "no\x1Bsuch.txt");
    assert!(error.to_string().starts_with("no\u{FFFD}such.txt: "), "{error}");
}

#[test]
fn lengths_cut_down_a_dictionary() {
    let mut options = plain();
    options.lengths = Some(3..=5);
    let english = Dictionary::english();
    let (table, report) = options.read_dictionary(english).unwrap();
    assert!(
        table
            .dictionary()
            .words()
            .eq(english.words().filter(|(word, _)| (3..=5).contains(&word.len())))
    );
    assert_eq!(report.skipped[0].count, english.len() - report.kept);
}

#[test]
fn a_compiled_table_changes_only_on_request() {
    let mut options = plain();
    (options.index, options.fold_accents) = (false, true);
    let bytes = options
        .read_bytes("été\trare\nôte\trare\nrue\teveryday\nrues\trare\n".as_bytes())
        .unwrap()
        .0
        .into_bytes();
    assert_eq!(plain().read_bytes(&bytes).unwrap().0.into_bytes(), bytes);

    let mut options = plain();
    options.lengths = Some(3..=3);
    let (table, _) = options.read_bytes(&bytes).unwrap();
    assert_eq!(tiers(&table), "ete:rare ote:rare rue:everyday");
    assert!(table.dictionary().contains("été") && table.dictionary().has_index());

    let error = plain().read_bytes(&bytes[..bytes.len() - 1]).unwrap_err();
    assert!(matches!(error.kind(), ListErrorKind::BadTable(_)), "{error}");
}

#[test]
fn a_table_cut_to_its_first_bytes_is_no_word_list() {
    for length in 1..=4 {
        let error = plain().read_bytes(&b"LXTB"[..length]).unwrap_err();
        assert!(matches!(error.kind(), ListErrorKind::BadTable(_)), "{error}");
    }
    assert!(plain().read_bytes(b"LX\n").unwrap().0.dictionary().contains("lx"));
}

/// Every word of two of these letters.
fn pairs(letters: impl Iterator<Item = char> + Clone) -> impl Iterator<Item = String> {
    letters.clone().flat_map(move |first| letters.clone().map(move |it| format!("{first}{it}")))
}

#[test]
fn a_few_words_with_letters_beyond_the_64_commonest_are_skipped() {
    let letters = || ('a'..='z').chain('а'..='я').chain('α'..='ε');
    let list = |loans: &[&str]| {
        let words = pairs(letters()).chain(loans.iter().map(|&word| word.into()));
        plain().read_words(words).unwrap()
    };
    assert!(list(&["får"]).1.skipped.is_empty());
    let (table, report) = list(&["får", "señor", "gå", "öl", "såg"]);
    assert_eq!(
        report.to_string(),
        "kept 3972 words\n\
         skipped 2 as having a letter beyond the 64 commonest, first on line 3971: señor"
    );
    assert!(table.dictionary().contains("får") && !table.dictionary().contains("far"));

    let words = pairs(('ა'..='ჰ').chain('а'..='ю')).chain(["ok".into()]);
    assert_eq!(plain().read_words(words).unwrap().1.skipped[0].first_entry, "ok");
}

#[test]
fn folding_is_advised_only_where_it_makes_the_letters_fit() {
    let error = |options: ListOptions, letters: &mut dyn Iterator<Item = char>| {
        options.read_words(letters.map(String::from)).unwrap_err().to_string()
    };
    let mut folding = plain();
    folding.fold_accents = true;
    let start = "the words use 66 different letters, and a table can have 64;";
    let letters = || ('a'..='z').chain('а'..='я');
    assert_eq!(
        error(plain(), &mut letters().chain("àáâãäåèé".chars())),
        format!(
            "{start} remove the words with the rarest letters: я (line 58), ю (line 57); \
             or try `fold_accents`"
        )
    );
    for options in [plain(), folding] {
        assert_eq!(
            error(options.clone(), &mut letters().chain('α'..='θ')),
            format!("{start} remove the words with the rarest letters: я (line 58), ю (line 57)")
        );
        assert_eq!(
            error(options, &mut ('가'..).take(66)),
            format!("{start} this script has too many to be played")
        );
    }
}

#[test]
fn more_than_65_535_words_of_one_length_work() {
    let word = |number: u32| -> String {
        (0..7).map(|place| char::from(b'a' + (number / 5u32.pow(place) % 5) as u8)).collect()
    };
    let (table, report) = plain().read_words((0..5u32.pow(7)).map(word)).unwrap();
    assert_eq!(report.kept, 78_125);
    assert_eq!(table.dictionary().neighbors("eeeeeee").unwrap().count(), 28);
}

#[test]
fn an_endless_stream_and_a_huge_file_are_refused() {
    let error = plain().read(io::repeat(b'y')).unwrap_err();
    assert!(error.to_string().contains("at most 256 MiB"), "{error}");

    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(SIZE_LIMIT + 1).unwrap();
    assert!(matches!(plain().read_path(&file).unwrap_err().kind(), ListErrorKind::TooLarge));
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    let noise: Vec<u8> =
        (0..4000u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    for bytes in [&noise[..], &[0; 100]] {
        assert!(matches!(
            plain().read_bytes(bytes).unwrap_err().kind(),
            ListErrorKind::NotAList(_)
        ));
    }
}

#[test]
fn a_list_may_have_a_shortest_ladder_of_more_than_100_moves() {
    // A staircase: aa, ab, bb, bc, cc and so on.
    let letters: Vec<char> = ('a'..='z').chain('а'..='я').collect();
    let stairs = letters.windows(2).flat_map(|pair| [[pair[0], pair[1]], [pair[1], pair[1]]]);
    let (table, _) = plain().read_words(stairs.map(String::from_iter)).unwrap();
    let mut scratch = vec![0; table.dictionary().scratch_size(Scratch::Least)];
    let mut solver = Solver::new(table.dictionary(), &mut scratch);
    assert_eq!(solver.par("ab", "яя", Pool::Playable), Ok(113));
}

#[test]
fn a_first_word_that_may_be_a_title_is_reported() {
    let notes =
        |list: &str| ListOptions::default().read_bytes(list.as_bytes()).unwrap().1.to_string();
    assert!(notes("Animals\ncat\ndog\nhen\n").contains("give `Column::from(\"Animals\")`"));
    assert!(!notes("Ant\nCat\ndog\nhen\n").contains("header"));
}

#[test]
fn a_host_spells_the_options_in_notes_and_errors() {
    let spell = |advice: &Advice| format!("<{advice:?}>");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("avoid.txt");
    std::fs::write(&path, "Animals\ncat\ndog\nhen\n").unwrap();
    let mut options = plain();
    options.avoid = Some(TierList::File(path));
    let (_, report) = options.read_bytes(b"Pets\ncat\ndog\nhen\n").unwrap();
    let notes = report.worded(spell).notes;
    assert_eq!(notes.len(), 4, "{notes:?}");
    assert!(notes[0].ends_with("give <ColumnNamed(\"Pets\")>"), "{notes:?}");
    assert!(notes[3].starts_with("avoid list") && notes[3].ends_with("(\"Animals\")>"));

    options.lengths = Some(9..=9);
    let no_words = options.read_bytes(b"Pets\ncat\ndog\nhen\n").unwrap_err().worded(spell);
    assert!(no_words.contains("<Column> names") && no_words.ends_with("(\"Pets\")>"));
    let too_large = ListError::from(ListErrorKind::TableTooLarge).worded(spell);
    assert!(too_large.contains("with <Lengths>"), "{too_large}");
}
