//! An English list borrows the built-in notes, and a list's names are never dealt.

use lexicade::{Dictionary, Familiarity, Notes, Table, Tier, Word};
use lexicade_files::{ListOptions, TableBuilder};

fn read_with(list: &str, choose: impl FnOnce(&mut ListOptions)) -> Table<Vec<u8>> {
    let mut options = ListOptions::default();
    choose(&mut options);
    options.read_bytes(list.as_bytes()).unwrap().0
}

fn read(list: &str) -> Table<Vec<u8>> {
    read_with(list, |_| {})
}

fn notes<'a>(table: &'a Table<Vec<u8>>, word: &str) -> Notes<'a> {
    table.dictionary().notes(word).unwrap()
}

fn built_in(word: &str) -> Notes<'static> {
    Dictionary::english().notes(word).unwrap()
}

fn delicate(table: &Table<Vec<u8>>) -> String {
    let words = table.dictionary().words().map(|(word, _)| word.to_string());
    words.filter(|word| notes(table, word).is_delicate).collect::<Vec<_>>().join(" ")
}

fn first_built_in(is_wanted: impl Fn(Tier, Notes<'_>) -> bool) -> String {
    let mut words = Dictionary::english().words().map(|(word, tier)| (word.to_string(), tier));
    words.find(|(word, tier)| is_wanted(*tier, built_in(word))).unwrap().0
}

#[test]
fn an_english_list_borrows_notes_and_keeps_its_fingerprint() {
    let avoided = first_built_in(|tier, notes| tier == Tier::Avoided && !notes.is_delicate);
    let list = ["cat", "cats", "rape", "zzzq", &avoided];
    let (table, mut bare) = (read(&list.join("\n")), TableBuilder::new());
    list.iter().for_each(|word| bare.add(Word::new(word).unwrap(), Tier::Everyday));
    assert_eq!(
        table.dictionary().fingerprint(),
        bare.build(true).unwrap().dictionary().fingerprint()
    );
    assert!(["cat", "cats"].iter().all(|word| notes(&table, word) == built_in(word)));
    assert!(notes(&table, &avoided).is_delicate && notes(&table, "rape").is_delicate);
    assert_eq!(notes(&table, "zzzq").familiarity, Some(Familiarity::Obscure));
}

#[test]
fn a_word_that_is_rare_among_the_built_in_ones_is_not_common() {
    let common = Some(Familiarity::Common);
    let rare = first_built_in(|tier, notes| tier == Tier::Rare && notes.familiarity == common);
    assert_eq!(notes(&read(&rare), &rare).familiarity, Some(Familiarity::Known));
}

#[test]
fn a_list_borrows_no_kind_of_note_that_it_has_but_the_delicate_marks() {
    let table = read("word,meaning,delicate\ncat,gato,yes\ndog,,\nrape,,\nslut,,no\n");
    assert_eq!([notes(&table, "cat").clue, notes(&table, "dog").clue], [Some("gato"), None]);
    assert_eq!(notes(&table, "dog").familiarity, Some(Familiarity::Child));
    assert_eq!(delicate(&table), "cat rape");
    let complete = "word,clue,delicate,familiarity,base\ncat,gato,yes,child,\nrape,,,,\n";
    assert_eq!(delicate(&read(complete)), "cat");
}

#[test]
fn a_list_of_inflections_may_end_its_puzzles_on_them() {
    assert_eq!(notes(&read("cats\ncots\ndots\ndogs\n"), "cats").is_base_form, None);
}

#[test]
fn another_language_is_left_alone() {
    let french = "rape\nchat\nchien\nmaison\nlapin\ncheval\nvoiture\nouvrir\nfleuve\n";
    for table in [
        read(french),
        read_with(french, |options| options.lengths = Some(4..=4)),
        read_with("rape\nchat\n", |options| options.language = Some("fr".into())),
    ] {
        assert_eq!(notes(&table, "rape"), Notes::default());
    }
}

#[test]
fn a_close_call_is_reported() {
    let report = |list: &str| ListOptions::default().read_words(list.split(' ')).unwrap().1.notes;
    assert!(report("but dos mer nez oui pas sac")[0].starts_with("took the list for English"));
    assert_eq!(report("cat dog zzzq"), [""; 0]);
}

#[test]
fn a_far_larger_english_list_borrows_too() {
    let everyday = Dictionary::english().words().filter(|&(_, tier)| tier == Tier::Everyday);
    let list: String = everyday.map(|(word, _)| format!("{word}\nzq{word}\nqz{word}\n")).collect();
    assert_eq!(notes(&read(&list), "cat"), built_in("cat"));
}

#[test]
fn a_table_that_is_cut_down_keeps_what_puzzles_and_hints_need() {
    let cuts: [fn(&mut ListOptions); 5] = [
        |options| options.lengths = Some(3..=4),
        |options| options.index = false,
        |options| options.compact = true,
        |options| options.drop_rare = Some(3..=10),
        |options| options.max_bytes = Some(10_000),
    ];
    let mut expected = built_in("cats");
    expected.clue = None;
    let source = read_with("cat\ncats\n", |_| {});
    for cut in cuts {
        assert_eq!(notes(&read_with("cat\ncats\n", cut), "cats"), expected);
        assert_eq!(notes(&read_with("word,clue\ncat,gato\n", cut), "cat").clue, Some("gato"));
        let mut options = ListOptions::default();
        cut(&mut options);
        let table = options.read_dictionary(source.dictionary()).unwrap().0;
        assert_eq!(notes(&table, "cats"), built_in("cats"));
        options.lengths = Some(3..=4);
        let table = options.read_dictionary(Dictionary::english()).unwrap().0;
        assert_eq!(notes(&table, "cats"), expected);
    }
}

#[test]
fn entries_that_have_only_a_capital_are_names() {
    let dutch = "Piet\nRoos\nroos\nNAVO\nPiet\nfiets\nmolen\nkaas\nhuis\nstraat\n";
    let (table, report) = ListOptions::default().read_bytes(dutch.as_bytes()).unwrap();
    assert_eq!(delicate(&table), "navo piet");
    assert_eq!(table.dictionary().tier("piet"), Some(Tier::Everyday));
    assert_eq!(
        report.notes,
        ["took 2 with a capital for names, which are accepted but never dealt"]
    );
    assert_eq!(delicate(&read_with(dutch, |options| options.lengths = Some(4..=4))), "navo piet");
    assert_eq!(delicate(&read("word,delicate\nPiet,no\nKees,\nfiets,\nmolen,\nkaas,\n")), "kees");
}

#[test]
fn capitals_mean_nothing_where_most_entries_have_them() {
    for list in ["PIET\nFIETS\nMOLEN\n", "Piet\nFiets\nmolen\n", "Piet\nfiets\n"] {
        assert_eq!(delicate(&read(list)), "");
    }
}

#[test]
fn german_nouns_are_no_names() {
    let list = "Haus\nlaufen\ngehen\nsehen\nklein\n";
    assert_eq!(delicate(&read_with(list, |options| options.language = Some("de_CH".into()))), "");
    assert_eq!(delicate(&read(&format!("{list}grün\n"))), "");
    assert_eq!(delicate(&read("Göran\nMüller\nbåt\nsjö\ngå\nhus\näta\n")), "göran müller");
}
