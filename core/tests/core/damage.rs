//! Damaged bytes are refused. Bytes that are damaged under a correct checksum do no harm.

use std::fmt::Debug;

use lexicade::layout::true_fingerprint;
use lexicade::{
    Dictionary, Entry, Error, HallOfFame, HiddenWord, Morph, Name, Pool, PuzzleSpec, Scratch,
    Solver, Survey, Tier,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::games::saved;
use crate::naive::{self, Naive};
use crate::seeded;

const MAGIC_SIZE: usize = 4;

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

/// Whether the bytes load. What loads must save, and load again as the same.
fn reloads<T: Debug + PartialEq>(
    bytes: &[u8],
    load: impl Fn(&[u8]) -> lexicade::Result<T>,
    save: impl Fn(&T, &mut [u8]) -> lexicade::Result<usize>,
) -> bool {
    match load(bytes) {
        Ok(game) => assert_eq!(load(&saved(2000, |bytes| save(&game, bytes))), Ok(game)),
        Err(Error::BadSave | Error::NewerFormat) => return false,
        Err(cause) => panic!("a save was refused with {cause:?}"),
    }
    true
}

#[test]
fn any_byte_of_a_save_may_be_anything() {
    for (kind, save) in saves().into_iter().enumerate() {
        let (body, mut changes_that_load) = (&save[..save.len() - 4], 0);
        for (at, byte) in (0..body.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut bytes = body.to_vec();
            bytes[at] = byte;
            bytes.extend(checksum(&bytes));
            let loads = [
                reloads(&bytes, Morph::load, Morph::save),
                reloads(&bytes, HiddenWord::load, HiddenWord::save),
                reloads(&bytes, HallOfFame::load, HallOfFame::save),
            ];
            assert_eq!(load_and_use(&bytes), usize::from(loads[kind]), "another kind loaded it");
            if bytes == save || at < MAGIC_SIZE {
                assert_eq!(loads[kind], bytes == save, "{byte} at {at}");
            } else {
                changes_that_load += usize::from(loads[kind]);
            }
        }
        assert!(changes_that_load > 0, "no damage got past the checksum");
    }
}

#[test]
fn a_suffix_with_a_stray_bit_is_refused() {
    let mut bytes = Dictionary::english().as_bytes().to_vec();
    // Columns 3 and 5 of a length's row are its suffix bits and the offset of its suffixes.
    let cell = |length: usize, column: usize| {
        u32::from_le_bytes(bytes.as_chunks().0[16 + (length - 1) * 12 + column]) as usize
    };
    let length = (3..=8).find(|&length| cell(length, 3) % 8 != 0).unwrap();
    let last_byte = cell(length, 5) + cell(length, 3) / 8;
    bytes[last_byte] |= 0x80;
    assert_eq!(true_fingerprint(&bytes), Err(Error::BadTable));
}

fn with_fingerprint(table: &[u8], fingerprint: u64) -> Vec<u8> {
    let mut bytes = table.to_vec();
    bytes[16..24].copy_from_slice(&fingerprint.to_le_bytes());
    let sum = checksum(&bytes[8..]);
    bytes[4..8].copy_from_slice(&sum);
    bytes
}

#[test]
fn a_table_with_the_fingerprint_of_other_words_is_refused() {
    let naive = Naive(["cat", "cot"].map(|word| (word.to_string(), Tier::Everyday)).into());
    for table in naive.tables() {
        let (own, other) = (table.dictionary(), Dictionary::english().fingerprint());
        assert_eq!(Dictionary::open(&with_fingerprint(own.as_bytes(), own.fingerprint())), Ok(own));
        assert_eq!(
            Dictionary::open(&with_fingerprint(own.as_bytes(), other)),
            Err(Error::BadTable)
        );
    }
}

#[test]
fn an_index_out_of_order_or_range_is_refused() {
    let english = Dictionary::english();
    // Column 8 of a length's row is the offset of its links.
    let links = u32::from_le_bytes(english.as_bytes().as_chunks().0[16 + 2 * 12 + 8]) as usize;
    let tiers: Vec<_> =
        english.words().filter(|(word, _)| word.len() == 3).map(|(_, tier)| tier).collect();
    let avoided = tiers.iter().rposition(|&tier| tier == Tier::Avoided).unwrap();
    let first = english.words().find(|(word, _)| word.len() == 3).unwrap().0;
    let last = english.neighbors(first).unwrap().count() - 1;
    assert!(last > 0);
    for (at, id) in [(last, 0), (last, english.count(3)), (last, avoided)] {
        let mut bytes = english.as_bytes().to_vec();
        bytes[links + 2 * at..][..2].copy_from_slice(&(id as u16).to_le_bytes());
        assert_eq!(true_fingerprint(&bytes), Err(Error::BadTable), "{id}");
    }
}

fn use_table(words: Dictionary<'_>) {
    assert!(words.words().all(|(word, tier)| words.tier(word) == Some(tier)));
    let naive = Naive(words.words().map(|(word, tier)| (word.to_string(), tier)).collect());
    let mut scratch = vec![0; words.scratch_size(Scratch::Full)];
    let mut solver = Solver::new(words, &mut scratch);
    let playable = naive.pool(Pool::Playable);
    for (start, target) in playable.iter().zip(playable.iter().rev()).take(5) {
        search(&mut solver, &naive, start, target);
        assert!(solver.stats(naive.length(), Pool::Playable).is_ok());
        let puzzle = solver.puzzle(PuzzleSpec::new(naive.length()), 1);
        assert!(matches!(puzzle, Ok(_) | Err(Error::NoPuzzle)));
    }
}

/// An index is checked for its form only. So a search through one may be wrong, but must end.
fn search(solver: &mut Solver<'_>, naive: &Naive, start: &str, target: &str) {
    let (words, pool) = (solver.words(), Pool::Playable);
    let reach = naive.distances(start, pool);
    let sizes = [
        solver.ladder(start, target, pool).map(Iterator::count),
        solver.best_ladder(start, target).map(Iterator::count),
        solver
            .ladders(start, target, pool)
            .and_then(|mut all| all.get(0).map(Iterator::count).ok_or(Error::NoLadder)),
    ];
    let reached = solver.distances(start, pool).unwrap().count();
    if words.has_index() {
        for size in sizes.into_iter().filter(|&size| size != Err(Error::NoLadder)) {
            assert!((1..=words.len()).contains(&size.unwrap()));
        }
        assert!((1..=words.len()).contains(&reached));
    } else {
        let size = reach.get(target).map(|&par| par as usize + 1).ok_or(Error::NoLadder);
        assert_eq!((sizes, reached), ([size; 3], reach.len()));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_byte_of_a_table_may_be_anything(naive in naive::graph(), kind in 0..3_usize, changes: [(Index, u8); 32]) {
        let table = naive.tables()[kind].clone().into_bytes();
        assert_eq!(table[4..8], checksum(&table[8..]), "no damage would get past the checksum");
        for (at, flips) in changes {
            let (mut bytes, at) = (table.clone(), at.index(table.len()));
            assert_eq!(Dictionary::open(&bytes[..at]), Err(Error::BadTable));
            bytes[at] ^= (flips >> (at % 8)).max(1);
            assert_eq!(Dictionary::open(&bytes), Err(Error::BadTable));
            let bytes = with_fingerprint(&bytes, true_fingerprint(&bytes).unwrap_or(0));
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
