//! Word Morph's rules and word validation, with no search. It is linked, and never run.
#![no_std]
#![no_main]

use core::hint::black_box;

use lexicade::{Dictionary, Morph};
use lexicade_rig::{entry, exit, keep, unknown};

#[entry]
fn main() -> ! {
    let words = Dictionary::trusted(unknown());
    let mut game = Morph::new();
    let game = black_box(&mut game);
    keep(words.is_playable(&*unknown()));
    keep(game.begin_unchecked(words, &*unknown(), &*unknown()));
    keep(game.play(words, &*unknown()));
    keep(game.undo());
    keep(game.give_up());
    keep((game.status(), game.current(), game.target(), game.moves(), game.score(), game.total()));
    exit(0)
}
