//! Checks bytes before they are used as a table.
//!
//! No later read can go out of bounds whatever the bytes are. These checks are here so that a
//! table which opens also answers sensibly.

use super::alphabet::Alphabet;
use super::fingerprint::Fingerprint;
use super::language::Language;
use super::layout::{CHECKED_FROM, Column, Header, Layout, MAGIC, slot};
use super::of_length::WordsOfLength;
use super::{Dictionary, Pool};
use crate::checksum::checksum;
use crate::error::{Error, Result, ensure};
use crate::{Word, text};

pub(super) fn verify(layout: Layout<'_>) -> Result<()> {
    let size_is_right = layout.header(Header::Size) as usize == layout.0.len();
    let checksum_is_right =
        || layout.header(Header::Checksum) == checksum(layout.section(CHECKED_FROM as u32));
    ensure(layout.0.starts_with(MAGIC) && size_is_right && checksum_is_right(), Error::BadTable)?;
    ensure(true_fingerprint(layout.0)? == Dictionary(layout, None).fingerprint(), Error::BadTable)
}

/// Checks what the header's hashes cover, and gives the fingerprint that it should have.
pub fn true_fingerprint(table: &[u8]) -> Result<u64> {
    let layout = Layout(table);
    layout.check_version()?;
    ensure(is_sound_alphabet(layout) && Language::is_sound_in(layout), Error::BadTable)?;
    let spellings = Alphabet::of(layout).spellings.iter();
    let mut fingerprint = Fingerprint::new(spellings.map(|&slot| u32::from_le_bytes(slot)));
    for length in 1..=Word::MAX_LEN {
        let words = WordsOfLength::of(layout, length).ok_or(Error::BadTable)?;
        ensure(words.packed.count == words.row.get(Column::Words), Error::BadTable)?;
        let is_sound = has_sound_words(&words, &mut fingerprint)
            && has_sound_links(&words)
            && words.has_sound_notes();
        ensure(is_sound, Error::BadTable)?;
    }
    Ok(fingerprint.finish())
}

fn is_sound_alphabet(layout: Layout<'_>) -> bool {
    let alphabet = Alphabet::of(layout);
    let count = alphabet.letters.len() as u32;
    let is_letter = |number| char::from_u32(number).is_some_and(text::is_letter);
    let letters_are_sound = (0..count).all(|number| {
        is_letter(slot(alphabet.letters, number))
            && alphabet.number_of(alphabet.letter(number)) == Some(number)
            && (number == 0 || alphabet.letter(number - 1) < alphabet.letter(number))
    });
    let spellings = || alphabet.spellings.iter().map(|&spelling| u32::from_le_bytes(spelling));
    let spellings_are_sound = spellings().is_sorted_by(|a, b| a >> 8 < b >> 8)
        && spellings().all(|spelling| is_letter(spelling >> 8) && spelling & 0xFF < count);
    let is_plain_latin = alphabet.letter_bits == 5
        && count == 26
        && (alphabet.letter(0), alphabet.letter(25)) == ('a', 'z');
    (1..=6).contains(&layout.header(Header::LetterBits))
        && (1..=1 << alphabet.letter_bits).contains(&count)
        && letters_are_sound
        && spellings_are_sound
        && layout.header(Header::IsPlainLatin) == u32::from(is_plain_latin)
}

/// They are in order, and as many of each pool as the directory says.
fn has_sound_words(words: &WordsOfLength<'_>, fingerprint: &mut Fingerprint) -> bool {
    let (mut everyday, mut playable) = (0, 0);
    fingerprint.begin_length(words.packed.count);
    let is_sorted = words.packed.is_sorted(words.row, words.shape, |key, tier| {
        everyday += u32::from(Pool::Everyday.holds(tier));
        playable += u32::from(Pool::Playable.holds(tier));
        fingerprint.add(key, tier);
    });
    is_sorted
        && everyday == words.row.get(Column::Everyday)
        && playable == words.row.get(Column::Playable)
}

/// Every list is whole and in order, and names only playable words.
fn has_sound_links(words: &WordsOfLength<'_>) -> bool {
    let Some(links) = words.links() else { return true };
    let count = words.packed.count;
    let are_all_playable = words.row.get(Column::Playable) == count;
    links.are_sound(count, |id| {
        are_all_playable || words.packed.tier_in(Pool::Playable, id).is_some()
    })
}
