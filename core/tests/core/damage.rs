//! Damaged bytes are refused. Bytes that are damaged under a correct checksum do no harm.

use lexicade::{
    Dictionary, Entry, Error, HallOfFame, HiddenWord, Morph, Name, Pool, PuzzleSpec, Scratch,
    Solver, Survey,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::games::saved;
use crate::{naive, seeded};

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes).to_le_bytes()
}

fn saves() -> [Vec<u8>; 3] {
    let (mut morph, mut hidden, mut hall) = (Morph::new(), HiddenWord::new(), HallOfFame::new());
    morph.begin_unchecked(Dictionary::english(), "cat", "dog").unwrap();
    morph.play(Dictionary::english(), "cot").unwrap();
    hidden.hide("The elf was small", "eel").and_then(|()| hidden.guess("elf")).unwrap();
    hall.add(Entry { name: Name::new("Zoë").unwrap(), score: 7 });
    [
        saved(999, |bytes| morph.save(bytes)),
        saved(999, |bytes| hidden.save(bytes)),
        saved(999, |bytes| hall.save(bytes)),
    ]
}

/// Loads the bytes as every kind of save, uses what loads, and says how many kinds did.
fn load_and_use(bytes: &[u8]) -> usize {
    let morph = Morph::load(bytes).map(|mut game| {
        format!("{game}{}{:?}", game.clone().share(), game.clone().undo().and(game.give_up()))
    });
    let hidden =
        HiddenWord::load(bytes).map(|game| format!("{game}{:?}", game.clone().guess("eel")));
    let shown: Vec<_> = [morph, hidden, HallOfFame::load(bytes).map(|hall| hall.to_string())]
        .into_iter()
        .flatten()
        .collect();
    assert!(shown.concat().chars().all(|c| matches!(c, '\n' | '\t') || !c.is_control()));
    shown.len()
}

#[test]
fn every_flipped_bit_and_every_cut_of_a_save_is_refused() {
    for save in saves() {
        assert_eq!(load_and_use(&save), 1);
        assert_eq!(load_and_use(&[&save[..], &[0]].concat()), 0);
        for bit in 0..save.len() * 8 {
            let mut damaged = save.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(load_and_use(&damaged) + load_and_use(&save[..bit / 8]), 0);
        }
    }
}

#[test]
fn any_byte_of_a_save_may_be_anything() {
    for save in saves() {
        for (at, byte) in (0..save.len() - 4).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut body = save[..save.len() - 4].to_vec();
            body[at] = byte;
            assert!(load_and_use(&[&body[..], &checksum(&body)].concat()) <= 1);
        }
    }
}

fn use_table(words: Dictionary<'_>) {
    assert!(words.words().all(|(word, tier)| words.tier(word) == Some(tier)));
    let mut scratch = vec![0; words.scratch_size(Scratch::Full)];
    let mut solver = Solver::new(words, &mut scratch);
    for ((start, _), (target, _)) in words.words().zip(words.words().skip(7)).take(5) {
        let limit = words.len() + 1;
        assert!(solver.ladder(start, target, Pool::Playable).map_or(0, Iterator::count) <= limit);
        assert!(solver.best_ladder(start, target).map_or(0, Iterator::count) <= limit);
        assert!(
            solver
                .ladders(start, target, Pool::Everyday)
                .map_or(0, |mut all| all.get(1).map_or(0, Iterator::count))
                <= limit
        );
        assert!(solver.distances(start, Pool::Playable).map_or(0, Iterator::count) <= limit);
        assert!(solver.stats(start.len(), Pool::Playable).is_ok());
        assert!(matches!(
            solver.puzzle(PuzzleSpec::new(start.len()), 1),
            Ok(_) | Err(Error::NoPuzzle)
        ));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_byte_of_a_table_may_be_anything(naive in naive::graph(), index: bool, changes: [(Index, u8); 32]) {
        let table = naive.table(index).into_bytes();
        for (at, flips) in changes {
            let (mut bytes, at) = (table.clone(), at.index(table.len()));
            assert_eq!(Dictionary::open(&bytes[..at]), Err(Error::BadTable));
            bytes[at] ^= (flips >> (at % 8)).max(1);
            assert_eq!(Dictionary::open(&bytes), Err(Error::BadTable));
            let sum = checksum(&bytes[8..]);
            bytes[4..8].copy_from_slice(&sum);
            Dictionary::open(&bytes).into_iter().for_each(use_table);
        }
    }

    #[test]
    fn a_survey_whose_memory_is_overwritten_does_no_harm(noise: [u8; 13]) {
        let words = Dictionary::english();
        let (mut survey, mut scratch) = (Survey::new(5, Pool::Playable), vec![0; words.scratch_size(Scratch::Full)]);
        assert_eq!(survey.step(&mut Solver::new(words, &mut scratch)), Ok(None));
        scratch.iter_mut().zip(noise.iter().cycle()).for_each(|(byte, noise)| *byte = *noise);
        assert!(survey.step(&mut Solver::new(words, &mut scratch)).is_ok());
    }
}
