//! The edition `english-1` is frozen: no figure here may change.

use lexicade::{
    Dictionary, Difficulty, Familiarity, Puzzle, PuzzleSpec, Puzzles, Result, Scratch, Solver,
    Tier, Vocabulary,
};

fn line(puzzle: Result<Puzzle>) -> String {
    puzzle.map_or("-\n".into(), |puzzle| {
        format!("{} {} {}\n", puzzle.start, puzzle.target, puzzle.par)
    })
}

fn checksum(record: &str) -> u64 {
    crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(record.as_bytes())
}

#[test]
fn the_built_in_table_is_sound_and_unchanged() {
    let words = Dictionary::open(Dictionary::english().as_bytes()).unwrap();
    assert_eq!((words.len(), words.fingerprint()), (148_405, 10_767_604_490_990_301_627));
    assert!(
        ["gypsy", "squaw", "whores"].iter().all(|word| words.tier(word) == Some(Tier::Avoided))
    );
    assert!(["hes", "mes", "pis"].iter().all(|word| words.tier(word) == Some(Tier::Rare)));
}

/// The transcripts record single puzzles of 3 to 5 letters. This holds hundreds, of every length.
#[test]
fn seeds_keep_their_puzzles() {
    let words = Dictionary::english();
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(words, &mut scratch);
    let mut record = String::new();
    for length in 2..=10 {
        let any = PuzzleSpec::new(length);
        let graded = Difficulty::ALL.iter().map(|&difficulty| any.with_difficulty(difficulty));
        let named = Vocabulary::ALL.iter().map(|&vocabulary| any.with_vocabulary(vocabulary));
        for spec in graded.chain(named).chain([any, any.with_par(2..=2)]) {
            let mut distinct = Puzzles::distinct(spec, 1);
            for seed in 0..4 {
                record += &(line(solver.puzzle(spec, seed)) + &line(distinct.next(&mut solver)));
            }
        }
    }
    assert_eq!(checksum(&record), 1_207_647_428_446_130_300);
}

/// The puzzles of a vocabulary depend on these. Clues may improve, so they are left out.
#[test]
fn the_notes_are_unchanged() {
    let (words, mut record) = (Dictionary::english(), String::new());
    for (word, _) in words.words() {
        let notes = words.notes(word).unwrap();
        let (grade, is_base) = (notes.familiarity.unwrap().name(), notes.is_base_form.unwrap());
        record += &format!("{word} {grade} {is_base} {}\n", notes.is_delicate);
    }
    assert_eq!(checksum(&record), 14_036_509_529_902_994_529);
    for word in ["gun", "guns", "suck", "wine", "died"] {
        assert_eq!(words.notes(word).unwrap().familiarity, Some(Familiarity::Common), "{word}");
    }
}
