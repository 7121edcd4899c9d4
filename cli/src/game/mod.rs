//! The interactive game: the core's [`Console`], joined to a terminal or to pipes.

mod editor;
mod input;
mod keys;
mod line;
mod phrases;
mod raw_mode;
mod row;
mod terminal;

use std::fmt;
use std::path::Path;

use lexicade::{
    Ansi, Computer, Console, Context, Entry, Event, HallOfFame, HiddenWord, Hints, Morph,
    MorphRules, Plain, Scratch, Vocabulary,
};

use crate::args::{Shared, today};
use crate::failure::{Failure, Outcome};
use crate::text::typed;
use crate::words::is_standard_stream;
use terminal::Terminal;

pub fn play(shared: &Shared, phrases: Option<&Path>, vocabulary: Option<Vocabulary>) -> Outcome {
    if shared.list.path().is_some_and(is_standard_stream) {
        return Err(Failure::bad_input("the game reads standard input; give --words a file"));
    }
    let (mut words, mut hall) = (shared.list.load()?, load_hall(shared));
    let phrases = phrases.map(|path| phrases::load(path, words.dictionary())).transpose()?;
    let mut context = Context::new(words.solver(Scratch::Fast), &mut hall);
    context.today = today().ok();
    context.phrases = phrases.as_deref().unwrap_or(Computer::ENGLISH_PHRASES).as_bytes();
    let mut console = Console::with_games(shared.seed(), familiar_game()?, HiddenWord::new());
    console.set_vocabulary(vocabulary.or(shared.usual_vocabulary()));
    console.open(&mut context)?;
    converse(&mut console, &mut context, shared)
}

/// Word Morph as the command plays it, and as it solves its puzzles.
pub fn familiar_game() -> Outcome<Morph> {
    let mut rules = MorphRules::default();
    rules.hints = Hints::Familiar;
    Ok(Morph::with_rules(rules)?)
}

/// A score file that can't be read is no reason not to play.
fn load_hall(shared: &Shared) -> HallOfFame {
    shared.load_scores().map(|scores| scores.hall()).unwrap_or_else(|failure| {
        failure.about("playing without the earlier scores").report();
        HallOfFame::new()
    })
}

fn converse(console: &mut Console, context: &mut Context<'_>, shared: &Shared) -> Outcome {
    let mut terminal = Terminal::open()?;
    let mut event = Event::default();
    loop {
        // Stored first, so that a closed output can't lose it.
        let stored = event.score.map_or(Ok(()), |entry| store(entry, shared));
        let shown = terminal.write(&screen(console, context.hall, terminal.has_color()));
        stored.and(shown.map_err(Into::into))?;
        if event.quit {
            return Ok(());
        }
        let prompt = drawn(|text| console.draw_prompt(&mut Plain(text)));
        let Some(line) = terminal.ask(&prompt, event.secret)? else { return Ok(()) };
        // A game may be left open past midnight.
        context.today = today().ok();
        event = console.feed(typed(&line), context);
        if event.clear {
            terminal.clear()?;
        }
    }
}

fn store(entry: Entry, shared: &Shared) -> Outcome {
    let stored = shared.score_file().and_then(|file| Ok(file.append(entry)?));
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

fn drawn(draw: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> String {
    fmt::from_fn(draw).to_string()
}
