//! Where text is drawn, and how parts of it are marked.

use core::fmt::{self, Write};

use crate::named::named_enum;

named_enum! {
    /// What a stretch of text is, for a screen that can highlight it.
    #[non_exhaustive]
    pub enum Style {
        /// Nothing special.
        Plain = "plain",
        /// A heading.
        Title = "title",
        /// Why the last line was refused.
        Refusal = "refusal",
        /// The letter that a move changed.
        Changed = "changed",
        /// A letter that matches the target.
        Right = "right",
        /// The letter that a move changed, which now matches the target.
        ChangedRight = "changed_right",
        /// The hidden word, once its turn is over.
        Hidden = "hidden",
    }
}

/// Takes text and the styles that it is in. [`Plain`] and [`Ansi`] wrap any `fmt::Write`.
pub trait Screen: Write {
    /// The text from here on is in `style`.
    fn set_style(&mut self, style: Style) -> fmt::Result;
}

/// A screen without highlights.
#[derive(Debug, Default)]
pub struct Plain<W>(pub W);

/// A terminal that understands ANSI colours.
#[derive(Debug, Default)]
pub struct Ansi<W>(pub W);

impl<W: Write> Write for Plain<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(text)
    }
}

impl<W: Write> Screen for Plain<W> {
    fn set_style(&mut self, _: Style) -> fmt::Result {
        Ok(())
    }
}

impl<W: Write> Write for Ansi<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(text)
    }
}

impl<W: Write> Screen for Ansi<W> {
    fn set_style(&mut self, style: Style) -> fmt::Result {
        // Bold and underline say the same as the colours, for those who can't tell them apart.
        self.write_str(match style {
            Style::Plain => "\x1B[0m",
            Style::Title => "\x1B[1m",
            Style::Refusal => "\x1B[31m",
            Style::Changed => "\x1B[4;33m",
            Style::Right => "\x1B[1;32m",
            Style::ChangedRight | Style::Hidden => "\x1B[1;4;32m",
        })
    }
}

/// Draws `text` in `style`, and goes back to plain.
pub(crate) fn styled(
    screen: &mut dyn Screen,
    style: Style,
    text: fmt::Arguments<'_>,
) -> fmt::Result {
    screen.set_style(style)?;
    screen.write_fmt(text)?;
    screen.set_style(Style::Plain)
}
