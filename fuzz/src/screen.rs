//! What holds for everything that is drawn.

use std::fmt;

use lexicade::{Screen, Style};

/// Text, and the offset at which each style begins.
#[derive(Debug, Default, PartialEq)]
pub struct Drawing {
    pub text: String,
    styles: Vec<(usize, Style)>,
}

impl fmt::Write for Drawing {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.write_str(text)
    }
}

impl Screen for Drawing {
    fn set_style(&mut self, style: Style) -> fmt::Result {
        self.styles.push((self.text.len(), style));
        Ok(())
    }
}

/// Checks that drawing repeats, leaves no style on, and can't steer a terminal.
pub fn drawn(draw: impl Fn(&mut dyn Screen) -> fmt::Result) -> Drawing {
    let (mut first, mut second) = (Drawing::default(), Drawing::default());
    draw(&mut first).unwrap();
    draw(&mut second).unwrap();
    assert_eq!(first, second);
    assert!(first.styles.last().is_none_or(|&(_, style)| style == Style::Plain), "{first:?}");
    assert!(!first.text.contains(steers), "{first:?}");
    first
}

/// A phrase may hold a tab.
pub fn steers(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\t')
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
