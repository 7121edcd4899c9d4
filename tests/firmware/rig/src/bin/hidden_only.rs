//! Hidden Word with its computer player and its saves. It is linked, and never run.
#![no_std]
#![no_main]

use core::hint::black_box;

use lexicade::{Computer, Dictionary, HiddenWord};
use lexicade_rig::{entry, exit, keep, unknown};

#[entry]
fn main() -> ! {
    let words = Dictionary::trusted(unknown());
    let mut computer = Computer::new(black_box(0));
    let mut game = HiddenWord::load(unknown()).unwrap_or_default();
    let game = black_box(&mut game);
    keep(game.hide(&*unknown(), &*unknown()));
    keep(game.hide_from_computer(words, &*unknown(), &*unknown()));
    keep(game.guess(&*unknown()));
    keep(game.give_up());
    keep(computer.hide(words, game, &*unknown()));
    keep(computer.guess(words, game));
    keep(game.save(unknown()));
    exit(0)
}
