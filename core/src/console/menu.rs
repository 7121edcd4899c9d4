//! The menu: what it offers, and what each choice does.

use core::fmt;

use super::{Console, Context, Notice, Reply, Stage};
use crate::error::{Error, Result};
use crate::random::nth_seed;
use crate::screen::styled;
use crate::show::{number, signed, text};
use crate::{Difficulty, Puzzle, PuzzleSpec, Screen, Style, Word};

const CLASSIC_LENGTHS: [(usize, &str); 3] = [(3, "3 - Three"), (4, "4 - Four"), (5, "5 - Five")];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Offers {
    /// A bit for each of the classic lengths that has no fair puzzle.
    barren: u8,
    longest: u8,
    has_daily: bool,
    has_computer: bool,
}

impl Offers {
    pub fn of(context: &mut Context<'_>) -> Result<Self> {
        let mut barren = 0;
        for (length, _) in CLASSIC_LENGTHS {
            match context.solver.puzzle(PuzzleSpec::new(length), 0) {
                Err(Error::NoPuzzle) => barren |= 1 << length,
                other => other.map(drop)?,
            }
        }
        let longest =
            (1..Word::MAX_LEN + 1).rfind(|&length| context.solver.words().count(length) > 0);
        let (has_daily, has_computer) = (context.today.is_some(), !context.phrases.is_empty());
        Ok(Self { barren, longest: longest.unwrap_or(0) as u8, has_daily, has_computer })
    }

    fn remark(self, length: usize) -> &'static str {
        if self.barren >> length & 1 == 0 { "" } else { " (this word list has no fair puzzle)" }
    }
}

impl Console {
    #[inline(never)]
    pub(super) fn choose(&mut self, line: &[u8], context: &mut Context<'_>) -> Reply {
        let choice = match line {
            b"10" => return self.begin_puzzle_of(10, context),
            [choice] => choice.to_ascii_lowercase(),
            _ => 0,
        };
        match (choice, context.today) {
            (b'2'..=b'9', _) => self.begin_puzzle_of((choice - b'0').into(), context),
            (b't', _) => self.go_to(Stage::StartWord),
            (b'h', _) => self.begin_match(false),
            (b'c', _) if !context.phrases.is_empty() => {
                // A trial, so that nobody plays half a round to learn that no phrase suits the words.
                let words = context.solver.words();
                self.computer.deal(words, &self.hidden, context.phrases, &mut self.first_line)?;
                self.begin_match(true)
            }
            (b'd', Some(today)) => {
                let puzzle = context.solver.daily(today, Puzzle::DEFAULT_LENGTH)?;
                self.begin_puzzle(&puzzle, context)
            }
            (b'l', _) => {
                let next = self.difficulty.map_or(0, |difficulty| difficulty as usize + 1);
                self.difficulty = Difficulty::ALL.get(next).copied();
                Ok(())
            }
            (b'f', _) => self.go_to(Stage::Hall),
            (b'q', _) => self.leave(),
            _ => Err(Notice::Say("Type one of the numbers or letters in the menu")),
        }
    }

    fn begin_puzzle_of(&mut self, length: usize, context: &mut Context<'_>) -> Reply {
        let spec = PuzzleSpec::new(length);
        let spec = self.difficulty.map_or(spec, |difficulty| spec.with_difficulty(difficulty));
        let puzzle = context.solver.puzzle(spec, nth_seed(self.computer.seed(), self.draws))?;
        self.draws = self.draws.wrapping_add(1);
        self.begin_puzzle(&puzzle, context)
    }

    fn begin_puzzle(&mut self, puzzle: &Puzzle, context: &Context<'_>) -> Reply {
        self.morph.begin_puzzle(context.solver.words(), puzzle)?;
        self.go_to(Stage::Move)
    }

    fn begin_match(&mut self, is_against_computer: bool) -> Reply {
        self.hidden.restart();
        self.is_against_computer = is_against_computer;
        self.go_to(Stage::Phrase)
    }

    pub(super) fn draw_menu(&self, screen: &mut dyn Screen) -> fmt::Result {
        let offers = self.offers;
        styled(screen, Style::Title, format_args!("LET'S PLAY WORD MORPH"))?;
        write!(screen, "\n\nGAME SCORE: {}\n\n", signed(self.morph.total()))?;
        for (length, name) in CLASSIC_LENGTHS {
            writeln!(screen, " {}-Letters{}", text(name), text(offers.remark(length)))?;
        }
        screen.write_str(" T - Two-Player mode\n H - Hidden Word\n")?;
        if offers.has_computer {
            screen.write_str(" C - Hidden Word against the computer\n")?;
        }
        if offers.has_daily {
            writeln!(screen, " D - Today's puzzle{}", text(offers.remark(Puzzle::DEFAULT_LENGTH)))?;
        }
        if offers.longest > 5 {
            writeln!(
                screen,
                " 6 - Six-Letters, and so on up to {}",
                number(offers.longest.into())
            )?;
        }
        let level = self.difficulty.map_or("any", Difficulty::name);
        writeln!(screen, " L - Level: {}\n F - Hall of fame\n Q - Quit", text(level))
    }
}
