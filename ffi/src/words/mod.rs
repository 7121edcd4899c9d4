//! The dictionary.

mod check;
mod find;
mod spelling;

use core::ffi::{c_char, c_void};

use lexicade::{Dictionary, Pool, Scratch, Tier};

use crate::args::{call, opaque};
use crate::solver::lexicade_scratch;
use crate::status::*;
use crate::values::*;
pub use check::*;
pub use find::*;
pub use spelling::*;

/// The size of a lexicade_words.
pub const LEXICADE_WORDS_SIZE: usize = 48;

/// A dictionary: a view of a table, whose bytes must stay where they are.
#[repr(C)]
pub struct lexicade_words {
    /// The library's own.
    opaque: [u64; 6],
}

opaque!(lexicade_words, LEXICADE_WORDS_SIZE, Dictionary<'static>, b"lx:words");

/// How welcome a word is: a LEXICADE_TIER_ number.
pub type lexicade_tier = u32;
/// The word is not listed.
pub const LEXICADE_TIER_NONE: lexicade_tier = 0;
/// Known to most players. Puzzles are made of these, and hints prefer them.
pub const LEXICADE_TIER_EVERYDAY: lexicade_tier = 1;
/// Accepted from a player, and used by a search where needed.
pub const LEXICADE_TIER_RARE: lexicade_tier = 2;
/// A slur or an obscenity: refused from a player, and never offered.
pub const LEXICADE_TIER_AVOIDED: lexicade_tier = 3;

/// The words that a pick or a search may use: a LEXICADE_POOL_ number.
pub type lexicade_pool = u32;
/// Everyday words only. The two ends of a ladder may still be rare.
pub const LEXICADE_POOL_EVERYDAY: lexicade_pool = 0;
/// Everyday and rare words.
pub const LEXICADE_POOL_PLAYABLE: lexicade_pool = 1;

fn tier_number(tier: Option<Tier>) -> lexicade_tier {
    tier.map_or(LEXICADE_TIER_NONE, |tier| tier as lexicade_tier + 1)
}

/// Sets up the built-in dictionary, which takes no time.
#[cfg(feature = "english")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_english(words: *mut lexicade_words) -> lexicade_status {
    call(|args| args.blank(words)?.set(Dictionary::english()))
}

/// Verifies a table, in time proportional to its size, and sets up a dictionary that reads it in
/// place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_open(
    words: *mut lexicade_words,
    table: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| args.blank(words)?.set(Dictionary::open(args.slice(table.cast(), size)?)?))
}

/// Like lexicade_words_open with no verification, which saves its time and its code. This is for
/// a table that is compiled into the program. Damaged bytes give wrong answers. It refuses only a
/// version or an encoding that this build can't read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_trusted(
    words: *mut lexicade_words,
    table: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| {
        let (words, table) = (args.blank(words)?, args.slice(table.cast(), size)?);
        Dictionary::check_version(table)?;
        words.set(Dictionary::trusted(table))
    })
}

/// Where the dictionary's table is, and its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_table(
    words: *const lexicade_words,
    table: *mut *const c_void,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (bytes, table, size) =
            (args.words(words)?.as_bytes(), args.out(table)?, args.out(size)?);
        table.set(bytes.as_ptr().cast()).and(size.set(bytes.len()))
    })
}

/// A hash of the words, tiers and aliases. Indexes don't change it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_fingerprint(
    words: *const lexicade_words,
    fingerprint: *mut u64,
) -> lexicade_status {
    call(|args| args.out(fingerprint)?.set(args.words(words)?.fingerprint()))
}

/// Whether the table has an adjacency index, which makes searches faster.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_has_index(
    words: *const lexicade_words,
    answer: *mut lexicade_bool,
) -> lexicade_status {
    call(|args| args.out(answer)?.set(args.words(words)?.has_index().into()))
}

/// The number of words, of every length and tier.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_len(
    words: *const lexicade_words,
    count: *mut usize,
) -> lexicade_status {
    call(|args| args.out(count)?.set(args.words(words)?.len()))
}

/// The number of words of one length, of every tier.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_count(
    words: *const lexicade_words,
    length: u32,
    count: *mut usize,
) -> lexicade_status {
    call(|args| args.out(count)?.set(args.words(words)?.count(length as usize)))
}

/// The bytes of scratch memory that serve every length of this dictionary, with its kinds of move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_scratch_size(
    words: *const lexicade_words,
    scratch: lexicade_scratch,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        args.out(size)?.set(args.words(words)?.scratch_size(variant(Scratch::ALL, scratch)?))
    })
}

/// Whether the word is listed, in any tier. Any UTF-8 that is no word gives false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_contains(
    words: *const lexicade_words,
    word: *const c_char,
    answer: *mut lexicade_bool,
) -> lexicade_status {
    look_up(words, word, answer, |words, word| words.contains(word).into())
}

/// Whether the word is listed and not avoided.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_is_playable(
    words: *const lexicade_words,
    word: *const c_char,
    answer: *mut lexicade_bool,
) -> lexicade_status {
    look_up(words, word, answer, |words, word| words.is_playable(word).into())
}

/// The word's tier, or LEXICADE_TIER_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_tier(
    words: *const lexicade_words,
    word: *const c_char,
    tier: *mut lexicade_tier,
) -> lexicade_status {
    look_up(words, word, tier, |words, word| tier_number(words.tier(word)))
}

unsafe fn look_up(
    words: *const lexicade_words,
    word: *const c_char,
    answer: *mut u32,
    ask: impl FnOnce(Dictionary<'_>, &[u8]) -> u32,
) -> lexicade_status {
    call(|args| {
        let (words, word, out) = (args.words(words)?, args.typed(word)?, args.out(answer)?);
        let answer = ask(words, word);
        if answer == 0 {
            ensure_utf8(word)?;
        }
        out.set(answer)
    })
}

/// The word at an index below lexicade_words_len, and its tier. The shortest come first, and each
/// length is in code-point order. `tier` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_get(
    words: *const lexicade_words,
    index: usize,
    word: *mut lexicade_word,
    tier: *mut lexicade_tier,
) -> lexicade_status {
    call(|args| {
        let (words, word, tier) = (args.words(words)?, args.out(word)?, args.optional_out(tier)?);
        let listed = words.get(index).ok_or(Refusal(LEXICADE_ERROR_OUT_OF_RANGE))?;
        tier.map(|tier| tier.set(tier_number(Some(listed.1))));
        word.set(listed.0.into())
    })
}

/// A word of the pool, chosen by `seed`, or an empty one if the pool has none of that length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_pick(
    words: *const lexicade_words,
    length: u32,
    pool: lexicade_pool,
    seed: u64,
    word: *mut lexicade_word,
) -> lexicade_status {
    call(|args| {
        let (words, word) = (args.words(words)?, args.out(word)?);
        word.set(words.pick(length as usize, variant(Pool::ALL, pool)?, seed).into())
    })
}

/// The playable words that are one move from `word`: the shortest first, then in alphabetical order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_neighbors(
    words: *const lexicade_words,
    word: *const c_char,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (words, word) = (args.words(words)?, args.typed(word)?);
        args.out_list(out, capacity, count)?.set_from(|| Ok(words.neighbors(word)?))
    })
}
