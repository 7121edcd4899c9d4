//! Times calls with the micro:bit's TIMER0, and prints a label and the ticks for each sample.
#![no_std]
#![no_main]

use core::arch::asm;
use core::hint::black_box;

use lexicade::{Console, Context, Dictionary, HallOfFame, Morph, PuzzleSpec, Scratch, Solver};
use lexicade_rig::{TABLE, entry, exit, println};

const START: *mut u32 = 0x4000_8000 as _;
const CAPTURE: *mut u32 = 0x4000_8040 as _;
const BIT_MODE: *mut u32 = 0x4000_8508 as _;
const PRESCALER: *mut u32 = 0x4000_8510 as _;
const CAPTURED: *mut u32 = 0x4000_8540 as _;

#[entry]
fn main() -> ! {
    start_timer();
    report("calibration", spin);
    let words = report("open", || Dictionary::open(black_box(TABLE))).unwrap();
    println!("validate {}", slowest_validation(words));

    let mut scratch = [0; 8192];
    let mut solver = Solver::new(words, &mut scratch[..words.scratch_size(Scratch::Least)]);
    for seed in 0..200 {
        let puzzle = report("puzzle", || solver.puzzle(PuzzleSpec::new(5), seed)).unwrap();
        let mut game = Morph::new();
        game.begin_puzzle(words, &puzzle).unwrap();
        report("hint", || game.hint(&mut solver)).unwrap();
    }
    let mut hall = HallOfFame::new();
    report("console", || Console::new(0).open(&mut Context::new(solver, &mut hall))).unwrap();
    exit(0)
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
