//! `lexicade distances` and `lexicade stats`.

use std::ffi::OsString;
use std::io::Write;

use lexicade::{MoveKinds, Puzzle, Scratch, Solver, Survey};
use serde_json::{Value, json};

use super::{spelled, write_facts};
use crate::args::{PoolFlag, Shared};
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
use crate::values::word_length;

#[derive(clap::Args)]
pub struct Distances {
    /// The word to start from
    word: OsString,
    #[command(flatten)]
    pool: PoolFlag,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Distances {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let mut words = shared.list.load()?;
        let start = words.playable(&self.word)?;
        let mut solver = words.solver(Scratch::Full);
        let mut distances = solver.distances(start, self.pool.get())?;
        if self.json {
            let objects = distances.map(|(word, par)| json!({ "word": word.as_str(), "par": par }));
            writeln!(out, "{}", objects.collect::<Value>())?;
        } else {
            distances.try_for_each(|(word, par)| writeln!(out, "{word} {par}"))?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Stats {
    /// The number of letters [default: 4, and with --resize all]
    #[arg(long, value_name = "N", value_parser = word_length())]
    length: Option<usize>,
    #[command(flatten)]
    pool: PoolFlag,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Stats {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let length = self.length(shared.list.move_kinds())?;
        let stats = self.measure(length, &mut shared.list.load()?.solver(Scratch::Full))?;
        let farthest = stats.farthest.map(|(one, other)| spelled([one, other]));
        let figures = [
            ("words", stats.words.into()),
            ("edges", stats.edges),
            ("components", stats.components.into()),
            ("largest", stats.largest.into()),
            ("isolated", stats.isolated.into()),
            ("diameter", stats.diameter.into()),
        ];
        let figures = length.map(|length| ("length", length as u64)).into_iter().chain(figures);
        if self.json {
            let mut object = Value::from_iter(figures);
            object["farthest"] = farthest.into();
            return Ok(writeln!(out, "{object}")?);
        }
        let figures = figures.map(|(label, figure)| (label, figure.to_string()));
        let farthest = ("farthest", farthest.map_or("-".into(), |pair| pair.join(" ")));
        Ok(write_facts(out, figures.chain([farthest]))?)
    }

    /// `None` is every length.
    fn length(&self, kinds: MoveKinds) -> Outcome<Option<usize>> {
        match (self.length, kinds.resize) {
            (Some(_), true) => {
                Err(Failure::bad_input("--resize joins all lengths; leave out --length"))
            }
            (None, true) => Ok(None),
            (length, false) => Ok(length.or(Some(Puzzle::DEFAULT_LENGTH))),
        }
    }

    fn measure(&self, length: Option<usize>, solver: &mut Solver<'_>) -> Outcome<lexicade::Stats> {
        let mut survey = Survey::new(length.unwrap_or(0), self.pool.get());
        let mut progress = Progress::of_survey();
        loop {
            match survey.step(solver)? {
                Some(stats) => return Ok(stats),
                None => progress.update(0),
            }
        }
    }
}
