//! Any bytes as a table. Nothing panics or hangs, and a table that opens agrees with itself.

use std::hint::black_box;

use fastrand::Rng;
use lexicade::layout::true_fingerprint;
use lexicade::{
    Computer, Date, Dictionary, Difficulty, FindOptions, HiddenWord, Hints, Morph, MorphRules,
    MoveKinds, Notes, Pool, PuzzleSpec, Puzzles, Scratch, Solver, Survey, Vocabulary, Word,
};
use lexicade_files::{ListOptions, move_index};

use crate::checksum;
use crate::samples::{COMPACT_TABLES, PHRASES, TABLES};
use crate::screen::{drawn, steers};

/// A damaged table may ask for any amount.
const MOST_SCRATCH: usize = 1 << 16;
/// Work that may search from every word runs to its end on this many, and for one step on more.
const FEW_WORDS: usize = 100;

pub fn seeds() -> Vec<Vec<u8>> {
    let tables = TABLES.iter().chain(&*COMPACT_TABLES);
    tables.map(|table| table.dictionary().as_bytes().to_vec()).collect()
}

pub fn check(bytes: &[u8]) {
    let repaired = repaired(bytes);
    let opened = Dictionary::open(bytes).or_else(|_| Dictionary::open(&repaired));
    let mut random = Rng::with_seed(checksum(bytes).into());
    if let Ok(words) = opened {
        agrees_with_itself(words);
        rebuilds(words, &mut random);
    }
    let kinds = MoveKinds { resize: random.u8(..4) == 0, rearrange: random.u8(..4) == 0 };
    let words = opened.unwrap_or(Dictionary::trusted(bytes)).with_moves(kinds);
    assert!(words.len() <= Word::MAX_LEN * 4 * bytes.len(), "more words than tiers");
    let listed: Vec<Word> = words.words().take(200).map(|(word, _)| word).collect();
    let (pair, pool) = (pair_from(&listed, &mut random), *random.choice(Pool::ALL).unwrap());
    look_up(words, pair[0], &mut random);
    let size = words.scratch_size(*random.choice(Scratch::ALL).unwrap()).min(MOST_SCRATCH);
    let mut scratch = vec![random.u8(..); size];
    let is_indexed = kinds != MoveKinds::CLASSIC && words.len() < 5000 && random.bool();
    let (index, solver) =
        (is_indexed.then(|| move_index(words)).flatten(), Solver::new(words, &mut scratch));
    let solver = &mut match &index {
        Some(index) => solver.with_move_index(index).unwrap(),
        None => solver,
    };
    search(solver, pair, pool);
    draw_and_survey(solver, pair[0].len(), pool, &mut random);
    play(solver, pair, *random.choice(Hints::ALL).unwrap());
    // An index is checked for its form, not for being true.
    if opened.is_ok() && !words.has_index() {
        hides_no_word(words, pair[0]);
        searches_agree(solver, pair, pool);
    }
}

/// With the magic, size, fingerprint and checksum that get it past those checks.
fn repaired(bytes: &[u8]) -> Vec<u8> {
    let mut table = bytes.to_vec();
    if table.len() >= 16 {
        table[..4].copy_from_slice(b"LXTB");
        table[12..16].copy_from_slice(&(bytes.len() as u32).to_le_bytes());
        if let Ok(fingerprint) = true_fingerprint(&table) {
            table[16..24].copy_from_slice(&fingerprint.to_le_bytes());
        }
        let sum = checksum(&table[8..]);
        table[4..8].copy_from_slice(&sum.to_le_bytes());
    }
    table
}

fn pair_from(listed: &[Word], random: &mut Rng) -> [Word; 2] {
    let start = random.choice(listed).copied().unwrap_or_else(|| Word::new("cat").unwrap());
    let alike: Vec<_> = listed.iter().filter(|word| word.len() == start.len()).collect();
    [start, *random.choice(alike).unwrap_or(&start)]
}

fn agrees_with_itself(words: Dictionary<'_>) {
    assert_eq!(words.words().count(), words.len());
    assert!(
        words.words().is_sorted_by(|(a, _), (b, _)| (a.len(), a.as_str()) < (b.len(), b.as_str()))
    );
    for (index, (word, tier)) in words.words().enumerate() {
        assert_eq!(words.get(index), Some((word, tier)));
        assert_eq!(words.tier(word), Some(tier), "{word:?}");
        assert_eq!(words.spell(word), Ok(word));
        assert!(!word.upper().to_string().contains(steers));
        let clue = words.notes(word).unwrap().clue;
        assert_eq!(words.clue(word), clue);
        assert!(clue.is_none_or(|clue| Notes::is_clue(clue) && !clue.contains(steers)), "{clue:?}");
    }
}

/// Look-ups find no word that the listing lacks.
fn hides_no_word(words: Dictionary<'_>, word: Word) {
    for neighbor in words.neighbors(word).unwrap() {
        assert!(words.words().any(|(listed, _)| listed == neighbor), "{neighbor:?}");
    }
}

/// The reader takes a table in place of a list.
fn rebuilds(words: Dictionary<'_>, random: &mut Rng) {
    let mut options = ListOptions::default();
    options.fold_accents = random.u8(..16) == 0;
    options.language = ["tr", "he", "de", "fa"].get(random.usize(..16)).map(|&code| code.into());
    options.compact = random.bool();
    options.drop_rare = (random.u8(..8) == 0).then_some(1..=4);
    options.max_bytes = (random.u8(..8) == 0).then(|| random.usize(700..1200));
    let message = match options.read_dictionary(words) {
        Ok((_, report)) => report.to_string(),
        Err(error) => error.to_string(),
    };
    assert!(!message.contains(steers), "{message:?}");
}

