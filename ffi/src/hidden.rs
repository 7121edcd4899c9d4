//! Hidden Word.

use core::ffi::{c_char, c_void};
use core::fmt::Write;

use lexicade::{HiddenRules, HiddenWord, Phrase, Player};

use crate::args::{call, opaque};
use crate::screen::lexicade_screen;
use crate::status::{Result, lexicade_status};
use crate::values::*;
use crate::words::lexicade_words;

/// The size of a lexicade_hidden.
pub const LEXICADE_HIDDEN_SIZE: usize = 768;
/// Bytes enough for any save of Hidden Word.
pub const LEXICADE_HIDDEN_SAVE_SIZE: usize = 1536;
/// The most chances that the rules can give, and so the most misses in a turn.
pub const LEXICADE_MAX_CHANCES: u32 = 20;

const _: () = assert!(LEXICADE_HIDDEN_SAVE_SIZE == HiddenWord::SAVE_SIZE);

/// How the latest turn of Hidden Word stands: a LEXICADE_TURN_ number.
pub type lexicade_turn_status = u32;
/// No word has been hidden yet.
pub const LEXICADE_TURN_NOT_STARTED: lexicade_turn_status = 0;
/// The guesser has a chance left.
pub const LEXICADE_TURN_GUESSING: lexicade_turn_status = 1;
/// The word was guessed.
pub const LEXICADE_TURN_FOUND: lexicade_turn_status = 2;
/// The last chance was lost.
pub const LEXICADE_TURN_OUT_OF_CHANCES: lexicade_turn_status = 3;
/// A guess was not in the phrase.
pub const LEXICADE_TURN_NOT_IN_PHRASE: lexicade_turn_status = 4;
/// The guesser gave up.
pub const LEXICADE_TURN_GIVEN_UP: lexicade_turn_status = 5;

/// A match of Hidden Word: its latest turn, and both players' totals.
#[repr(C)]
pub struct lexicade_hidden {
    /// The library's own.
    opaque: [u64; 96],
}

opaque!(lexicade_hidden, LEXICADE_HIDDEN_SIZE, HiddenWord, b"lx:hiddn");

/// The settings of Hidden Word. Begin with lexicade_hidden_rules_init.
#[repr(C)]
pub struct lexicade_hidden_rules {
    /// What a turn starts with: 0 to 1000, by default 10.
    pub points: u32,
    /// How many wrong guesses end a turn: 1 to 20, by default 5.
    pub chances: u32,
    /// What a wrong guess costs, while there are points left: 0 to 1000, by default 2.
    pub miss_cost: u32,
    /// Added for a word that can be found only across a gap: 0 to 1000, by default 1.
    pub span_bonus: u32,
    /// Whether the length of the word is a clue, which by default it is.
    pub tell_length: lexicade_bool,
    /// Whether a word may run across punctuation, which by default it may not.
    pub skip_punctuation: lexicade_bool,
    /// How many rounds end the match: 1 to 1000, or by default 0 for as many as the players like.
    pub rounds: u32,
    /// Room to grow.
    pub reserved: [u32; 9],
}

/// How a match of Hidden Word stands. All of it may be shown to the guesser.
#[repr(C)]
pub struct lexicade_hidden_state {
    /// How the latest turn stands.
    pub status: lexicade_turn_status,
    /// Whether no turn is under way, so that a word may be hidden.
    pub is_over: lexicade_bool,
    /// Who hid the word being guessed or, between turns, who hides next: 1 or 2.
    pub hider: u32,
    /// The other player.
    pub guesser: u32,
    /// The turns that have ended. Two make a round.
    pub turns: u32,
    /// The points at stake, without any bonus. Once the turn is over, the points that it banked.
    pub points: u32,
    /// The chances that the latest turn has not used up.
    pub chances: u32,
    /// The length of the hidden word, or 0 if there is none or the rules don't tell it.
    pub length: u32,
    /// The totals of player 1 and player 2.
    pub scores: [u32; 2],
    /// Who has the higher total, or 0 for a tie.
    pub leader: u32,
    /// The offset of the answer in the phrase, in characters (not bytes), once its turn is over.
    pub answer_start: u32,
    /// The offset just past the answer, or 0 until its turn is over.
    pub answer_end: u32,
    /// The hidden word, which is empty until its turn is over.
    pub answer: lexicade_word,
    /// Whether the match has had the rounds that its rules set, so that `leader` has won.
    pub is_match_over: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 15],
}

impl From<HiddenRules> for lexicade_hidden_rules {
    fn from(rules: HiddenRules) -> Self {
        Self {
            points: rules.points,
            chances: rules.chances,
            miss_cost: rules.miss_cost,
            span_bonus: rules.span_bonus,
            tell_length: rules.tell_length.into(),
            skip_punctuation: rules.skip_punctuation.into(),
            rounds: rules.rounds,
            reserved: [0; 9],
        }
    }
}

impl lexicade_hidden_rules {
    fn parse(&self) -> Result<HiddenRules> {
        ensure_unused(&self.reserved)?;
        let mut rules = HiddenRules::default();
        rules.points = self.points;
        rules.chances = self.chances;
        rules.miss_cost = self.miss_cost;
        rules.span_bonus = self.span_bonus;
        rules.tell_length = self.tell_length != 0;
        rules.skip_punctuation = self.skip_punctuation != 0;
        rules.rounds = self.rounds;
        Ok(rules)
    }
}

