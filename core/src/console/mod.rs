//! The dialogue of both games, with no input or output of its own.

mod hidden;
mod menu;
mod morph;
mod render;

use crate::error::{Error, Result};
use crate::morph::Trail;
use crate::{
    Computer, Date, Difficulty, Entry, HallOfFame, HiddenWord, Morph, Name, Phrase, Solver, Word,
    text,
};

/// What a host lends the [`Console`] for one call.
#[derive(Debug)]
#[non_exhaustive]
pub struct Context<'a> {
    /// The words, and at least [`Scratch::Least`](crate::Scratch::Least) to search them in.
    pub solver: Solver<'a>,
    /// The hall of fame, which the console enters names in.
    pub hall: &'a mut HallOfFame,
    /// Today's date. Without one there is no daily puzzle.
    pub today: Option<Date>,
    /// The computer's phrases, one a line. Without any it does not play.
    pub phrases: &'a [u8],
}

impl<'a> Context<'a> {
    /// A context with no date and no phrases.
    pub fn new(solver: Solver<'a>, hall: &'a mut HallOfFame) -> Self {
        Self { solver, hall, today: None, phrases: &[] }
    }
}

/// What the host has to do after feeding the [`Console`] a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Clear the screen and its scrollback before drawing: a secret has been typed.
    pub clear: bool,
    /// Read the next line without echo, and keep it out of any history.
    pub secret: bool,
    /// This has just entered the hall of fame, and is to be stored.
    pub score: Option<Entry>,
    /// Draw once more, and stop.
    pub quit: bool,
}

/// The menu and both games, as lines in and screens out.
///
/// ```
/// # use lexicade::{Console, Context, Dictionary, HallOfFame, Plain, Scratch, Solver};
/// let words = Dictionary::english();
/// let (mut scratch, mut hall) = (vec![0; words.scratch_size(Scratch::Least)], HallOfFame::new());
/// let mut context = Context::new(Solver::new(words, &mut scratch), &mut hall);
/// let mut console = Console::new(7);
/// console.open(&mut context)?;
/// for line in ["t", "cat", "dog", "xat"] {
///     console.feed(line, &mut context);
/// }
/// let mut screen = Plain(String::new());
/// console.draw(context.hall, &mut screen)?;
/// console.draw_prompt(&mut screen)?;
/// assert_eq!(screen.0, "--- xat is not a valid word\nWhat is your next word? ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Console {
    morph: Morph,
    hidden: HiddenWord,
    computer: Computer,
    stage: Stage,
    /// The first of the two lines that set a round or a turn up.
    first_line: Phrase,
    /// The best ladder of a finished round, so that drawing needs no search.
    solution: Trail,
    /// Said about the last line, in place of the stage's own screen.
    notice: Option<Notice>,
    offers: menu::Offers,
    difficulty: Option<Difficulty>,
    /// How many puzzles the seed has been used for.
    draws: u32,
    has_finished_a_round: bool,
    is_against_computer: bool,
}

/// What the console is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Menu,
    Hall,
    StartWord,
    TargetWord,
    Move,
    PlayAgain,
    Phrase,
    Secret,
    Guess,
    /// The computer has guessed, and hides next.
    ComputersTurn,
    AnotherRound,
    MatchOver,
    Name,
    Finished {
        was_entered: bool,
    },
}

#[derive(Clone, Copy, Debug)]
enum Notice {
    Refused(Error),
    NotAWord(Word),
    Hint(Word),
    Help,
    Say(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Hint,
    Undo,
    GiveUp,
    Help,
    Quit,
}

/// A line's outcome: nothing to say, which redraws the screen, or something.
type Reply = Result<(), Notice>;

impl From<Error> for Notice {
    fn from(cause: Error) -> Self {
        Self::Refused(cause)
    }
}

impl Console {
    /// A console with the default rules. `seed` decides its puzzles and its computer player.
    pub fn new(seed: u64) -> Self {
        Self::with_games(seed, Morph::new(), HiddenWord::new())
    }

    /// A console that takes its rules from these games, and carries on the first one's score.
    pub fn with_games(seed: u64, morph: Morph, hidden: HiddenWord) -> Self {
        Self {
            morph,
            hidden,
            computer: Computer::new(seed),
            stage: Stage::Menu,
            first_line: Phrase::NONE,
            solution: Trail::new(Word::NONE),
            notice: None,
            offers: menu::Offers::default(),
            difficulty: None,
            draws: 0,
            has_finished_a_round: false,
            is_against_computer: false,
        }
    }

    /// Finds out what the menu can offer with this context. Call it before the first drawing.
    pub fn open(&mut self, context: &mut Context<'_>) -> Result<()> {
        menu::Offers::of(context).map(|offers| self.offers = offers)
    }

