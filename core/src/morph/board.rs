//! A round of Word Morph as text: the board, and a result to share.

use core::fmt::{self, Write};

use super::{Morph, RoundStatus, Solution, Tile, Trail};
use crate::screen::styled;
use crate::show::{counted, from_fn, number, signed, spaces};
use crate::{Plain, Screen, Style, Word};

impl Morph {
    /// Draws the classic board, marking each changed letter and the letters that are right.
    pub fn draw(&self, screen: &mut dyn Screen) -> fmt::Result {
        self.draw_beside(&Solution::NONE, screen)
    }

    /// Draws the board with another ladder, if it has any move, in a second column.
    pub(crate) fn draw_beside(&self, other: &Solution, screen: &mut dyn Screen) -> fmt::Result {
        let Some(start) = self.start() else {
            return writeln!(screen, "GAME SCORE: {}", signed(self.total));
        };
        styled(
            screen,
            Style::Title,
            format_args!("Morph {} to {}", start.upper(), self.target.upper()),
        )?;
        write!(
            screen,
            "\nGAME SCORE: {}\nMoves: {}\n    ",
            signed(self.total),
            number(self.moves())
        )?;
        self.draw_word(&start, &start, screen)?;
        match other.changes.len() as u32 {
            0 => {}
            moves if self.par() < Some(moves) => {
                write!(screen, "{}In {} moves:", spaces(13), number(moves))?
            }
            par => write!(screen, "{}Par {}:", spaces(13), number(par))?,
        }
        screen.write_char('\n')?;
        self.draw_moves(other, screen)?;
        match self.status() {
            RoundStatus::Won => Ok(()),
            _ => writeln!(screen, "    {}", self.target.upper()),
        }
    }

    fn draw_moves(&self, other: &Solution, screen: &mut dyn Screen) -> fmt::Result {
        let mut own_moves = moves_of(&self.trail);
        let mut other_moves = moves_of(other);
        for count in 1..Self::MAX_MOVES + 1 {
            let (own, other) = (own_moves.next(), other_moves.next());
            match own {
                Some(own) => self.draw_move(count, &own, screen)?,
                None if other.is_some() => write!(screen, "{}", spaces(9 + self.target.len()))?,
                None => break,
            }
            if let Some(other) = other {
                screen.write_str("    ")?;
                self.draw_move(count, &other, screen)?;
            }
            screen.write_char('\n')?;
        }
        Ok(())
    }

    fn draw_move(
        &self,
        count: u32,
        [before, word]: &[Word; 2],
        screen: &mut dyn Screen,
    ) -> fmt::Result {
        let indent = 7 - usize::from(count >= 10) - usize::from(count >= 100);
        write!(screen, "{}{} ", spaces(indent), number(count))?;
        self.draw_word(before, word, screen)
    }

    fn draw_word(&self, before: &Word, word: &Word, screen: &mut dyn Screen) -> fmt::Result {
        for Tile { letter, is_changed, is_right } in self.tiles_of(*before, *word) {
            let style = match (is_changed, is_right) {
                (true, true) => Some(Style::ChangedRight),
                (true, false) => Some(Style::Changed),
                (false, true) => Some(Style::Right),
                (false, false) => None,
            };
            let capital = from_fn(|f| f.write_char(letter));
            match style {
                Some(style) => styled(screen, style, format_args!("{capital}")),
                None => write!(screen, "{capital}"),
            }?;
        }
        Ok(())
    }

    /// The round's result, with a row of squares for each move, which gives no word away.
    ///
    /// ```text
    /// Word Morph 2027-01-01
    /// 3 moves (par 3), 1 hint, score 15
    /// ⬜🟩⬜
    /// 🟩🟩⬜
    /// 🟩🟩🟩
    /// ```
    pub fn share(&self) -> impl fmt::Display {
        from_fn(|f| {
            f.write_str("Word Morph")?;
            self.number().map_or(Ok(()), |day| write!(f, " #{}", number(day)))?;
            self.date().map_or(Ok(()), |date| write!(f, " {date}"))?;
            write!(f, "\n{}", self.summary())?;
            for word in self.ladder().skip(1) {
                f.write_char('\n')?;
                let mut squares = word
                    .chars()
                    .zip(self.target.chars())
                    .map(|(a, b)| if a == b { '🟩' } else { '⬜' });
                squares.try_for_each(|square| f.write_char(square))?;
            }
            Ok(())
        })
    }

    /// One line: moves, par, help and how the round stands.
    pub(crate) fn summary(&self) -> impl fmt::Display {
        from_fn(|f| {
            write!(f, "{}", counted(self.moves(), "move"))?;
            self.par().map_or(Ok(()), |par| write!(f, " (par {})", number(par)))?;
            for (count, noun) in [(self.hints(), "hint"), (self.clues(), "clue")] {
                if count > 0 {
                    write!(f, ", {}", counted(count, noun))?;
                }
            }
            match self.status() {
                RoundStatus::Won if self.is_replay() => f.write_str(", replayed"),
                RoundStatus::Won => write!(f, ", score {}", signed(self.score())),
                RoundStatus::Lost => f.write_str(", out of moves"),
                RoundStatus::GivenUp => f.write_str(", given up"),
                RoundStatus::NotStarted | RoundStatus::Playing => f.write_str(" so far"),
            }
        })
    }
}

/// Each move as the word before it and the word after.
fn moves_of<const MOST: usize>(trail: &Trail<MOST>) -> impl Iterator<Item = [Word; 2]> {
    trail
        .words()
        .skip(1)
        .scan(trail.start, |before, word| Some([core::mem::replace(before, word), word]))
}

/// The classic board.
impl fmt::Display for Morph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(&mut Plain(f))
    }
}
