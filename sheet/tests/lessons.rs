//! What a lesson chooses. The command's tests cover what a sheet shows.

use lexicade::{Dictionary, PuzzleSpec, Tier, Vocabulary};
use lexicade_sheet::{Extras, Lesson, Request};

const WORDS: Dictionary<'_> = Dictionary::english();

fn is_unfit(word: &str) -> bool {
    WORDS.tier(word) == Some(Tier::Avoided) || WORDS.notes(word).is_some_and(|it| it.is_delicate)
}

/// The words of the key's one line, which are in capitals.
fn answers(entry: &str, vocabulary: Vocabulary) -> Vec<String> {
    let request = Request { spec: PuzzleSpec::new(4), vocabulary, seed: 1 };
    let mut lesson = Lesson::new(WORDS, vec![entry.into()], request).unwrap();
    while lesson.step().unwrap() {}
    let html = lesson.sheet().inner_html(&Extras::default(), "");
    let line = html.split_once("<li>").unwrap().1.split_once("</li>").unwrap().0;
    line.split(|it: char| !it.is_uppercase()).filter(|it| !it.is_empty()).map(Into::into).collect()
}

#[test]
fn no_exercise_asks_for_a_delicate_or_avoided_word() {
    assert_eq!(answers("qqhousezq", Vocabulary::Common), ["HOUSE"]);
    // Longer words have no clue to be found from.
    let unfit = WORDS.words().map(|(word, _)| word).filter(|it| it.len() <= 6);
    let unfit = Vec::from_iter(unfit.filter(|it| is_unfit(it.as_str())));
    assert!(unfit.len() > 100);
    for word in unfit {
        let found = answers(&format!("qq{word}zq"), Vocabulary::Common);
        assert!(!found.iter().any(|it| is_unfit(it)), "{found:?}");
    }
}

#[test]
fn no_ladder_adds_a_delicate_or_avoided_word() {
    for entry in ["cape", "grape", "ship", "duck", "pod", "sit", "witch", "dame", "maze", "trap"] {
        for vocabulary in [Vocabulary::Common, Vocabulary::Children] {
            let ladder = answers(entry, vocabulary);
            assert!(!ladder.is_empty() && !ladder.iter().any(|it| is_unfit(it)), "{ladder:?}");
        }
    }
}
