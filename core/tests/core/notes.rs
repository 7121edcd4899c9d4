//! Notes on words, and the ladders and puzzles that go by them, against a naive model.

use std::collections::BTreeMap;

use lexicade::{
    Difficulty, Error, Familiarity, Notes, Pool, PuzzleSpec, Puzzles, Scratch, Solver, Table, Tier,
    Vocabulary, Word,
};
use lexicade_files::TableBuilder;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::naive::{self, Naive};
use crate::seeded;

#[derive(Clone, Debug)]
pub struct Noted {
    pub naive: Naive,
    pub notes: BTreeMap<String, Notes<'static>>,
}

pub fn noted() -> impl Strategy<Value = Noted> {
    use Familiarity::{Child, Common, Known, Obscure};
    let grade = select(vec![Child, Child, Common, Common, Common, Known, Obscure]);
    let clue = proptest::option::of(select(vec!["one", "два", "a third clue"]));
    let one = (0..8, grade, 0..5, clue).prop_map(|(delicacy, grade, form, clue)| {
        let mut notes = Notes::default();
        (notes.is_delicate, notes.familiarity) = (delicacy == 0, Some(grade));
        (notes.is_base_form, notes.clue) = (Some(form > 0), clue);
        notes
    });
    (naive::graph(), proptest::collection::vec(one, 120)).prop_map(|(naive, notes)| Noted {
        notes: naive.0.keys().cloned().zip(notes).collect(),
        naive,
    })
}

impl Noted {
    fn tables(&self) -> [Table<Vec<u8>>; 3] {
        let mut builder = TableBuilder::new();
        for (word, &tier) in &self.naive.0 {
            builder.add_with_notes(Word::new(word).unwrap(), tier, self.notes[word]);
        }
        [builder.clone().build(false), builder.clone().build(true), builder.build_compact()]
            .map(Result::unwrap)
    }

    /// The answer, which must be the same with an index and full memory, with neither, and when compact.
    pub fn agreed<T: PartialEq + std::fmt::Debug>(&self, ask: impl Fn(&mut Solver<'_>) -> T) -> T {
        let [lean, fast, compact] = self.tables().map(|table| {
            let words = table.dictionary();
            let size = if words.has_index() { Scratch::Full } else { Scratch::Least };
            ask(&mut Solver::new(words, &mut vec![0xFF; words.scratch_size(size)]))
        });
        assert_eq!([&fast, &compact], [&lean; 2]);
        lean
    }

    /// The words that may be offered and are at least so well known, and `ends` whatever they are.
    pub fn offering(&self, least: Familiarity, ends: &[&str]) -> Naive {
        let is_fit = |word: &str| !self.notes[word].is_delicate && self.grade(word) <= least;
        let mut naive = self.naive.clone();
        naive.0.retain(|word, _| is_fit(word) || ends.contains(&word.as_str()));
        naive
    }

    pub fn grade(&self, word: &str) -> Familiarity {
        self.notes[word].familiarity.unwrap()
    }

    pub fn pairs(&self, picks: &[(Index, Index)]) -> Vec<[&str; 2]> {
        let words = self.naive.pool(Pool::Playable);
        let picks = picks.iter().filter(|_| !words.is_empty());
        picks.map(|(a, b)| [*a.get(&words), *b.get(&words)]).filter(|[a, b]| a != b).collect()
    }

    /// Each fair pair of the vocabulary once, with its par.
    fn pairs_within(&self, least: Familiarity) -> BTreeMap<(String, String), u32> {
        let mut pairs = self.offering(least, &[]).fair_pairs();
        pairs.retain(|(start, target), par| {
            [start, target].iter().all(|end| self.notes[*end].is_base_form == Some(true))
                && self.naive.distances(start, Pool::Playable)[target.as_str()] == *par
        });
        pairs
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_table_keeps_its_notes_and_its_fingerprint(noted in noted(), kind in 0..3_usize) {
        let (table, bare) = (&noted.tables()[kind], &noted.naive.tables()[kind]);
        assert_eq!(table.dictionary().fingerprint(), bare.dictionary().fingerprint());
        for (word, &notes) in &noted.notes {
            assert_eq!(table.dictionary().notes(word), Some(notes));
            assert_eq!(table.dictionary().clue(word), notes.clue);
            assert_eq!(bare.dictionary().notes(word), Some(Notes::default()));
        }
    }

    #[test]
    fn a_vocabularys_puzzles_are_its_fair_pairs(
        noted in noted(),
        (least, extra, seed) in (1..7_u32, 0..4_u32, any::<u64>()),
        (vocabulary, grade) in select(vec![(Vocabulary::Common, Familiarity::Common), (Vocabulary::Children, Familiarity::Child), (Vocabulary::Everyday, Familiarity::Obscure)]),
        difficulty in proptest::option::of(select(Difficulty::ALL)),
    ) {
        let spec = PuzzleSpec::new(noted.naive.length()).with_par(least..=least + extra).with_vocabulary(vocabulary);
        let spec = difficulty.map_or(spec, |difficulty| spec.with_difficulty(difficulty));
        let mut fair = noted.pairs_within(grade);
        fair.retain(|(a, b), par| spec.par().contains(par) && difficulty.is_none_or(|wanted| naive::difficulty(a, b, *par) == wanted));
        let (single, listed) = noted.agreed(|solver| {
            let mut puzzles = Puzzles::distinct(spec, seed);
            let listed: Vec<_> = std::iter::from_fn(|| puzzles.next(solver).ok()).collect();
            (solver.puzzle(spec, seed), listed)
        });
        assert_eq!(single, listed.first().copied().ok_or(Error::NoPuzzle));
        assert_eq!(listed.len(), fair.len());
        assert_eq!(listed.iter().map(|puzzle| (crate::puzzles::pair(puzzle), puzzle.par)).collect::<BTreeMap<_, _>>(), fair);
    }
}

#[test]
fn ungraded_words_are_common_but_no_childs() {
    let naive = Naive(["cat", "cot"].map(|word| (word.to_owned(), Tier::Everyday)).into());
    naive.with_solvers(&[Scratch::Least], |solver| {
        let spec = PuzzleSpec::new(3).with_par(1..=1);
        assert!(solver.puzzle(spec.with_vocabulary(Vocabulary::Common), 0).is_ok());
        let for_a_child = solver.puzzle(spec.with_vocabulary(Vocabulary::Children), 0);
        assert_eq!(for_a_child, Err(Error::NoFamiliarity));
    });
}

#[test]
fn a_clue_is_one_short_harmless_line() {
    assert!(Notes::is_clue("x".repeat(60)) && Notes::is_clue("ж".repeat(60)));
    for bad in ["", " x", "a\nb", "a\tb", "\x1B[2J", &"x".repeat(61), &"語".repeat(41)] {
        assert!(!Notes::is_clue(bad), "{bad:?}");
    }
}
