//! Notes come from a table, a list or the built-in words, and a table takes those asked for.

use lexicade::{Dictionary, Familiarity, Table};
use lexicade_files::{ListOptions, OptionalNote};

fn options(choose: impl FnOnce(&mut ListOptions)) -> ListOptions {
    let mut options = ListOptions::default();
    choose(&mut options);
    options
}

/// Whether the table has each note, from the delicate marks to the clues.
fn kinds(table: &Table<Vec<u8>>) -> [bool; 4] {
    let notes = |word| table.dictionary().notes(word).unwrap();
    let (cats, is_delicate) = (notes("cats"), notes("rape").is_delicate);
    [is_delicate, cats.familiarity.is_some(), cats.is_base_form.is_some(), cats.clue.is_some()]
}

#[test]
fn a_cut_of_the_built_in_words_takes_no_clues_unless_asked() {
    let english = Dictionary::english();
    let mut cut = options(|options| options.lengths = Some(4..=4));
    assert_eq!(kinds(&cut.read_dictionary(english).unwrap().0), [true, true, true, false]);
    assert_eq!(kinds(&cut.read_bytes(english.as_bytes()).unwrap().0), [true, true, true, false]);
    cut.notes = Some(vec![OptionalNote::Base]);
    assert_eq!(kinds(&cut.read_dictionary(english).unwrap().0), [true, false, true, false]);
    cut.notes = Some(OptionalNote::ALL.into());
    let table = cut.read_dictionary(english).unwrap().0;
    let words = table.dictionary();
    assert!(words.words().all(|(word, _)| words.notes(word) == english.notes(word)));
}

#[test]
fn lent_notes_stay_with_a_compiled_table() {
    let lend = options(|options| options.english_tiers = true);
    let table = lend.read_words(["cats", "rape", "zzzz"]).unwrap().0;
    let notes = |word| table.dictionary().notes(word).unwrap();
    assert_eq!(Some(notes("cats")), Dictionary::english().notes("cats"));
    assert_eq!(notes("zzzz").familiarity, Some(Familiarity::Obscure));
    let again = |options: ListOptions| options.read_bytes(table.dictionary().as_bytes()).unwrap().0;
    assert_eq!(kinds(&again(options(|options| options.index = false))), [true; 4]);
    let clues = options(|options| options.notes = Some(vec![OptionalNote::Clues]));
    assert_eq!(kinds(&again(clues)), [true, false, false, true]);
}

fn read(text: &str) -> (Table<Vec<u8>>, Vec<String>) {
    let (table, report) = ListOptions::default().read_bytes(text.as_bytes()).unwrap();
    (table, report.notes)
}

/// Each word with its notes: whether it is delicate, its grade, whether it is a base, and its clue.
fn described(table: &Table<Vec<u8>>) -> Vec<String> {
    let words = table.dictionary();
    let describe = |(word, _)| {
        let notes = words.notes(word).unwrap();
        let grade = notes.familiarity.map_or("-", Familiarity::name);
        let base = notes.is_base_form.map_or("-".into(), |is_base| is_base.to_string());
        format!("{word} {} {grade} {base} {}", notes.is_delicate, notes.clue.unwrap_or("-"))
    };
    words.words().map(describe).collect()
}

#[test]
fn columns_and_fields_bring_the_same_notes() {
    for list in [
        "word,delicate,familiarity,base,clue\ncat,,child,Cat,\"a \"\"tame\"\",\n pet\"\n\
         cats,yes,Known,cat,\n",
        "Definition;Base form;Rank;Word;Delicate\na \"tame\", pet;yes;12;cat;no\n;no;30,000;cats;x\n",
        r#"[{"word": "cat", "familiarity": "child", "rank": 99999, "clue": "a \"tame\", pet"},
            {"word": "cats", "rank": 20001, "base": "cat", "delicate": true}]"#,
        r#"{"cat": {"rank": 5000, "meaning": "a \"tame\", pet"},
            "cats": {"familiarity": "known", "lemma": "cat", "delicate": true}}"#,
    ] {
        let expected = ["cat false child true a \"tame\", pet", "cats true known false -"];
        assert_eq!(described(&read(list).0), expected, "{list}");
    }
}

#[test]
fn a_header_may_name_nothing_but_notes() {
    let (table, _) = read("word,familiarity,base\nbase,common,base\nbases,known,base\n");
    let clue = |word| Dictionary::english().clue(word).unwrap();
    assert_eq!(
        described(&table),
        [
            format!("base false common true {}", clue("base")),
            format!("bases false known false {}", clue("bases"))
        ]
    );
    assert_eq!(read("word,base,care\nward,bass,cart\n").0.dictionary().len(), 6);
}

#[test]
fn counts_rank_a_word_among_all_the_entries() {
    let skipped = |count: usize, each: &str| format!("x-ray;{each}\n").repeat(count);
    let list = format!(
        "word;count\ncat;1,000,000\ncot;900.5\ncut;2,5\ncub;0,125\ncab;1 000\n{}{}{}",
        skipped(4_999, "1000"),
        skipped(15_000, "10"),
        skipped(20_000, "1"),
    );
    let (table, _) = read(&list);
    let grade = |word| table.dictionary().notes(word).unwrap().familiarity.unwrap().name();
    let grades = ["cat", "cab", "cot", "cut", "cub"].map(grade);
    assert_eq!(grades, ["child", "common", "common", "known", "obscure"]);
}

#[test]
fn a_point_divides_thousands_where_the_whole_column_agrees() {
    let grades = |list: &str| {
        let table = read(list).0;
        ["cat", "cot"].map(|it| table.dictionary().notes(it).unwrap().familiarity.unwrap().name())
    };
    assert_eq!(grades("word;rank\ncat;120\ncot;59.000\n"), ["child", "obscure"]);
    assert_eq!(grades("word;rank\ncat;6.100\ncot;1.200.000\n"), ["common", "obscure"]);
    assert_eq!(grades("word;rank\ncat;6.100\ncot;21000.500\n"), ["child", "known"]);
}

#[test]
fn a_bad_cell_is_reported_and_loses_only_its_note() {
    let long = "a".repeat(61);
    let (table, notes) = read(&format!(
        "word,delicate,familiarity,count,base,clue\n\
         cat,perhaps,easy,many,7,{long}\ncot,yes,child,1,,a bed\ncut,,,,,\x1B[2J\n"
    ));
    let expected =
        ["cat false obscure true -", "cot true child true a bed", "cut false obscure true -"];
    assert_eq!(described(&table), expected);
    let faults: Vec<_> = notes.iter().filter(|note| note.starts_with("ignored ")).collect();
    assert_eq!(faults.len(), 5, "{notes:?}");
    assert!(faults.iter().all(|fault| fault.contains("first on line 2")));
    assert!(faults[4].starts_with("ignored 2 as a clue"), "{notes:?}");
}

#[test]
fn a_lists_own_notes_beat_lent_ones() {
    let list =
        "word,delicate,familiarity,base,clue\ncats,,,,\ncats,,known,,a musical\nrape,no,,,a crop\n";
    let lend = options(|options| options.english_tiers = true);
    let (table, _) = lend.read_bytes(list.as_bytes()).unwrap();
    let lent = Dictionary::english().notes("rape").unwrap().familiarity.unwrap().name();
    let rape = format!("rape false {lent} true a crop");
    assert_eq!(described(&table), ["cats false known true a musical", &rape]);
}
