//! The interactive game: the core's [`Console`], joined to a terminal or to pipes.

mod keeper;
mod phrases;
mod resources;
mod terminal;

use std::fmt;
use std::path::PathBuf;

use clap::ValueHint;
use lexicade::{
    Ansi, Computer, Console, Entry, Event, HallOfFame, HiddenRules, HiddenWord, Morph, MorphRules,
    MoveKinds, Plain, Vocabulary,
};

use crate::args::Shared;
use crate::days::OwnDays;
use crate::failure::{Failure, Outcome};
use crate::lock_notice::announce_wait;
use crate::text::typed;
use crate::values::vocabulary;
use crate::words::is_standard_stream;
use keeper::Keeper;
use resources::ConsoleResources;
use terminal::Terminal;

#[derive(clap::Args)]
pub struct Options {
    /// The phrases that the computer hides words in, one a line
    #[arg(long, value_name = "FILE", display_order = 100, value_hint = ValueHint::FilePath)]
    phrases: Option<PathBuf>,
    /// The words of the game's puzzles [default: common, and everyday where that has none]
    #[arg(long, value_name = "NAME", display_order = 100, value_parser = vocabulary())]
    pub vocabulary: Option<Vocabulary>,
    /// End a match of Hidden Word after this many rounds, up to 1000 [default: when the players like]
    #[arg(long, value_name = "N", display_order = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: Option<u32>,
    #[command(flatten)]
    pub days: OwnDays,
}

pub fn play(options: &Options, shared: &Shared) -> Outcome {
    if shared.list.path().into_iter().chain(options.days.paths()).any(is_standard_stream) {
        return Err(Failure::bad_input("the game reads standard input; give a file in place of -"));
    }
    // The rules say which moves a round has. Long words need them all.
    let (words, hall) = (shared.list.load()?.with_moves(MoveKinds::ALL), load_hall(shared));
    let phrases = options.phrases.as_ref().map(|path| phrases::load(path, words.dictionary()));
    let phrases = phrases.transpose()?;
    let phrases = phrases.as_deref().unwrap_or(Computer::ENGLISH_PHRASES);
    let days = options.days.load(shared, words.dictionary())?;
    options.days.warn(&days, words.dictionary());
    let (mut resources, mut console) =
        (ConsoleResources::new(&words, &days, phrases, hall), console(options, shared)?);
    let mut keeper = Keeper::open(shared, &days, &mut console);
    keeper.around(&mut console, |console, dailies| {
        Ok(console.open(&mut resources.context(dailies))?)
    })?;
    converse(&mut console, &mut resources, &mut keeper, shared)
}

fn console(options: &Options, shared: &Shared) -> Outcome<Console> {
    let mut rules = HiddenRules::default();
    rules.rounds = options.rounds.unwrap_or(rules.rounds);
    let hidden = HiddenWord::with_rules(rules).map_err(|it| Failure::from(it).about("--rounds"))?;
    let mut rules = MorphRules::default();
    rules.move_kinds = shared.list.move_kinds();
    let mut console = Console::with_games(shared.seed(), Morph::with_rules(rules)?, hidden);
    console.set_vocabulary(options.vocabulary);
    Ok(console)
}

/// A score file that can't be read is no reason not to play.
fn load_hall(shared: &Shared) -> HallOfFame {
    shared.load_scores().map(|scores| scores.hall()).unwrap_or_else(|failure| {
        failure.about("playing without the earlier scores").report();
        HallOfFame::new()
    })
}

fn converse(
    console: &mut Console,
    resources: &mut ConsoleResources<'_>,
    keeper: &mut Keeper<'_>,
    shared: &Shared,
) -> Outcome {
    let mut terminal = Terminal::open()?;
    let mut event = Event::default();
    loop {
        // Stored first, so that a closed output can't lose it.
        let stored = event.score.map_or(Ok(()), |entry| store(entry, shared));
        let shown = terminal.write(&screen(console, &resources.hall, terminal.has_color()));
        stored.and(shown.map_err(Into::into))?;
        if event.quit {
            return Ok(());
        }
        let prompt = drawn(|text| console.draw_prompt(&mut Plain(text)));
        let Some(line) = terminal.ask(&prompt, event.secret)? else { return Ok(()) };
        resources.prepare_for(&String::from_utf8_lossy(line.as_ref()), console);
        event = keeper.around(console, |console, dailies| {
            Ok(console.feed(typed(&line), &mut resources.context(dailies)))
        })?;
        if event.clear {
            terminal.clear()?;
        }
    }
}

fn store(entry: Entry, shared: &Shared) -> Outcome {
    let stored = shared.score_file().and_then(|file| Ok(file.append_with(entry, announce_wait())?));
    let Entry { name, score } = entry;
    stored.map_err(|failure| failure.about(format!("{name}'s score of {score} was not stored")))
}

fn screen(console: &Console, hall: &HallOfFame, has_color: bool) -> String {
    if has_color {
        drawn(|text| console.draw(hall, &mut Ansi(text)))
    } else {
        drawn(|text| console.draw(hall, &mut Plain(text)))
    }
}

fn drawn(draw: impl FnOnce(&mut String) -> fmt::Result) -> String {
    let mut text = String::new();
    draw(&mut text).expect("a String takes any text");
    text
}
