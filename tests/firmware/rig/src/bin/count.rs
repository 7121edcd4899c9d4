//! Times calls with the micro:bit's TIMER0, and prints a label and the ticks for each sample.
#![no_std]
#![no_main]

use core::arch::asm;
use core::hint::black_box;

use lexicade::{
    Console, Context, Dictionary, Difficulty, HallOfFame, Hints, Morph, MorphRules, Pool,
    PuzzleSpec, Scratch, Solver, Word,
};
use lexicade_rig::{COMPACT_TABLE, GRADED_TABLE, TABLE, entry, exit, println};

const START: *mut u32 = 0x4000_8000 as _;
const CAPTURE: *mut u32 = 0x4000_8040 as _;
const BIT_MODE: *mut u32 = 0x4000_8508 as _;
const PRESCALER: *mut u32 = 0x4000_8510 as _;
const CAPTURED: *mut u32 = 0x4000_8540 as _;

/// Among the slowest hints of 12,000 random pairs, as a desktop timed them with no index.
const SLOWEST_PAIRS: &[[&str; 2]] = &[
    ["iron", "lead"],
    ["snow", "papa"],
    ["iota", "spew"],
    ["apter", "spine"],
    ["slops", "after"],
    ["opted", "sport"],
    ["after", "shots"],
    ["magic", "cheek"],
    ["barge", "click"],
];

#[entry]
fn main() -> ! {
    start_timer();
    report("calibration", spin);
    let words = report("open", || Dictionary::open(black_box(TABLE))).unwrap();
    println!("validate {}", slowest_validation(words));

    let mut scratch = [0; 8192];
    let scratch = &mut scratch[..words.scratch_size(Scratch::Least)];
    let graded = &mut Solver::new(Dictionary::trusted(black_box(GRADED_TABLE)), scratch);
    as_the_examples_play(graded);
    at_each_level(graded);
    hints_anywhere(graded);
    on_a_compact_table();
    let mut solver = Solver::new(words, scratch);
    for seed in 0..200 {
        let puzzle = report("puzzle", || solver.puzzle(PuzzleSpec::new(5), seed)).unwrap();
        first_hint("hint", &mut solver, [puzzle.start, puzzle.target], Hints::Shortest);
    }
    let mut hall = HallOfFame::new();
    report("console", || Console::new(0).open(&mut Context::new(solver, &mut hall))).unwrap();
    exit(0)
}

fn on_a_compact_table() {
    let words = report("compact-open", || Dictionary::open(black_box(COMPACT_TABLE))).unwrap();
    println!("compact-validate {}", slowest_validation(words));
}

fn as_the_examples_play(solver: &mut Solver<'_>) {
    for (length, drawing, hint) in [(4, "common-4", "familiar-4"), (5, "common-5", "familiar-5")] {
        for seed in 0..50 {
            let puzzle = report(drawing, || solver.puzzle(PuzzleSpec::new(length), seed)).unwrap();
            first_hint(hint, solver, [puzzle.start, puzzle.target], Hints::Familiar);
        }
    }
}

fn at_each_level(solver: &mut Solver<'_>) {
    for &level in Difficulty::ALL {
        for (length, seed) in (3..=5).flat_map(|length| (0..20).map(move |seed| (length, seed))) {
            let spec = PuzzleSpec::new(length).with_difficulty(level);
            let (puzzle, ticks) = ticks(|| solver.puzzle(spec, seed));
            assert!(puzzle.is_ok());
            println!("{}-{length} {ticks}", level.name());
        }
    }
}

/// Between words that a player might choose, which can be far apart or not joined at all.
fn hints_anywhere(solver: &mut Solver<'_>) {
    let words = solver.words();
    let pick = |seed| words.pick(3 + (seed / 2 % 3) as usize, Pool::Everyday, seed).unwrap();
    let random = (0..150).map(|pair| [pick(2 * pair), pick(2 * pair + 1)]);
    let slowest = SLOWEST_PAIRS.iter().map(|ends| ends.map(|word| Word::new(word).unwrap()));
    for ends in random.chain(slowest).filter(|[start, target]| start != target) {
        first_hint("any-hint", solver, ends, Hints::Familiar);
    }
}

fn first_hint(label: &str, solver: &mut Solver<'_>, [start, target]: [Word; 2], hints: Hints) {
    let mut rules = MorphRules::default();
    rules.hints = hints;
    let mut game = Morph::with_rules(rules).unwrap();
    game.begin_unchecked(solver.words(), start, target).unwrap();
    report(label, || game.hint(solver)).ok();
}

/// Over every word, as it is listed, in capitals, and with its last letter changed.
fn slowest_validation(words: Dictionary<'_>) -> u32 {
    let mut slowest = 0;
    let mut validate = |typed: &[u8]| {
        slowest = slowest.max(ticks(|| black_box(words).is_playable(black_box(typed))).1);
    };
    for (word, _) in words.words() {
        let typed = &mut [0; 5][..word.len()];
        typed.copy_from_slice(word.as_ref());
        validate(typed);
        typed.make_ascii_uppercase();
        validate(typed);
        typed[word.len() - 1] = b'q';
        validate(typed);
    }
    slowest
}

/// Exactly 200,000 instructions, by which the driver checks the timer.
fn spin() {
    // SAFETY: the loop changes only its own register and the flags.
    unsafe { asm!("2: subs {0}, #1", "bne 2b", inout(reg) 100_000 => _) }
}

fn report<T>(label: &str, work: impl FnOnce() -> T) -> T {
    let (result, ticks) = ticks(work);
    println!("{label} {ticks}");
    result
}

#[inline(never)]
fn ticks<T>(work: impl FnOnce() -> T) -> (T, u32) {
    let before = now();
    let result = work();
    black_box(&result);
    (result, now().wrapping_sub(before))
}

fn start_timer() {
    // SAFETY: these are TIMER0's registers. It is set to count 32 bits at 16 MHz.
    unsafe {
        BIT_MODE.write_volatile(3);
        PRESCALER.write_volatile(0);
        START.write_volatile(1);
    }
}

#[inline(always)]
fn now() -> u32 {
    // SAFETY: these are TIMER0's registers.
    unsafe {
        CAPTURE.write_volatile(1);
        CAPTURED.read_volatile()
    }
}
