//! The edition `english-2` is frozen, but for its clues and new delicate marks: no figure here may change.

use std::collections::BTreeMap;

use lexicade::{
    Dictionary, Difficulty, Familiarity, Morph, Puzzle, PuzzleSpec, Puzzles, Result, RoundStatus,
    Scratch, Solver, Table, Tier, Vocabulary, Word,
};
use lexicade_files::TableBuilder;

const WORDS: Dictionary = Dictionary::english();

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
    assert_eq!((words.len(), words.fingerprint()), (149_533, 17_173_550_974_685_108_653));
    assert!(
        ["gypsy", "squaw", "whores"].iter().all(|word| words.tier(word) == Some(Tier::Avoided))
    );
    assert!(["hes", "mes", "pis"].iter().all(|word| words.tier(word) == Some(Tier::Rare)));
}

#[test]
fn it_has_todays_words_and_keeps_names_rare() {
    let everyday = "favourite colourful fertiliser internet emoji wifi zen ok beep oat app online \
        laptop sushi elephant";
    for word in everyday.split(' ') {
        assert_eq!(WORDS.tier(word), Some(Tier::Everyday), "{word}");
        assert!(WORDS.clue(word).is_some(), "{word}");
    }
    for word in ["vape", "john", "texas"] {
        assert_eq!(WORDS.tier(word), Some(Tier::Rare), "{word}");
    }
    assert_eq!(WORDS.notes("bing").unwrap().is_base_form, Some(true));
}

#[test]
fn a_regional_spelling_is_a_form_of_its_twin_and_so_no_drawn_end() {
    let lines = include_str!("../../data/notes/regional.tsv").lines();
    let twins: BTreeMap<_, _> = lines.filter_map(|line| line.split_once('\t')).collect();
    assert_eq!(twins["colour"], "color");
    let grade = |word| (WORDS.tier(word), WORDS.notes(word).unwrap().familiarity);
    for (&spelling, &twin) in &twins {
        assert_eq!(grade(spelling), grade(twin), "{spelling}");
        assert_eq!(WORDS.notes(spelling).unwrap().is_base_form, Some(false), "{spelling}");
    }
    let mut scratch = vec![0; WORDS.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(WORDS, &mut scratch);
    for (length, seed) in (4..=6).flat_map(|length| (0..200).map(move |seed| (length, seed))) {
        let Puzzle { start, target, .. } = solver.puzzle(PuzzleSpec::new(length), seed).unwrap();
        assert!([start, target].iter().all(|end| !twins.contains_key(end.as_str())));
    }
}

#[test]
fn a_round_goes_on_from_a_word_that_has_since_become_avoided() {
    let mut earlier = TableBuilder::new();
    for word in ["bullshot", "bullshat"] {
        earlier.add(Word::new(word).unwrap(), Tier::Rare);
    }
    let (earlier, mut game) = (earlier.build(false).unwrap(), Morph::new());
    game.begin_unchecked(earlier.dictionary(), "bullshat", "bullshot").unwrap();
    let mut save = [0; Morph::SAVE_SIZE];
    let size = game.save(&mut save).unwrap();
    assert_eq!(WORDS.tier("bullshat"), Some(Tier::Avoided));
    assert_eq!(Morph::load(&save[..size]).unwrap().play(WORDS, "bullshot"), Ok(RoundStatus::Won));
}

fn without_delicate_marks() -> Table<Vec<u8>> {
    let mut builder = TableBuilder::new();
    for (word, tier) in WORDS.words() {
        let mut notes = WORDS.notes(word).unwrap();
        (notes.is_delicate, notes.clue) = (false, None);
        builder.add_with_notes(word, tier, notes);
    }
    builder.build(true).unwrap()
}

/// The transcripts record single puzzles of 3 to 5 letters. This holds hundreds, of every length.
#[test]
fn seeds_keep_their_puzzles_until_a_word_is_marked() {
    let table = without_delicate_marks();
    let words = table.dictionary();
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
    assert_eq!(checksum(&record), 3_045_214_279_391_764_160);
}

/// The puzzles of a vocabulary depend on these. Clues and delicate marks may change, so they are left out.
#[test]
fn the_grades_and_base_forms_are_unchanged() {
    let (words, mut record) = (Dictionary::english(), String::new());
    for (word, _) in words.words() {
        let notes = words.notes(word).unwrap();
        let (grade, is_base) = (notes.familiarity.unwrap().name(), notes.is_base_form.unwrap());
        record += &format!("{word} {grade} {is_base}\n");
    }
    assert_eq!(checksum(&record), 9_827_662_748_568_818_132);
    for word in ["gun", "guns", "suck", "wine", "died"] {
        assert_eq!(words.notes(word).unwrap().familiarity, Some(Familiarity::Common), "{word}");
    }
}
