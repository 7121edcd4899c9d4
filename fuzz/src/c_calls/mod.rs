//! Any sequence of C calls. A byte chooses the function, and the next ones its arguments.

mod block;
mod host;

use fastrand::Rng;
use host::Host;
use lexicade_ffi::status::lexicade_status;
use lexicade_ffi::{
    calendar::*, computer::*, console::*, hall::*, hidden::*, list::*, morph::*, notes::*,
    puzzle::*, record::*, riddle::*, scores::*, solver::*, values::*, words::*,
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
    ("console_init", &[0, 7]),
    ("survey_init", &[0, 3, 1]),
    ("puzzles_init_daily", &[0, 0, 3]),
    ("solver_daily", &[0, 0, 3, 0]),
    ("record_init", &[0, 0, 0, 0]),
    ("record_init", &[1, 0, 2, 0]),
    ("riddle_init", &[0]),
    ("riddle_begin", &[0, 0, 0]),
    ("console_save", &[0, 0, 0, 0]),
    ("console_load", &[1, 0, 5]),
    ("console_open_with_days", &[0, 0, 0, 0, 4, 0, 0, 0, 0, 1, 0]),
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

/// Kept findings know a call by its place, so new ones go at the end.
const CALLS: &[Call] = calls! {
    lexicade_word_parse(text, out);
    lexicade_word_upper(text, out);
    lexicade_word_distance(text, text, out);
    lexicade_date_parse(text, out);
    lexicade_words_open(object, bytes, size);
    lexicade_words_trusted(object, bytes, size);
    lexicade_words_table(object, out, out);
    lexicade_words_fingerprint(object, out);
    lexicade_words_has_index(object, out);
    lexicade_words_len(object, out);
    lexicade_words_count(object, number, out);
    lexicade_words_scratch_size(object, number, out);
    lexicade_words_contains(object, text, out);
    lexicade_words_is_playable(object, text, out);
    lexicade_words_tier(object, text, out);
    lexicade_words_get(object, number, out, out);
    lexicade_words_pick(object, number, number, number, out);
    lexicade_words_neighbors(object, text, buffer, size, out);
    lexicade_words_alphabet(object, buffer, size, out);
    lexicade_words_aliases(object, buffer, size, out);
    lexicade_words_spell(object, text, out);
    lexicade_words_language(object, buffer, size, out);
    lexicade_words_upper(object, text, out);
    lexicade_words_spell_phrase(object, text, buffer, size, out);
    lexicade_words_check(object, texts, size, text, text, out);
    lexicade_words_find(object, text, number, buffer, size, out);
    lexicade_solver_init(object, object, scratch, size);
    lexicade_solver_par(object, text, text, number, out);
    lexicade_solver_ladder(object, text, text, number, buffer, size, out);
    lexicade_solver_best_ladder(object, text, text, buffer, size, out);
    lexicade_solver_count_ladders(object, text, text, number, out);
    lexicade_solver_ladders(object, text, text, number, number, number, buffer, size, out);
    lexicade_solver_dot(object, text, text, number, buffer, size, out);
    lexicade_solver_distances(object, text, number, buffer, size, out);
    lexicade_solver_stats(object, number, number, out);
    lexicade_survey_init(object, number, number);
    lexicade_survey_step(object, object, out);
    lexicade_puzzle_spec_par(record, out, out);
    lexicade_solver_puzzle(object, record, number, out);
    lexicade_solver_daily(object, date, number, out);
    lexicade_solver_difficulty(object, text, text, out);
    lexicade_puzzles_init_distinct(object, record, number);
    lexicade_puzzles_init_single(object, record, number);
    lexicade_puzzles_init_daily(object, date, number);
    lexicade_puzzles_next(object, object, out);
    lexicade_puzzles_step(object, object, out);
    lexicade_morph_rules_init(out);
    lexicade_morph_init(object, record);
    lexicade_morph_begin(object, object, text, text);
    lexicade_morph_begin_unchecked(object, object, text, text);
    lexicade_morph_begin_puzzle(object, object, record);
    lexicade_morph_play(object, object, text);
    lexicade_morph_undo(object);
    lexicade_morph_hint(object, object, out);
    lexicade_morph_give_up(object);
    lexicade_morph_get_state(object, out);
    lexicade_morph_get_rules(object, out);
    lexicade_morph_ladder(object, buffer, size, out);
    lexicade_morph_legal_moves(object, object, buffer, size, out);
    lexicade_morph_solution(object, object, buffer, size, out);
    lexicade_morph_draw(object, number, buffer, size, out);
    lexicade_morph_share(object, buffer, size, out);
    lexicade_morph_save(object, buffer, size, out);
    lexicade_morph_load(object, bytes, size);
    lexicade_hidden_rules_init(out);
    lexicade_hidden_init(object, record);
    lexicade_hidden_hide(object, text, text);
    lexicade_hidden_hide_with(object, object, text, text);
    lexicade_hidden_hide_from_computer(object, object, text, text);
    lexicade_hidden_guess(object, text);
    lexicade_hidden_give_up(object);
    lexicade_hidden_get_state(object, out);
    lexicade_hidden_get_rules(object, out);
    lexicade_hidden_phrase(object, buffer, size, out);
    lexicade_hidden_misses(object, buffer, size, out);
    lexicade_hidden_draw(object, number, buffer, size, out);
    lexicade_hidden_save(object, buffer, size, out);
    lexicade_hidden_load(object, bytes, size);
    lexicade_computer_init(object, number);
    lexicade_computer_resume(object, number, number);
    lexicade_computer_get_state(object, out, out);
    lexicade_computer_hide(object, object, object, text);
    lexicade_computer_guess(object, object, object, out);
    lexicade_hall_init(object);
    lexicade_hall_add(object, text, number);
    lexicade_hall_best(object, buffer, size, out);
    lexicade_hall_latest(object, buffer, size, out);
    lexicade_hall_draw(object, buffer, size, out);
    lexicade_hall_save(object, buffer, size, out);
    lexicade_hall_load(object, bytes, size);
    lexicade_console_init(object, number);
    lexicade_console_init_with_games(object, number, object, object);
    lexicade_console_open(object, object, object, date, text);
    lexicade_console_feed(object, object, object, date, text, text, out);
    lexicade_console_draw(object, object, number, buffer, size, out);
    lexicade_console_draw_prompt(object, buffer, size, out);
    lexicade_console_get_morph(object, object);
    lexicade_console_get_hidden(object, object);
    lexicade_list_read_path(path, options, buffer, size, out, out, why);
    lexicade_list_read_bytes(bytes, size, options, buffer, size, out, out, why);
    lexicade_list_read_words(texts, size, options, buffer, size, out, out, why);
    lexicade_text_nfc(text, buffer, size, out);
    lexicade_scores_default_path(buffer, size, out);
    lexicade_scores_load(path, object, out, why);
    lexicade_scores_entries(path, buffer, size, out, why);
    lexicade_scores_append(path, text, number, why);
    lexicade_words_notes(object, text, out);
    lexicade_words_clue(object, text, buffer, size, out);
    lexicade_solver_familiar_ladder(object, text, text, buffer, size, out);
    lexicade_morph_clue(object, object, buffer, size, out);
    lexicade_console_set_vocabulary(object, number);
    lexicade_calendar_puzzle(object, calendar, date, out);
    lexicade_calendar_title(calendar, date, buffer, size, out);
    lexicade_morph_keep_record(object, either, date, out);
    lexicade_record_init(either, number, fingerprint);
    lexicade_record_get_series(either, out, out);
    lexicade_record_day(either, date, out);
    lexicade_record_totals(either, date, out);
    lexicade_record_merge(either, either);
    lexicade_record_save(either, buffer, size, out);
    lexicade_record_load(either, bytes, size);
    lexicade_riddle_init(object);
    lexicade_riddle_begin(object, riddles, date);
    lexicade_riddle_guess(object, text);
    lexicade_riddle_hint(object, out);
    lexicade_riddle_give_up(object);
    lexicade_riddle_keep_record(object, either, date, out);
    lexicade_riddle_get_state(object, out);
    lexicade_riddle_phrase(object, buffer, size, out);
    lexicade_riddle_clue(object, buffer, size, out);
    lexicade_riddle_share(object, buffer, size, out);
    lexicade_riddle_draw(object, number, buffer, size, out);
    lexicade_riddle_save(object, buffer, size, out);
    lexicade_riddle_load(object, bytes, size);
    lexicade_console_open_with_days(object, object, object, date, text, calendar, riddles, optional, optional);
    lexicade_console_feed_with_days(object, object, object, date, text, calendar, riddles, optional, optional, text, out);
    lexicade_console_offer_rounds_of(either, either);
    lexicade_console_save(either, buffer, size, out);
    lexicade_console_load(either, bytes, size);
    lexicade_solver_puzzle_for(object, text, texts, size, record, number, out);
};

#[test]
fn the_set_up_succeeds() {
    assert_eq!(run(&set_up()), [lexicade_ffi::status::LEXICADE_OK; SET_UP.len()]);
}

#[test]
fn every_function_with_a_status_is_called() {
    let header = include_str!("../../../include/lexicade.h");
    let declared = header.lines().filter_map(|line| line.strip_prefix("lexicade_status "));
    let names = declared.filter_map(|rest| Some(rest.split_once('(')?.0));
    let missing: Vec<_> = names.filter(|&name| CALLS.iter().all(|call| call.0 != name)).collect();
    // Searches of the built-in words would take up all of the fuzzer's time.
    assert_eq!(missing, ["lexicade_words_english"]);
}
