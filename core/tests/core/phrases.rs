use std::collections::BTreeSet;

use lexicade::{
    Calendar, Computer, Dictionary, Error, Familiarity, FindOptions, HiddenWord, Riddle, Tier,
    TurnStatus,
};
use proptest::prelude::*;

use crate::seeded;

fn options(skip_punctuation: bool, allow_avoided: bool) -> FindOptions {
    let mut options = FindOptions::default();
    (options.skip_punctuation, options.allow_avoided) = (skip_punctuation, allow_avoided);
    options
}

/// Tries every stretch of the phrase.
fn naive_find(phrase: &str, skip_punctuation: bool) -> Vec<(String, usize, usize, bool)> {
    let characters: Vec<_> = phrase.to_lowercase().chars().collect();
    let counts = |c: &char| !(c.is_whitespace() || skip_punctuation && c.is_ascii_punctuation());
    let stretches = (0..characters.len())
        .flat_map(|start| (start..characters.len()).map(move |last| (start, last)));
    stretches
        .filter(|&(start, last)| counts(&characters[start]) && counts(&characters[last]))
        .map(|(start, last)| {
            (
                characters[start..=last].iter().filter(|c| counts(c)).collect::<String>(),
                start,
                last + 1,
            )
        })
        .filter(|(word, ..)| Dictionary::english().is_playable(word))
        .map(|(word, start, end)| (word.clone(), start, end, end - start > word.len()))
        .collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_word_of_a_phrase_is_found_and_can_be_hidden(phrase in " ?[aestLé][aeiostrnL ,]{0,60}", skip: bool) {
        let expected = naive_find(&phrase, skip);
        let found = Dictionary::english().find(&phrase, options(skip, false)).unwrap();
        assert_eq!(found.map(|at| (at.word.to_string(), at.start, at.end, at.spans)).collect::<Vec<_>>(), expected);
        let mut rules = lexicade::HiddenRules::default();
        rules.skip_punctuation = skip;
        for (word, ..) in &expected {
            let mut game = HiddenWord::with_rules(rules).unwrap();
            game.hide(&phrase, word).unwrap();
            game.guess(word).unwrap();
            let always_spans = expected.iter().all(|(other, _, _, spans)| other != word || *spans);
            assert_eq!(game.points(), 10 + u32::from(always_spans));
        }
    }
}

#[test]
fn each_built_in_phrase_hides_several_everyday_words_and_no_avoided_one() {
    let phrases: BTreeSet<_> = Computer::ENGLISH_PHRASES.lines().collect();
    assert!(phrases.len() >= 120 && phrases.len() == Computer::ENGLISH_PHRASES.lines().count());
    for phrase in phrases {
        let found: Vec<_> =
            Dictionary::english().find(phrase, options(false, true)).unwrap().collect();
        assert!(found.iter().all(|at| at.tier != Tier::Avoided), "{phrase}");
        let good =
            found.iter().filter(|at| at.tier == Tier::Everyday && (3..=5).contains(&at.word.len()));
        let hidden =
            good.filter(|at| found.iter().all(|other| other.word != at.word || other.spans));
        assert!(hidden.map(|at| at.word).collect::<BTreeSet<_>>().len() >= 3, "{phrase}");
    }
}

#[test]
fn the_computer_repeats_no_phrase_until_all_are_used() {
    let (words, count) = (Dictionary::english(), Computer::ENGLISH_PHRASES.lines().count());
    let (mut game, mut computer) = (HiddenWord::new(), Computer::new(3));
    for _ in 0..2 {
        let mut seen = BTreeSet::new();
        for _ in 0..count {
            computer.hide(words, &mut game, Computer::ENGLISH_PHRASES).unwrap();
            assert!(seen.insert(*game.phrase().unwrap()));
            game.give_up().unwrap();
            let answer = game.answer().unwrap();
            assert!(
                words.tier(answer) == Some(Tier::Everyday)
                    && game.answer_place().unwrap().len() > answer.len()
            );
        }
    }
}

#[test]
fn the_computer_hides_only_words_that_every_adult_knows() {
    let (words, mut game, mut computer) =
        (Dictionary::english(), HiddenWord::new(), Computer::new(1));
    for _ in 0..3 * Computer::ENGLISH_PHRASES.lines().count() {
        computer.hide(words, &mut game, Computer::ENGLISH_PHRASES).unwrap();
        game.give_up().unwrap();
        let answer = game.answer().unwrap();
        let grade = words.notes(answer).unwrap().familiarity;
        assert!(matches!(grade, Some(Familiarity::Child | Familiarity::Common)), "{answer}");
    }
}

#[test]
fn the_computer_guesses_the_same_whatever_the_answer_is() {
    let (words, phrase) = (Dictionary::english(), "The elf was small");
    let guesses = ["eel", "elf", "the", "was", "all"].map(|answer| {
        let mut game = HiddenWord::new();
        game.hide_from_computer(words, phrase, answer).unwrap();
        let guesses: Vec<_> =
            std::iter::from_fn(|| Computer::new(1).guess(words, &mut game).ok()?).collect();
        assert_eq!(game.status() == TurnStatus::Found, guesses.last().unwrap() == &answer);
        guesses
    });
    let longest = guesses.iter().max_by_key(|guesses| guesses.len()).unwrap();
    assert!(guesses.iter().all(|guesses| longest.starts_with(guesses)), "{guesses:?}");
    assert_eq!(longest.iter().collect::<BTreeSet<_>>().len(), 5);
}

/// Python and JavaScript compose accents, so the transcripts can't hold these.
#[test]
fn decomposed_accents_cost_nothing() {
    for (phrase, answer, guess) in [
        ("Un café noir", "café", "cafe\u{301}"),
        ("Un été", "été", "e\u{301}te\u{301}"),
        ("Un e\u{301}te\u{301}", "e\u{301}te\u{301}", "été"),
        ("Un cafe\u{301} noir", "cafe\u{301}", "cafe"),
        ("мой дом", "мой", "мои\u{306}"),
        ("かぎ", "かぎ", "かき\u{3099}"),
        ("한글", "한", "\u{1112}\u{1161}\u{11AB}"),
    ] {
        let mut game = HiddenWord::new();
        game.hide(phrase, answer).unwrap();
        let before = game.clone();
        assert_eq!(game.guess(guess), Err(Error::OtherAccents), "{guess}");
        assert_eq!(game, before);

        let mut riddle = Riddle::new();
        riddle.begin(format!("{phrase}\t{answer}\ta clue"), Calendar::FIRST_DAY).unwrap();
        assert_eq!((riddle.guess(guess), riddle.chances()), (Err(Error::OtherAccents), 5));
    }
}
