//! The edition `english-1` is frozen: no figure here may change.

use lexicade::{Dictionary, Difficulty, PuzzleSpec, Puzzles, Scratch, Solver, Tier};

#[test]
fn the_built_in_table_is_sound_and_unchanged() {
    let words = Dictionary::open(Dictionary::english().as_bytes()).unwrap();
    assert_eq!((words.len(), words.fingerprint()), (148_405, 10_767_604_490_990_301_627));
    assert!(
        ["gypsy", "squaw", "whores"].iter().all(|word| words.tier(word) == Some(Tier::Avoided))
    );
    assert!(["hes", "mes", "pis"].iter().all(|word| words.tier(word) == Some(Tier::Rare)));
}

/// The transcripts record single puzzles of 3 to 5 letters. This holds thousands, of every length.
#[test]
fn seeds_keep_their_puzzles() {
    let words = Dictionary::english();
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(words, &mut scratch);
    let mut record = String::new();
    for length in 2..=10 {
        let any = PuzzleSpec::new(length);
        let graded = Difficulty::ALL.iter().map(|&difficulty| any.with_difficulty(difficulty));
        for spec in graded.chain([any, any.with_par(9..=9)]) {
            let mut distinct = Puzzles::distinct(spec, 1);
            for seed in 0..25 {
                for puzzle in [solver.puzzle(spec, seed), distinct.next(&mut solver)] {
                    record += &puzzle.map_or("-\n".into(), |puzzle| {
                        format!("{} {} {}\n", puzzle.start, puzzle.target, puzzle.par)
                    });
                }
            }
        }
    }
    assert_eq!(
        crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(record.as_bytes()),
        17_593_035_019_791_795_049
    );
}
