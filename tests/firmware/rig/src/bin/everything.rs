//! Both games, search, saves and the console, without their data. It is linked, and never run.
#![no_std]
#![no_main]

use core::hint::black_box;

use lexicade::{Ansi, Console, Context, Dictionary, HallOfFame, HiddenWord, Morph, Solver};
use lexicade_rig::{Sink, entry, exit, keep, unknown};

#[entry]
fn main() -> ! {
    let words = Dictionary::trusted(unknown());
    let Ok(morph) = Morph::load(unknown()) else { exit(1) };
    let Ok(hidden) = HiddenWord::load(unknown()) else { exit(1) };
    let Ok(mut hall) = HallOfFame::load(unknown()) else { exit(1) };
    let mut context = Context::new(Solver::new(words, unknown()), &mut hall);
    let context = black_box(&mut context);
    let mut console = Console::with_games(black_box(0), morph, hidden);
    let console = black_box(&mut console);

    keep(console.open(context));
    keep(console.feed(&*unknown(), context));
    keep(console.draw(context.hall, &mut Ansi(Sink)));
    keep(console.draw_prompt(&mut Ansi(Sink)));
    keep(console.morph().save(unknown()));
    keep(console.hidden_word().save(unknown()));
    keep(context.hall.save(unknown()));
    exit(0)
}