    /// Takes a line that was typed. Whatever it holds, the dialogue goes on.
    pub fn feed(&mut self, line: impl AsRef<[u8]>, context: &mut Context<'_>) -> Event {
        let mut event = Event::default();
        let was_secret = self.stage == Stage::Secret;
        if !matches!(self.stage, Stage::Finished { .. }) {
            self.notice = self.reply(line.as_ref(), context, &mut event).err();
        }
        event.clear = was_secret && self.stage == Stage::Guess;
        event.secret = self.stage == Stage::Secret && !self.is_against_computer;
        event.quit = matches!(self.stage, Stage::Finished { .. });
        event
    }

    /// The game of Word Morph, for a host that draws its own screens or saves the game.
    pub fn morph(&self) -> &Morph {
        &self.morph
    }

    /// The latest match of Hidden Word.
    pub fn hidden_word(&self) -> &HiddenWord {
        &self.hidden
    }

    #[inline(never)]
    fn reply(&mut self, line: &[u8], context: &mut Context<'_>, event: &mut Event) -> Reply {
        let line = text::trimmed(line)?;
        match Command::of(line) {
            Some(command) => return self.obey(command, context),
            // A guess that isn't in the phrase would end the turn, which a slip should not.
            None if line.first() == Some(&b'/') && !self.may_start_with_slash() => {
                return Err(Notice::Say("There is no such command. Try /help"));
            }
            None => {}
        }
        match self.stage {
            Stage::Menu => self.choose(line, context),
            Stage::StartWord | Stage::TargetWord | Stage::Move | Stage::PlayAgain => {
                self.reply_in_morph(line, context)
            }
            Stage::Name => self.enter_name(line, context.hall).map(|entry| event.score = entry),
            Stage::Hall | Stage::MatchOver => self.go_to(Stage::Menu),
            _ => self.reply_in_hidden_word(line, context),
        }
    }

    #[inline(never)]
    fn obey(&mut self, command: Command, context: &mut Context<'_>) -> Reply {
        match (command, self.stage) {
            (Command::Help, _) => Err(Notice::Help),
            (Command::Quit, _) => self.leave(),
            (Command::Hint, Stage::Move) => {
                Err(Notice::Hint(self.morph.hint(&mut context.solver)?))
            }
            (Command::Undo, Stage::Move) => Ok(self.morph.undo()?),
            (Command::Undo, Stage::TargetWord) => self.go_to(Stage::StartWord),
            (Command::Undo, Stage::Secret) => self.go_to(Stage::Phrase),
            (Command::GiveUp, Stage::Move) => self.give_up_round(context),
            (Command::GiveUp, Stage::Guess) => self.give_up_turn(),
            (Command::GiveUp, Stage::Phrase | Stage::Secret) if self.is_between_rounds() => {
                self.go_to(Stage::MatchOver)
            }
            (
                Command::GiveUp,
                Stage::StartWord | Stage::TargetWord | Stage::Phrase | Stage::Secret,
            ) => self.go_to(Stage::Menu),
            _ => Err(Notice::Say("That command does nothing here. Try /help")),
        }
    }

    fn go_to(&mut self, stage: Stage) -> Reply {
        self.stage = stage;
        Ok(())
    }

    fn leave(&mut self) -> Reply {
        let may_enter_name = self.has_finished_a_round && self.stage != Stage::Name;
        self.go_to(if may_enter_name {
            Stage::Name
        } else {
            Stage::Finished { was_entered: false }
        })
    }

    #[inline(never)]
    fn enter_name(&mut self, line: &[u8], hall: &mut HallOfFame) -> Result<Option<Entry>, Notice> {
        let name = if line.is_empty() { None } else { Some(Name::new(line)?) };
        let entry = name.map(|name| Entry { name, score: self.morph.total() });
        entry.into_iter().for_each(|entry| hall.add(entry));
        self.stage = Stage::Finished { was_entered: entry.is_some() };
        Ok(entry)
    }
}

impl Command {
    fn of(line: &[u8]) -> Option<Self> {
        const COMMANDS: [(&[u8], Command); 5] = [
            (b"/hint", Command::Hint),
            (b"/undo", Command::Undo),
            (b"/giveup", Command::GiveUp),
            (b"/help", Command::Help),
            (b"/quit", Command::Quit),
        ];
        COMMANDS
            .iter()
            .find(|(name, _)| line.eq_ignore_ascii_case(name))
            .map(|&(_, command)| command)
    }
}

fn yes_or_no(line: &[u8]) -> Result<bool, Notice> {
    match line {
        [b'y' | b'Y'] | [b'y' | b'Y', b'e' | b'E', b's' | b'S'] => Ok(true),
        [b'n' | b'N'] | [b'n' | b'N', b'o' | b'O'] => Ok(false),
        _ => Err(Notice::Say("Please answer y or n")),
    }
}
