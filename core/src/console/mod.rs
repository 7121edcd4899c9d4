//! The menu and a dialogue for each game, with no input or output of their own.

mod context;
mod days;
mod dialogue;
mod hidden;
mod input;
mod morph;
mod notice;
mod render;
mod reply;
mod riddle;
mod save;
mod unfinished;

use crate::error::Result;
use crate::{HiddenWord, Morph, Riddle, Vocabulary};
pub use context::{Context, Event};
use dialogue::{Dialogue, Expected, Game, StageOf};
use notice::{Notice, Remark};

/// The menu and the games, as lines in and screens out.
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
pub struct Console<M: Game = Morph, H: Game = HiddenWord, R: Game = Riddle> {
    morph: M::Dialogue,
    hidden: H::Dialogue,
    riddle: R::Dialogue,
    stage: Stage<StageOf<M>, StageOf<H>, StageOf<R>>,
    /// Said about the last line, in place of the stage's own screen.
    remark: Option<Remark>,
}

/// What the console is waiting for. One dialogue is live at a time, so their stages share memory.
#[derive(Clone, Debug)]
enum Stage<M, H, R> {
    Menu,
    Hall,
    Morph(M),
    Hidden(H),
    Riddle(R),
    Name { score: i32 },
    Finished { was_entered: bool },
}

impl Console {
    /// A console with the default rules. `seed` decides its puzzles and its computer player.
    pub fn new(seed: u64) -> Self {
        Self::of(seed, Morph::new(), HiddenWord::new(), Riddle::new())
    }

    /// A console that takes its rules from these games, and carries on the first one's score.
    pub fn with_games(seed: u64, morph: Morph, hidden: HiddenWord) -> Self {
        Self::of(seed, morph, hidden, Riddle::new())
    }
}

impl<M: Game, H: Game, R: Game> Console<M, H, R> {
    /// Like [`with_games`](Console::with_games), where `()` leaves a game out of the menu, the
    /// memory and the program.
    ///
    /// ```
    /// # use lexicade::{Console, Morph};
    /// let console: Console<Morph, (), ()> = Console::of(7, Morph::new(), (), ());
    /// assert!(size_of_val(&console) < size_of::<Console>());
    /// ```
    pub fn of(seed: u64, morph: M, hidden: H, riddle: R) -> Self {
        let (morph, hidden) = (morph.into_dialogue(seed), hidden.into_dialogue(seed));
        Self { morph, hidden, riddle: riddle.into_dialogue(seed), stage: Stage::Menu, remark: None }
    }

    /// Finds out what the menu can offer with this context. Call it before the first drawing.
    pub fn open(&mut self, context: &mut Context<'_>) -> Result<()> {
        self.morph.open(context)?;
        self.hidden.open(context)?;
        self.riddle.open(context)?;
        if let Stage::Menu = self.stage {
            self.morph.offer_unfinished(context);
            self.riddle.offer_unfinished(context);
        }
        Ok(())
    }

    /// Takes a line that was typed. Whatever it holds, the dialogue goes on.
    pub fn feed(&mut self, line: impl AsRef<[u8]>, context: &mut Context<'_>) -> Event {
        let mut event = Event::default();
        if !self.is_finished() {
            self.take(line.as_ref(), context, &mut event);
        }
        event.secret = self.expects() == Expected::Secret;
        event.recorded = core::mem::take(&mut context.has_recorded);
        event.quit = self.is_finished();
        event
    }

    fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished { .. })
    }

    fn expects(&self) -> Expected {
        match &self.stage {
            Stage::Morph(stage) => self.morph.expects(stage),
            Stage::Hidden(stage) => self.hidden.expects(stage),
            Stage::Riddle(stage) => self.riddle.expects(stage),
            Stage::Name { .. } => Expected::AnyText,
            Stage::Menu | Stage::Hall | Stage::Finished { .. } => Expected::Answer,
        }
    }
}

impl<H: Game, R: Game> Console<Morph, H, R> {
    /// The game of Word Morph, for a host that draws its own screens or saves the game.
    pub fn morph(&self) -> &Morph {
        &self.morph.game
    }

    /// Keeps the menu's puzzles to one vocabulary, as [`PuzzleSpec::with_vocabulary`](crate::PuzzleSpec::with_vocabulary) does.
    pub fn set_vocabulary(&mut self, vocabulary: Option<Vocabulary>) {
        self.morph.dealer.vocabulary = vocabulary;
    }
}

impl<M: Game, R: Game> Console<M, HiddenWord, R> {
    /// The latest match of Hidden Word.
    pub fn hidden_word(&self) -> &HiddenWord {
        &self.hidden.game
    }
}