fn look_up(words: Dictionary<'_>, word: Word, random: &mut Rng) {
    let phrase = format!("Été, {} cat {word}", word.upper());
    black_box((format!("{words:?}"), words.alphabet().count(), words.aliases().count()));
    black_box((words.get(random.usize(..=words.len())), words.is_playable(word)));
    black_box((words.spell(word).ok(), words.spell_phrase(&phrase).ok()));
    black_box((words.notes(word), words.clue(word)));
    black_box(words.neighbors(word).map(Iterator::count).ok());
    black_box(words.find(&phrase, FindOptions::default()).map(Iterator::count).ok());
    black_box(words.hide(word).map(Iterator::count).ok());
    for &pool in Pool::ALL {
        black_box(words.pick(random.usize(..12), pool, random.u64(..)));
    }
}

fn search(solver: &mut Solver<'_>, [start, target]: [Word; 2], pool: Pool) {
    black_box(solver.par(start, target, pool).ok());
    black_box(solver.ladder(start, target, pool).map(Iterator::count).ok());
    black_box(solver.best_ladder(start, target).map(Iterator::count).ok());
    black_box(solver.familiar_ladder(start, target).map(Iterator::count).ok());
    black_box(solver.distances(start, pool).map(Iterator::count).ok());
    black_box(solver.difficulty(start, target).ok());
    if let Ok(mut ladders) = solver.ladders(start, target, pool) {
        black_box(ladders.dot().to_string());
        for index in [0, ladders.count() / 2, ladders.count()] {
            black_box(ladders.get(index).map(Iterator::count));
        }
    }
}

fn draw_and_survey(solver: &mut Solver<'_>, length: usize, pool: Pool, random: &mut Rng) {
    let spec = match random.u8(..3) {
        0 => PuzzleSpec::new(length),
        1 => PuzzleSpec::new(length).with_par(random.u32(1..4)..=random.u32(1..=100)),
        _ => PuzzleSpec::new(length).with_difficulty(*random.choice(Difficulty::ALL).unwrap()),
    };
    let vocabulary = Vocabulary::ALL.get(random.usize(..4));
    let spec = vocabulary.map_or(spec, |&vocabulary| spec.with_vocabulary(vocabulary));
    let mut puzzles = match random.u8(..3) {
        0 => Puzzles::single(spec, random.u64(..)),
        1 => Puzzles::daily(Date::new(2024, 2, 29).unwrap(), length),
        _ => Puzzles::distinct(spec, random.u64(..)),
    };
    if solver.words().scratch_size(Scratch::Fast) <= Scratch::Fast.size(FEW_WORDS) {
        black_box((0..3).map_while(|_| puzzles.next(solver).ok()).count());
        black_box(solver.stats(length, pool).ok());
    } else {
        black_box((puzzles.step(solver).ok(), Survey::new(length, pool).step(solver).ok()));
    }
}

fn play(solver: &mut Solver<'_>, [start, target]: [Word; 2], hints: Hints) {
    let (words, mut rules, mut hidden) = (solver.words(), MorphRules::default(), HiddenWord::new());
    rules.hints = hints;
    let mut morph = Morph::with_rules(rules).unwrap();
    if morph.begin(solver, start, target).is_ok() {
        black_box(morph.clue(solver).ok());
        while morph.hint(solver).and_then(|hint| morph.play(words, hint)).is_ok() {}
        drawn(|screen| morph.draw(screen));
    }
    let mut computer = Computer::new(0);
    if computer.hide(words, &mut hidden, format!("{PHRASES}{start} {target}")).is_ok() {
        while computer.guess(words, &mut hidden).is_ok() {}
    }
}

fn searches_agree(solver: &mut Solver<'_>, [start, target]: [Word; 2], pool: Pool) {
    let (words, par) = (solver.words(), solver.par(start, target, pool));
    let ladder = solver.ladder(start, target, pool);
    let moves = ladder.map(|ladder| words.check(ladder, start, target).unwrap() as u32);
    assert_eq!(moves, par);
    assert_eq!(solver.par(target, start, pool), par);
    if let Ok(ladder) = solver.familiar_ladder(start, target) {
        let moves = ladder.par() as usize;
        assert_eq!(words.check(ladder, start, target), Ok(moves));
    }
}

/// Random damage seldom lands on any one byte of the notes.
#[test]
fn damage_to_each_byte_of_a_table_with_notes() {
    let sound = TABLES[3].dictionary().as_bytes();
    let in_a_clue = sound.windows(4).position(|bytes| bytes == b"clue").unwrap();
    for (at, byte) in (16..sound.len()).flat_map(|at| [(at, 0x1B), (at, 0xFF)]) {
        let mut damaged = sound.to_vec();
        damaged[at] = byte;
        check(&damaged);
        assert!(at != in_a_clue || Dictionary::open(&repaired(&damaged)).is_err());
    }
}

#[test]
fn damage_to_each_byte_of_a_compact_table() {
    for table in [&COMPACT_TABLES[0], &COMPACT_TABLES[5], &COMPACT_TABLES[7]] {
        let sound = table.dictionary().as_bytes();
        for (at, flips) in (8..sound.len()).flat_map(|at| [(at, 1 << (at % 8)), (at, 0xFF)]) {
            let mut damaged = sound.to_vec();
            damaged[at] ^= flips;
            check(&damaged);
        }
    }
}
