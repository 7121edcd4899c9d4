//! A round of Word Morph as text: the board, and a result to share.

use core::fmt::{self, Write};

use super::{End, Morph, RoundStatus, Solution, Tile};
use crate::screen::styled;
use crate::show::{counted, from_fn, number, signed, spaces};
use crate::{MoveKinds, Plain, Screen, Style, Word};

impl Morph {
    /// Draws the classic board, marking each changed letter and the letters that are right.
    ///
    /// A move that adds, drops or rearranges has `+`, `-` or `~` before its number.
    pub fn draw(&self, screen: &mut dyn Screen) -> fmt::Result {
        self.draw_beside(const { &Solution::NONE }, screen)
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
        let width = self.ladder().map(|word| word.len()).fold(0, usize::max);
        let gap = spaces(13 + width - start.len());
        match other.size() {
            0 => {}
            moves if self.par() < Some(moves) => {
                write!(screen, "{gap}In {} moves:", number(moves))?
            }
            par => write!(screen, "{gap}Par {}:", number(par))?,
        }
        screen.write_char('\n')?;
        self.draw_moves(other, width, screen)?;
        if self.status() == RoundStatus::Won { Ok(()) } else { self.draw_lower_end(screen) }
    }

    /// `width` is that of the player's longest word.
    #[inline(never)]
    fn draw_moves(&self, other: &Solution, width: usize, screen: &mut dyn Screen) -> fmt::Result {
        let mut own_moves = moves_of(self.ladder(), self.start);
        let mut other_moves = moves_of(other.words(self.start, End::Start), self.start);
        for count in 1..Self::MAX_MOVES + 1 {
            let (own, other) = (own_moves.next(), other_moves.next());
            let drawn = match &own {
                Some(own) => self.draw_move(count, own, screen).map(|()| 9 + own[1].len())?,
                None if other.is_some() => 0,
                None => break,
            };
            if let Some(other) = other {
                write!(screen, "{}", spaces(13 + width - drawn))?;
                self.draw_move(count, &other, screen)?;
            }
            screen.write_char('\n')?;
        }
        Ok(())
    }

    /// The target, under the words that were played from it.
    // Out of line, like the moves, so that a chip's stack holds the words of only one part.
    #[inline(never)]
    fn draw_lower_end(&self, screen: &mut dyn Screen) -> fmt::Result {
        let (above, below) = (self.ladder().count(), self.lower_ladder().count());
        if below > 0 || self.end() == End::Target {
            writeln!(screen, "{}...", spaces(9))?;
        }
        for (row, count) in (above..).zip((1..below as u32 + 1).rev()) {
            self.row(row).map_or(Ok(()), |words| self.draw_move(count, &words, screen))?;
            screen.write_char('\n')?;
        }
        writeln!(screen, "    {}", self.target.upper())
    }

    fn draw_move(
        &self,
        count: u32,
        [before, word]: &[Word; 2],
        screen: &mut dyn Screen,
    ) -> fmt::Result {
        let indent = 5 - usize::from(count >= 10) - usize::from(count >= 100);
        write!(screen, "{}", spaces(indent))?;
        screen.write_char(match before.distance(word) {
            Some(1) => ' ',
            Some(_) => '~',
            None if before.len() < word.len() => '+',
            None => '-',
        })?;
        write!(screen, " {} ", number(count))?;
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
            if self.move_kinds() != MoveKinds::CLASSIC {
                write!(f, " ({})", self.move_kinds())?;
            }
            write!(f, "\n{}", self.summary())?;
            self.ladder().skip(1).chain(self.lower_ladder()).try_for_each(|word| {
                f.write_char('\n')?;
                let mut tiles = self.tiles_of(word, word);
                tiles.try_for_each(|tile| f.write_char(if tile.is_right { '🟩' } else { '⬜' }))
            })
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
fn moves_of(ladder: impl Iterator<Item = Word>, start: Word) -> impl Iterator<Item = [Word; 2]> {
    ladder.skip(1).scan(start, |before, word| Some([core::mem::replace(before, word), word]))
}

/// The classic board.
impl fmt::Display for Morph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(&mut Plain(f))
    }
}