impl From<&HiddenWord> for lexicade_hidden_state {
    fn from(game: &HiddenWord) -> Self {
        let place = game.answer_place().unwrap_or_default();
        Self {
            status: game.status() as lexicade_turn_status,
            is_over: game.is_over().into(),
            hider: game.hider().number(),
            guesser: game.guesser().number(),
            turns: game.turns(),
            points: game.points(),
            chances: game.chances(),
            length: game.length().unwrap_or(0) as u32,
            scores: game.scores(),
            leader: game.leader().map_or(0, Player::number),
            answer_start: place.start as u32,
            answer_end: place.end as u32,
            answer: game.answer().into(),
            is_match_over: game.is_match_over().into(),
            reserved: [0; 15],
        }
    }
}

/// Fills in the default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_rules_init(
    rules: *mut lexicade_hidden_rules,
) -> lexicade_status {
    call(|args| args.out(rules)?.set(HiddenRules::default().into()))
}

/// Sets up a match in which player 1 is to hide a word. `rules` may be NULL, for the default ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_init(
    game: *mut lexicade_hidden,
    rules: *const lexicade_hidden_rules,
) -> lexicade_status {
    call(|args| {
        let (game, rules) = (args.blank(game)?, args.optional_input(rules)?);
        let rules = rules.map(lexicade_hidden_rules::parse).transpose()?;
        game.set(HiddenWord::with_rules(rules.unwrap_or_default())?)
    })
}

/// Begins a turn. The word must be in the phrase, but need not be in any dictionary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_hide(
    game: *mut lexicade_hidden,
    phrase: *const c_char,
    word: *const c_char,
) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.hide(args.typed(phrase)?, args.typed(word)?)?))
}

/// Like lexicade_hidden_hide, for a turn in the language of a dictionary. Its capitals and final
/// forms then hold for the phrase, the word, the guesses and the screen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_hide_with(
    game: *mut lexicade_hidden,
    words: *const lexicade_words,
    phrase: *const c_char,
    word: *const c_char,
) -> lexicade_status {
    call(|args| {
        let (game, words) = (args.object_mut(game)?, args.words(words)?);
        Ok(game.hide_with(words, args.typed(phrase)?, args.typed(word)?)?)
    })
}

/// Like lexicade_hidden_hide_with, for a guesser who knows only the playable words of a dictionary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_hide_from_computer(
    game: *mut lexicade_hidden,
    words: *const lexicade_words,
    phrase: *const c_char,
    word: *const c_char,
) -> lexicade_status {
    call(|args| {
        let (game, words) = (args.object_mut(game)?, args.words(words)?);
        Ok(game.hide_from_computer(words, args.typed(phrase)?, args.typed(word)?)?)
    })
}

/// Makes a guess. A wrong one is no error: lexicade_hidden_get_state says how the turn stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_guess(
    game: *mut lexicade_hidden,
    word: *const c_char,
) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.guess(args.typed(word)?).map(drop)?))
}

/// How the phrase spells a word that is in it but perhaps for its accents. Otherwise it is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_spelling(
    game: *const lexicade_hidden,
    word: *const c_char,
    spelling: *mut lexicade_word,
) -> lexicade_status {
    call(|args| args.out(spelling)?.set(args.object(game)?.spelling(args.typed(word)?)?.into()))
}

/// Ends the turn with no points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_give_up(game: *mut lexicade_hidden) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.give_up()?))
}

/// How the match stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_get_state(
    game: *const lexicade_hidden,
    state: *mut lexicade_hidden_state,
) -> lexicade_status {
    call(|args| args.out(state)?.set(args.object(game)?.into()))
}

/// The rules that the match is played by.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_get_rules(
    game: *const lexicade_hidden,
    rules: *mut lexicade_hidden_rules,
) -> lexicade_status {
    call(|args| args.out(rules)?.set(args.object(game)?.rules().into()))
}

/// The phrase of the latest turn, which is empty before the first. See LEXICADE_PHRASE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_phrase(
    game: *const lexicade_hidden,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let phrase = args.object(game)?.phrase().map_or("", Phrase::as_str);
        args.out_text(text, capacity, needed)?.set_with(&|pen| pen.write_str(phrase))
    })
}

/// The guesses of the latest turn that were in the phrase, but wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_misses(
    game: *const lexicade_hidden,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.object(game)?;
        args.out_list(out, capacity, count)?.set_from(|| Ok(game.misses()))
    })
}

/// Draws the scores and the turn: what the guesser may know, or how it ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_draw(
    game: *const lexicade_hidden,
    screen: lexicade_screen,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.object(game)?;
        args.out_text(text, capacity, needed)?.draw(screen, &|screen| game.draw(screen))
    })
}

/// Saves the match, with the hidden word in plain text. See LEXICADE_HIDDEN_SAVE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_save(
    game: *const lexicade_hidden,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (game, out) = (args.object(game)?, args.out_list(bytes.cast(), capacity, size)?);
        out.set_save(&|room| game.write_game(room))
    })
}

/// Sets up a match from a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hidden_load(
    game: *mut lexicade_hidden,
    bytes: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| {
        let (game, bytes) = (args.blank(game)?, args.slice(bytes.cast(), size)?);
        let mut loaded = HiddenWord::new();
        loaded.read(bytes)?;
        game.copy(&loaded)
    })
}
