//! How drawn text carries its highlights.

use core::fmt::{self, Write};

use lexicade::{Ansi, Plain, Screen, Style};

use crate::output::Text;
use crate::status::{LEXICADE_ERROR_OUT_OF_RANGE, Result, ensure};

/// How drawn text carries its highlights: a LEXICADE_SCREEN_ number.
pub type lexicade_screen = u32;
/// It has none.
pub const LEXICADE_SCREEN_PLAIN: lexicade_screen = 0;
/// As ANSI colours, for a terminal.
pub const LEXICADE_SCREEN_ANSI: lexicade_screen = 1;
/// As lexicade_style bytes, for a host that chooses its own colours.
pub const LEXICADE_SCREEN_MARKED: lexicade_screen = 2;

/// A LEXICADE_STYLE_ number: a byte from 16 to 31, which no text holds. It sets the style of the
/// text after it.
pub type lexicade_style = u8;
/// Nothing special.
pub const LEXICADE_STYLE_PLAIN: lexicade_style = 16;
/// A heading.
pub const LEXICADE_STYLE_TITLE: lexicade_style = 17;
/// Why the last line was refused.
pub const LEXICADE_STYLE_REFUSAL: lexicade_style = 18;
/// The letter that a move changed.
pub const LEXICADE_STYLE_CHANGED: lexicade_style = 19;
/// A letter that matches the target.
pub const LEXICADE_STYLE_RIGHT: lexicade_style = 20;
/// The letter that a move changed, which now matches the target.
pub const LEXICADE_STYLE_CHANGED_RIGHT: lexicade_style = 21;
/// The hidden word, once its turn is over.
pub const LEXICADE_STYLE_HIDDEN: lexicade_style = 22;

struct Marked<W>(W);

impl<W: Write> Write for Marked<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(text)
    }
}

impl<W: Write> Screen for Marked<W> {
    fn set_style(&mut self, style: Style) -> fmt::Result {
        self.0.write_char((LEXICADE_STYLE_PLAIN + style as lexicade_style).into())
    }
}

impl Text<'_> {
    pub(crate) fn draw(
        self,
        screen: lexicade_screen,
        draw: &dyn Fn(&mut dyn Screen) -> fmt::Result,
    ) -> Result<()> {
        ensure(screen <= LEXICADE_SCREEN_MARKED, LEXICADE_ERROR_OUT_OF_RANGE)?;
        self.set_with(&|pen| match screen {
            LEXICADE_SCREEN_PLAIN => draw(&mut Plain(pen)),
            LEXICADE_SCREEN_ANSI => draw(&mut Ansi(pen)),
            _ => draw(&mut Marked(pen)),
        })
    }
}
