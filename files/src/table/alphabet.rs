//! The letters of a table, and their numbers.

use std::collections::{BTreeMap, BTreeSet};

use lexicade::layout::{DOTLESS_I, Header, LetterRules};

use super::{BuildError, Output};

pub const MAX_LETTERS: usize = 64;

pub struct Alphabet {
    letters: Vec<char>,
    /// The number of every character that may be typed: letters and their aliases.
    numbers: BTreeMap<char, u8>,
    is_plain_latin: bool,
    letter_rules: LetterRules,
}

impl Alphabet {
    pub fn of(
        used: impl Iterator<Item = char>,
        aliases: &BTreeMap<char, char>,
        letter_rules: LetterRules,
    ) -> Result<Self, BuildError> {
        let mut letters = distinct(used.map(|letter| plain(letter, letter_rules)));
        // The core's quick way with a to z would read I as i.
        if letter_rules.bits() & DOTLESS_I != 0 && letters.iter().all(char::is_ascii) {
            letters.push('ı');
        }
        // With the whole of a to z, the core can read several letters at a time.
        let is_plain_latin = letters.iter().all(char::is_ascii_lowercase);
        if is_plain_latin {
            letters = ('a'..='z').collect();
        }
        if letters.len() > MAX_LETTERS {
            return Err(BuildError::TooManyLetters(letters.len()));
        }
        let mut numbers: BTreeMap<_, _> = letters.iter().copied().zip(0..).collect();
        for (&typed, letter) in aliases {
            if let Ok(number) = letters.binary_search(letter) {
                numbers.entry(typed).or_insert(number as u8);
            }
        }
        Ok(Self { letters, numbers, is_plain_latin, letter_rules })
    }

    pub fn letter_count(&self) -> usize {
        self.letters.len()
    }

    pub fn reads(&self, typed: char) -> bool {
        self.numbers.contains_key(&typed)
    }

    pub fn letter_bits(&self) -> u32 {
        self.letters.len().max(2).next_power_of_two().ilog2()
    }

    pub fn key(&self, word: impl Iterator<Item = char>) -> u64 {
        let bits = self.letter_bits();
        word.fold(0, |key, letter| key << bits | self.number(letter))
    }

    fn number(&self, letter: char) -> u64 {
        if self.is_plain_latin {
            u64::from(letter) - u64::from('a')
        } else {
            let letter = plain(letter, self.letter_rules);
            self.letters.partition_point(|&earlier| earlier < letter) as u64
        }
    }

    pub fn spellings(&self) -> impl Iterator<Item = u32> {
        self.numbers.iter().map(|(&typed, &number)| u32::from(typed) << 8 | u32::from(number))
    }

    pub fn write(&self, out: &mut Output) -> Result<(), BuildError> {
        let letters = self.letters.iter().map(|&letter| u32::from(letter).to_le_bytes());
        let fields = [
            (Header::IsPlainLatin, self.is_plain_latin.into()),
            (Header::LetterBits, self.letter_bits()),
            (Header::LetterCount, self.letters.len() as u32),
            (Header::SpellingCount, self.numbers.len() as u32),
            (Header::Letters, out.section(letters)?),
            (Header::Spellings, out.section(self.spellings().map(u32::to_le_bytes))?),
        ];
        out.set_header(&fields);
        Ok(())
    }
}

/// A word from a Greek table has its final sigma, whatever the language of this one.
fn plain(letter: char, letter_rules: LetterRules) -> char {
    if letter == 'ς' { 'σ' } else { letter_rules.plain(letter) }
}

fn distinct(characters: impl Iterator<Item = char>) -> Vec<char> {
    // Nearly every character is a repeat, and this spares the set from seeing it.
    let mut latest = [None; 256];
    let unseen = characters.filter(|&c| latest[c as usize % 256].replace(c) != Some(c));
    let mut set = BTreeSet::new();
    set.extend(unseen);
    set.into_iter().collect()
}
