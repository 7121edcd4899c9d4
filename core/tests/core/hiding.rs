//! Runs of words that hide a word.

use lexicade::{Dictionary, Familiarity, FindOptions, Tier};

fn runs(word: &str) -> Vec<String> {
    Dictionary::english().hide(word).unwrap().map(|run| run.to_string()).collect()
}

fn least_known(run: &str) -> Familiarity {
    let grade = |word| Dictionary::english().notes(word).unwrap().familiarity.unwrap();
    run.split(' ').map(grade).max().unwrap()
}

#[test]
fn each_run_is_of_known_words_and_hides_the_word_only_across_a_gap() {
    let words = Dictionary::english();
    let mut options = FindOptions::default();
    options.allow_avoided = true;
    let mut seen = 0;
    for (word, _) in words.words().filter(|it| it.1 == Tier::Everyday).step_by(499) {
        let runs = runs(word.as_str());
        assert!(runs.len() <= 20 && runs.is_sorted_by_key(|run| least_known(run)), "{runs:?}");
        for run in &runs {
            assert!(run.replace(' ', "").contains(word.as_str()) && !run.contains(word.as_str()));
            assert!((2..=3).contains(&run.split(' ').count()), "{run}");
            assert!(least_known(run) < Familiarity::Obscure, "{run}");
            let is_fit = |it: &str| {
                words.tier(it) != Some(Tier::Avoided) && !words.notes(it).unwrap().is_delicate
            };
            let mut across = words.find(run, options).unwrap().filter(|it| it.spans);
            assert!(across.all(|it| it.word == word || is_fit(it.word.as_str())), "{run}");
            assert!(run.split(' ').all(is_fit), "{run}");
        }
        seen += runs.len();
    }
    assert!(seen > 200, "{seen}");
}

#[test]
fn two_words_come_before_three_and_the_word_need_not_be_listed() {
    assert_eq!(runs(" Dragon")[0], "drag one");
    assert!(runs("dragon").contains(&"add rag on".into()));
    assert!(
        !Dictionary::english().contains("santa") && runs("santa").contains(&"peasant as".into())
    );
}

#[test]
fn a_compound_is_not_hidden_by_its_halves() {
    let runs = runs("snowman");
    assert!(runs.contains(&"snow mango".into()) && !runs.contains(&"snow man".into()));
}
