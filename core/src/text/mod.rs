//! Words, names and phrases: text that has been checked, in buffers of a fixed size.

mod accents;
mod buffer;
mod case;
mod edit;
mod letter_rules;
mod moves;
mod printable;
mod typed;
mod utf8;

use core::fmt::{self, Write};

use crate::error::{Error, Result, ensure};
use crate::show::from_fn;
pub(crate) use accents::{is_accent, unaccented};
use buffer::Buffer;
pub(crate) use case::{fold, twin, upper};
pub(crate) use edit::Edit;
pub use letter_rules::{DOTLESS_I, FINAL_FORMS, HALF_SPACES, LetterRules};
pub use moves::{Move, MoveKinds};
pub use printable::{excerpt, printable};
pub use typed::MAX_INPUT;
use typed::{Gaps, checked};
pub(crate) use typed::{is_letter, is_line, is_punctuation, is_space, trimmed};
pub(crate) use utf8::Characters;

/// Appends bytes, and says whether they all had room. `extend_from_slice` links a panic.
pub(crate) fn copy_into(list: &mut heapless::VecView<u8, u8>, bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| list.push(byte).is_ok())
}

macro_rules! text_type {
    ($(#[$meta:meta])* $type:ident, $limit:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        // Four bytes are enough for any character, and one more for the letter rules.
        pub struct $type(Buffer<{ 4 * $limit + 1 }>);

        #[expect(clippy::len_without_is_empty, reason = "empty text is refused")]
        impl $type {
            /// The most characters that it holds.
            pub const MAX_LEN: usize = $limit;

            /// The number of characters, not of bytes.
            pub fn len(&self) -> usize {
                self.0.len()
            }

            /// The text itself.
            pub fn as_str(&self) -> &str {
                self.0.as_str()
            }

            /// The characters of the text.
            pub fn chars(&self) -> impl Iterator<Item = char> + Clone {
                Characters(self.0.as_bytes())
            }
        }

        impl AsRef<[u8]> for $type {
            fn as_ref(&self) -> &[u8] {
                self.0.as_bytes()
            }
        }

        impl PartialEq<&str> for $type {
            fn eq(&self, other: &&str) -> bool {
                self.0.as_bytes() == other.as_bytes()
            }
        }

        impl core::str::FromStr for $type {
            type Err = Error;

            fn from_str(typed: &str) -> Result<Self> {
                Self::new(typed)
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.as_str().fmt(f)
            }
        }
    };
}

text_type! {
    /// One to ten characters with no white space, in lower case. It need not be in a dictionary.
    ///
    /// ```
    /// # use lexicade::{Error, Word};
    /// assert_eq!(Word::new(" Été\n")?, "été");
    /// assert_eq!(Word::new("ice cream"), Err(Error::NotOneWord));
    /// # Ok::<(), Error>(())
    /// ```
    Word, 10
}

text_type! {
    /// A player's name: one to ten characters, as typed, that don't start with punctuation.
    Name, 10
}

text_type! {
    /// One to eighty characters, as typed.
    Phrase, 80
}

impl Word {
    /// Stands where a game has no word yet, and is never handed out.
    pub(crate) const NONE: Self = Self(Buffer::EMPTY);

    /// Trims, checks and lower-cases what a player typed.
    pub fn new(typed: impl AsRef<[u8]>) -> Result<Self> {
        Self::parse(typed.as_ref())
    }

    fn parse(typed: &[u8]) -> Result<Self> {
        Ok(Self::of(checked(typed, Self::MAX_LEN, Gaps::None)?.map(fold)))
    }

    /// The word that these letters spell. They are folded already, and at most ten.
    #[inline]
    pub(crate) fn of(letters: impl IntoIterator<Item = char>) -> Self {
        Self(Buffer::of(letters))
    }

    /// Like [`new`](Self::new), in a language with these letter rules.
    #[inline(always)]
    pub(crate) fn read(typed: &[u8], letter_rules: LetterRules) -> Result<Self> {
        match letter_rules.is_none() {
            true => Self::parse(typed),
            false => Self::counted(Self::letters_typed(typed, letter_rules)?, letter_rules),
        }
    }

    /// The folded letters of what a player typed, however many.
    pub(crate) fn letters_typed(
        typed: &[u8],
        letter_rules: LetterRules,
    ) -> Result<impl Iterator<Item = char>> {
        let characters = checked(typed, MAX_INPUT, Gaps::None)?;
        Ok(characters
            .filter(move |&c| !letter_rules.is_silent(c))
            .map(move |c| letter_rules.fold(c)))
    }

    /// The word of these folded letters, unless they are too few or too many.
    pub(crate) fn counted(
        mut letters: impl Iterator<Item = char>,
        letter_rules: LetterRules,
    ) -> Result<Self> {
        let word = Self::of(letters.by_ref().take(Self::MAX_LEN));
        ensure(word.len() > 0, Error::Empty)?;
        ensure(letters.next().is_none(), Error::TooLong).map(|()| word.following(letter_rules))
    }

    /// The word as a language with these letter rules writes it.
    #[inline(always)]
    pub(crate) fn following(self, letter_rules: LetterRules) -> Self {
        if letter_rules.is_none() { self } else { self.rewritten(letter_rules) }
    }

    #[inline(never)]
    fn rewritten(&self, letter_rules: LetterRules) -> Self {
        let letters = (1..).zip(self.chars().map(|letter| letter_rules.plain(letter)));
        // A letter that stands alone keeps its usual form.
        let last = self.len().max(2);
        let mut word =
            Self::of(letters.map(
                |(place, letter)| if place == last { letter_rules.at_end(letter) } else { letter },
            ));
        word.0.set_letter_rules(letter_rules);
        word
    }

    #[inline(always)]
    pub(crate) fn letter_rules(&self) -> LetterRules {
        self.0.letter_rules()
    }

    /// The letters as a table holds them, with no final form.
    #[inline(always)]
    pub(crate) fn letters(&self) -> impl Iterator<Item = char> {
        let letter_rules = self.letter_rules();
        self.chars().map(move |letter| letter_rules.plain(letter))
    }

    /// The letters of two words side by side, with no final form that either's language has.
    #[inline(always)]
    pub(crate) fn beside(&self, other: &Self) -> impl Iterator<Item = (char, char)> {
        let letter_rules =
            if self.letter_rules().is_none() { other.letter_rules() } else { self.letter_rules() };
        self.chars()
            .zip(other.chars())
            .map(move |(a, b)| (letter_rules.plain(a), letter_rules.plain(b)))
    }

    /// The number of places at which two words differ, or `None` if their lengths do.
    ///
    /// ```
    /// # use lexicade::Word;
    /// let cat = Word::new("cat")?;
    /// assert_eq!(cat.distance(&Word::new("dog")?), Some(3));
    /// assert_eq!(cat.distance(&Word::new("sheep")?), None);
    /// # Ok::<(), lexicade::Error>(())
    /// ```
    pub fn distance(&self, other: &Self) -> Option<u32> {
        let differences = self.beside(other).map(|(a, b)| u32::from(a != b));
        (self.len() == other.len()).then(|| differences.sum())
    }

    /// The word in capitals, letter for letter, as screens show it. A format's width is ignored.
    ///
    /// A word that came from a dictionary has the capitals of its language.
    pub fn upper(&self) -> impl fmt::Display {
        from_fn(|f| {
            self.chars().try_for_each(|letter| f.write_char(self.letter_rules().upper(letter)))
        })
    }
}

impl Name {
    /// Trims and checks what a player typed.
    pub fn new(typed: impl AsRef<[u8]>) -> Result<Self> {
        let text = checked(typed.as_ref(), Self::MAX_LEN, Gaps::Spaces)?;
        // That keeps names apart from commands, and from a spreadsheet's formulas.
        ensure(!text.clone().next().is_some_and(is_punctuation), Error::BadName)?;
        Ok(Self(Buffer::of(text)))
    }
}

impl Phrase {
    /// Stands where a game has no phrase yet, and is never handed out.
    pub(crate) const NONE: Self = Self(Buffer::EMPTY);

    /// Trims and checks what a player typed.
    pub fn new(typed: impl AsRef<[u8]>) -> Result<Self> {
        let mut phrase = Self::NONE;
        phrase.set(Characters(Self::check(typed.as_ref())?));
        Ok(phrase)
    }

    /// The text of the phrase that was typed. A chip's stack has no room for copies of its buffer.
    pub(crate) fn check(typed: &[u8]) -> Result<&[u8]> {
        checked(typed, Self::MAX_LEN, Gaps::SpacesAndTabs).map(|text| text.0)
    }

    /// Becomes these characters, which are checked already, and at most eighty.
    pub(crate) fn set(&mut self, characters: impl Iterator<Item = char>) {
        self.0 = Buffer::EMPTY;
        characters.for_each(|character| self.0.push(character));
    }
}
