//! The console with Hidden Word left out. It is linked, and never run.
#![no_std]
#![no_main]

use core::hint::black_box;

use lexicade::{Ansi, Console, Context, Dictionary, HallOfFame, Morph, Solver};
use lexicade_rig::{Sink, entry, exit, keep, unknown};

#[entry]
fn main() -> ! {
    let mut hall = HallOfFame::new();
    let mut context =
        Context::new(Solver::new(Dictionary::trusted(unknown()), unknown()), &mut hall);
    let context = black_box(&mut context);
    let mut console = Console::of(black_box(0), Morph::new(), (), ());
    let console = black_box(&mut console);

    keep(console.open(context));
    keep(console.feed(&*unknown(), context));
    keep(console.draw(context.hall, &mut Ansi(Sink)));
    keep(console.draw_prompt(&mut Ansi(Sink)));
    exit(0)
}
