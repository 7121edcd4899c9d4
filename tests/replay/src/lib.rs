//! Replays the transcripts of `tests/transcripts` against the core, with no standard library.

#![no_std]

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
#[doc = include_str!("../../../docs/scores.md")]
#[doc = include_str!("../../../docs/word-lists.md")]
mod manual {}

mod console;
mod daily;
mod days;
mod games;
mod line;
mod searches;

use core::fmt::{self, Write};

use lexicade::{
    Computer, Console, Daily, Date, Dictionary, HallOfFame, HiddenWord, Morph, MoveKinds, Record,
    Riddle, Scratch, Series, Solver,
};
use line::Arguments;
pub use line::Expectation;

macro_rules! transcripts {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../transcripts/", $name)))),*] };
}

/// Every transcript's file name and text.
pub const TRANSCRIPTS: [(&str, &str); 13] = transcripts!(
    "bytes.txt",
    "console.txt",
    "daily.txt",
    "days.txt",
    "graph.txt",
    "hall.txt",
    "hidden.txt",
    "morph.txt",
    "moves.txt",
    "notes.txt",
    "puzzles.txt",
    "saves.txt",
    "words.txt"
);

/// The bytes of scratch memory to replay a transcript in, with at least this amount.
pub fn scratch_size(name: &str, words: Dictionary<'_>, least: Scratch) -> usize {
    match name {
        "graph.txt" => words.scratch_size(Scratch::Full),
        "moves.txt" => words.with_moves(MoveKinds::ALL).scratch_size(least),
        _ => words.scratch_size(least),
    }
}

/// The first call whose result was not the one written down.
#[derive(Debug, PartialEq, Eq)]
pub struct Mismatch<'a> {
    /// Its line number, from 1.
    pub number: usize,
    /// The whole line.
    pub line: &'a str,
}

/// Replays one transcript, and returns how many calls it made.
pub fn replay<'a>(
    transcript: &'a str,
    words: Dictionary<'_>,
    scratch: &mut [u8],
) -> Result<usize, Mismatch<'a>> {
    let mut host = Host::new(words, scratch);
    let mut calls = 0;
    for (number, line) in
        (1..).zip(transcript.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
    {
        let (call, expected) = line.rsplit_once(" => ").ok_or(Mismatch { number, line })?;
        let mut expectation = Expectation::new(expected);
        if host.answer(call, &mut expectation).is_err() || !expectation.is_met() {
            return Err(Mismatch { number, line });
        }
        calls += 1;
    }
    Ok(calls)
}

/// Everything that a transcript's calls act on.
pub struct Host<'a> {
    words: Dictionary<'a>,
    scratch: &'a mut [u8],
    morph: Morph,
    hidden: HiddenWord,
    computer: Computer,
    hall: HallOfFame,
    riddle: Riddle,
    record: Record,
    daily: Daily,
    console: Console,
    /// The console is lent the calendar, the riddles and the record.
    has_days: bool,
    today: Option<Date>,
}

/// A call's outcome: its values have been written, or it was refused.
type Answer = lexicade::Result<fmt::Result>;

impl<'a> Host<'a> {
    /// A host with new games.
    pub fn new(words: Dictionary<'a>, scratch: &'a mut [u8]) -> Self {
        let (morph, hidden, hall) = (Morph::new(), HiddenWord::new(), HallOfFame::new());
        Self {
            words,
            scratch,
            morph,
            hidden,
            computer: Computer::new(0),
            hall,
            riddle: Riddle::new(),
            record: Record::new(Series::Calendar, 0),
            daily: Daily::new(Series::Calendar),
            console: Console::new(0),
            has_days: false,
            today: None,
        }
    }

    /// Makes a call, such as `morph.play cot`, and writes its result.
    pub fn answer(&mut self, call: &str, out: &mut dyn Write) -> fmt::Result {
        let (name, arguments) = call.split_once(' ').unwrap_or((call, ""));
        let arguments = &Arguments::new(arguments);
        let words = self.words.with_moves(arguments.move_kinds());
        let answer = match name.split_once('.') {
            Some(("words", verb)) => searches::words(words, verb, arguments, out),
            Some(("morph", verb)) => self.morph(verb, arguments, out),
            Some(("hidden", verb)) => self.hidden(verb, arguments, out),
            Some(("computer", verb)) => self.computer(verb, arguments, out),
            Some(("hall", verb)) => self.hall(verb, arguments, out),
            Some(("riddle", verb)) => self.riddle(verb, arguments, out),
            Some(("record", verb)) => self.record(verb, arguments, out),
            Some(("daily", verb)) => self.daily(verb, arguments, out),
            Some(("console", verb)) => self.console(verb, arguments, out),
            _ => searches::search(&mut Solver::new(words, self.scratch), name, arguments, out),
        };
        answer.unwrap_or_else(|cause| write!(out, "!{}", cause.name()))
    }
}
