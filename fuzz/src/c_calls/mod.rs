//! Any sequence of C calls. A byte chooses the function, and the next ones its arguments.

mod block;
mod host;

use fastrand::Rng;
use host::Host;
use lexicade_ffi::status::lexicade_status;
use lexicade_ffi::{
    calendar::*, computer::*, console::*, daily::*, hall::*, hidden::*, list::*, morph::*,
    moves::*, notes::*, puzzle::*, record::*, riddle::*, scores::*, solver::*, values::*, words::*,
};

type Call = (&'static str, fn(&mut Host<'_>) -> lexicade_status);

/// What sets up one struct of each type, with its choices.
const SET_UP: &[(&str, &[u8])] = &[
    ("words_open", &[0, 0]),
    ("solver_init", &[0, 0, 0]),
    ("morph_rules_init", &[0]),
    ("morph_init", &[0, 0]),
    ("morph_begin", &[0, 0, 0, 1]),
    ("hidden_rules_init", &[0]),
    ("hidden_init", &[0, 0]),
    ("hidden_hide", &[0, 4, 5]),
    ("computer_init", &[0, 7]),
    ("hall_init", &[0]),
    ("console_init", &[0, 0, 7]),
    ("survey_init", &[0, 3, 1]),
    ("puzzles_init_daily", &[0, 0, 3]),
    ("solver_daily", &[0, 0, 3, 0]),
    ("record_init", &[0, 0, 0, 0]),
    ("record_init", &[1, 0, 2, 0]),
    ("riddle_init", &[0]),
    ("riddle_begin", &[0, 0, 0]),
    ("daily_init", &[0, 0, 0]),
    ("daily_open", &[0, 0, 0, 0]),
    ("console_save", &[0, 0, 0, 0]),
    ("console_load", &[1, 0, 5]),
    ("console_open_with_days", &[0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 1, 0]),
];

/// After the set-up, each call with choices that are mostly sound, and then calls with any.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut random = Rng::with_seed(6);
    let seed = |call| {
        let sound = [(); 14].map(|()| random.u8(..4));
        [&set_up()[..], &[call], &sound, &[(); 120].map(|()| random.u8(..))].concat()
    };
    (0..CALLS.len() as u8).map(seed).collect()
}

fn set_up() -> Vec<u8> {
    let number_of = |name| CALLS.iter().position(|call| call.0 == format!("lexicade_{name}"));
    let call =
        |&(name, choices): &(_, &[u8])| [&[number_of(name).unwrap() as u8], choices].concat();
    SET_UP.iter().flat_map(call).collect()
}

pub fn check(bytes: &[u8]) {
    run(bytes);
}

fn run(bytes: &[u8]) -> Vec<lexicade_status> {
    let (mut host, mut statuses) = (Host::new(bytes), Vec::new());
    while !host.choices.is_empty() {
        let Some(&(name, call)) = CALLS.get(usize::from(host.byte())) else { continue };
        let status = call(&mut host);
        host.review(name, status);
        statuses.push(status);
    }
    statuses
}

/// Names each function with the methods of `Host` that choose its arguments.
macro_rules! calls {
    ($($name:ident($($argument:ident),*);)*) => {
        // SAFETY: `Host` gives only pointers that are null, or live and as long as it says.
        &[$((stringify!($name), |host| unsafe { $name($(host.$argument()),*) })),*]
    };
}

const CALLS: &[Call] = include!("calls.rs");

#[test]
fn the_set_up_succeeds() {
    assert_eq!(run(&set_up()), [lexicade_ffi::status::LEXICADE_OK; SET_UP.len()]);
}
