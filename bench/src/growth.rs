//! How the work grows on a list ten times the size.

use std::collections::BTreeSet;

use lexicade::{Dictionary, Pool, Scratch, Solver, Word};
use lexicade_files::ListOptions;

use crate::race::race;
use crate::{ladders, lookups};

/// The words, and made-up ones: the start of one word joined to the rest of another of its length.
fn tenfold(words: Dictionary<'_>) -> BTreeSet<Word> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut all: BTreeSet<_> = words.words().map(|(word, _)| word).collect();
    for _ in 0..words.len() * 100 {
        let head = words.get(random.usize(..words.len())).unwrap().0;
        let shorter: usize = (1..head.len()).map(|length| words.count(length)).sum();
        let tail = words.get(shorter + random.usize(..words.count(head.len()))).unwrap().0;
        let cut = random.usize(..head.len());
        all.extend(Word::new(
            head.chars().take(cut).chain(tail.chars().skip(cut)).collect::<String>(),
        ));
        if all.len() == words.len() * 10 {
            break;
        }
    }
    all
}

fn measure(words: impl Iterator<Item = Word>) -> [(&'static str, f64, &'static str); 6] {
    let text: String = words.map(|word| format!("{word}\n")).collect();
    let mut bare = ListOptions::default();
    bare.notes = Some(Vec::new());
    let build = || bare.read_bytes(text.as_bytes()).unwrap().0;
    let [building] = race([&mut || build().dictionary().fingerprint()]);
    let table = build();
    let words = table.dictionary();
    let queries = lookups::queries(words);
    let [lookup] = race([&mut || lookups::answers(&queries, |query| words.contains(query))]);
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(words, &mut scratch);
    let [five, seven] = [5, 7].map(|length| {
        let pairs = ladders::joined_pairs(&mut solver, length, Pool::Playable);
        let [seconds] = race([&mut || {
            ladders::lengths(&pairs, |a, b| solver.ladder(a, b, Pool::Playable).unwrap().collect())
        }]);
        seconds / ladders::PAIRS as f64
    });
    [
        ("words", words.len() as f64, ""),
        ("table with its index", words.as_bytes().len() as f64, "B"),
        ("reading the list and building the table", building, "s"),
        ("validate a word", lookup / lookups::QUERIES as f64, "s"),
        ("shortest ladder, 5 letters", five, "s"),
        ("shortest ladder, 7 letters", seven, "s"),
    ]
}

pub fn show(words: Dictionary<'_>) {
    let small = measure(words.words().map(|(word, _)| word).collect::<BTreeSet<_>>().into_iter());
    for ((work, small, unit), (_, large, _)) in
        small.into_iter().zip(measure(tenfold(words).into_iter()))
    {
        println!("{work}\t{small}\t{large}\t{unit}");
    }
}
