//! How a game of Word Morph stands.

use lexicade::{Morph, Tile};

use crate::values::*;

/// How the latest round of Word Morph stands: a LEXICADE_ROUND_ number.
pub type lexicade_round_status = u32;
/// No round has been started.
pub const LEXICADE_ROUND_NOT_STARTED: lexicade_round_status = 0;
/// The round is under way.
pub const LEXICADE_ROUND_PLAYING: lexicade_round_status = 1;
/// The two ends met.
pub const LEXICADE_ROUND_WON: lexicade_round_status = 2;
/// The hundredth move did not join the ends.
pub const LEXICADE_ROUND_LOST: lexicade_round_status = 3;
/// The player gave up.
pub const LEXICADE_ROUND_GIVEN_UP: lexicade_round_status = 4;

/// What a player has been told of the next word: a LEXICADE_HELP_ number.
pub type lexicade_help = u32;
/// Nothing.
pub const LEXICADE_HELP_NONE: lexicade_help = 0;
/// The word itself.
pub const LEXICADE_HELP_HINT: lexicade_help = 1;
/// Its clue.
pub const LEXICADE_HELP_CLUE: lexicade_help = 2;

/// An end of a ladder: a LEXICADE_END_ number.
pub type lexicade_end = u32;
/// The one that begins with the start word.
pub const LEXICADE_END_START: lexicade_end = 0;
/// The one that begins with the target.
pub const LEXICADE_END_TARGET: lexicade_end = 1;

/// One letter of a ladder.
#[repr(C)]
pub struct lexicade_tile {
    /// The letter as a capital: a Unicode code point, so `'A'` for A.
    pub letter: u32,
    /// Whether the row's move put it there.
    pub is_changed: lexicade_bool,
    /// Whether the target has it in the same place.
    pub is_right: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 1],
}

impl From<Tile> for lexicade_tile {
    fn from(tile: Tile) -> Self {
        Self {
            letter: tile.letter.into(),
            is_changed: tile.is_changed.into(),
            is_right: tile.is_right.into(),
            reserved: [0],
        }
    }
}

/// How a game of Word Morph stands. Before the first round, its words are empty.
#[repr(C)]
pub struct lexicade_morph_state {
    /// How the latest round stands.
    pub status: lexicade_round_status,
    /// Whether no round is under way.
    pub is_over: lexicade_bool,
    /// The moves played in this round, undone ones included.
    pub moves: u32,
    /// The hints paid for in this round.
    pub hints: u32,
    /// The round's par, or 0 if it was begun unchecked.
    pub par: u32,
    /// The round's score as it stands, which can be negative. A lost or given-up round has 0.
    pub score: i32,
    /// The game score: the sum of the rounds that were won.
    pub total: i32,
    /// The date of the round if it is a daily puzzle, or 0.
    pub date: lexicade_date,
    /// Whether the round is a daily puzzle that this game has begun before, and so scores 0.
    pub is_replay: lexicade_bool,
    /// The start word.
    pub start: lexicade_word,
    /// The target.
    pub target: lexicade_word,
    /// The last word of the end in play, or the target once the round is won.
    pub current: lexicade_word,
    /// The clues paid for in this round, but for those that a hint then replaced.
    pub clues: u32,
    /// The number of the round's day if it is a puzzle of the calendar, or 0.
    pub number: u32,
    /// The help that has been paid for at the current word, and is free to ask for again.
    pub help: lexicade_help,
    /// The points that a hint would take off now.
    pub hint_cost: u32,
    /// The points that a clue would take off now.
    pub clue_cost: u32,
    /// The end that the next word extends.
    pub end: lexicade_end,
    /// Whether there is a word to redo.
    pub can_redo: lexicade_bool,
    /// Whether the round's moves may add or drop a letter.
    pub resize: lexicade_bool,
    /// Whether the round's moves may rearrange the letters.
    pub rearrange: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 5],
}

impl From<&Morph> for lexicade_morph_state {
    fn from(game: &Morph) -> Self {
        Self {
            status: game.status() as lexicade_round_status,
            is_over: game.is_over().into(),
            moves: game.moves(),
            hints: game.hints(),
            par: game.par().unwrap_or(0),
            score: game.score(),
            total: game.total(),
            date: date_number(game.date()),
            is_replay: game.is_replay().into(),
            start: game.start().into(),
            target: game.target().into(),
            current: game.current().into(),
            clues: game.clues(),
            number: game.number().unwrap_or(0),
            help: game.help().map_or(LEXICADE_HELP_NONE, |help| help as lexicade_help + 1),
            hint_cost: game.hint_cost(),
            clue_cost: game.clue_cost(),
            end: game.end() as lexicade_end,
            can_redo: game.can_redo().into(),
            resize: game.move_kinds().resize.into(),
            rearrange: game.move_kinds().rearrange.into(),
            reserved: [0; 5],
        }
    }
}
