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
fn a_cut_of_the_built_in_words_takes_only_delicate_marks_unless_asked() {
    let english = Dictionary::english();
    let mut cut = options(|options| options.lengths = Some(4..=4));
    assert_eq!(kinds(&cut.read_dictionary(english).unwrap().0), [true, false, false, false]);
    assert_eq!(kinds(&cut.read_bytes(english.as_bytes()).unwrap().0), [true, false, false, false]);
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
