//! `lexicade solve`.

use std::ffi::OsString;
use std::io::Write;

use clap::ValueEnum;
use lexicade::{Dictionary, Error, Pool, Scratch, Solver, Word};
use serde_json::json;

use super::pairs;
use super::printer::SheetOptions;
use super::{NO_WAY_ROUND, spelled};
use crate::args::{PoolFlag, Shared};
use crate::failure::{Failure, Outcome, tell};

#[derive(clap::Args)]
pub struct Solve {
    /// The start word
    from: OsString,
    /// The target
    to: OsString,
    /// With --format html, further starts and targets
    #[arg(value_name = "FROM TO")]
    more: Vec<OsString>,
    /// List every shortest ladder, in alphabetical order
    #[arg(long)]
    all: bool,
    /// Count the shortest ladders without listing them
    #[arg(long, conflicts_with = "all")]
    count: bool,
    /// Find the ladder that a person would, even if it is longer, with no delicate word
    #[arg(long, conflicts_with_all = ["all", "count", "everyday_only"])]
    familiar: bool,
    #[command(flatten)]
    pool: PoolFlag,
    /// With dot, draw every shortest ladder as one Graphviz graph. With html, print a sheet
    #[arg(long, default_value = "text", default_value_if("json", "true", "json"))]
    format: Format,
    /// Print JSON, an object a line
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    sheet: SheetOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Dot,
    Html,
}

impl Solve {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        if self.format == Format::Html {
            return self.write_sheet(shared, out);
        }
        self.sheet.refuse_any()?;
        if !self.more.is_empty() {
            return Err(Failure::bad_input("give two words, or --format html for several pairs"));
        }
        let mut words = shared.list.load()?;
        let ends = [words.playable(&self.from)?, words.playable(&self.to)?];
        let ([start, target], pool) = (ends, self.pool.get());
        let solver = &mut words.solver(Scratch::Full);
        match self.format {
            Format::Dot if self.count => Err(Failure::bad_input("--count draws no graph")),
            Format::Dot if self.familiar => Err(Failure::bad_input("--familiar draws no graph")),
            Format::Dot => Ok(write!(out, "{}", solver.ladders(start, target, pool)?.dot())?),
            _ if self.count => self.write_count(solver, ends, out),
            _ if self.all => self.write_all(solver, ends, out),
            _ if self.familiar => self.write_familiar(solver, ends, out),
            _ => self.write_best(solver, ends, out),
        }
    }

    fn write_sheet(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        if self.all || self.count {
            return Err(Failure::bad_input("--all and --count make no sheet"));
        }
        let typed: Vec<_> = [&self.from, &self.to].into_iter().chain(&self.more).collect();
        pairs::write_sheet(shared.list.load()?, &typed, self.pool.get(), &self.sheet.extras(), out)
    }

    fn write_all(&self, solver: &mut Solver<'_>, ends: [Word; 2], out: &mut dyn Write) -> Outcome {
        let mut ladders = solver.ladders(ends[0], ends[1], self.pool.get())?;
        for index in 0..u64::MAX {
            let Some(ladder) = ladders.get(index) else { break };
            self.write_ladder(ladder.par(), spelled(ladder), ends, out)?;
        }
        Ok(())
    }

    fn write_familiar(
        &self,
        solver: &mut Solver<'_>,
        ends: [Word; 2],
        out: &mut dyn Write,
    ) -> Outcome {
        let par = solver.par(ends[0], ends[1], Pool::Playable)?;
        match solver.familiar_ladder(ends[0], ends[1]) {
            Err(Error::NoLadder) => Err(Failure::NoResult(NO_WAY_ROUND.into())),
            ladder => self.write_ladder(par, spelled(ladder?), ends, out),
        }
    }

    fn write_best(&self, solver: &mut Solver<'_>, ends: [Word; 2], out: &mut dyn Write) -> Outcome {
        let ladder: Vec<_> = match self.pool.get() {
            Pool::Everyday => solver.ladder(ends[0], ends[1], Pool::Everyday)?.collect(),
            _ => solver.best_ladder(ends[0], ends[1])?.collect(),
        };
        let is_delicate = has_delicate_step(solver.words(), &ladder);
        self.write_ladder(ladder.len() as u32 - 1, spelled(ladder), ends, out)?;
        if is_delicate {
            out.flush()?;
            tell(match solver.familiar_ladder(ends[0], ends[1]) {
                Ok(_) => "This ladder has a delicate word; --familiar gives one that has none",
                Err(_) => NO_WAY_ROUND,
            });
        }
        Ok(())
    }

    fn write_ladder(
        &self,
        par: u32,
        ladder: Vec<String>,
        ends: [Word; 2],
        out: &mut dyn Write,
    ) -> Outcome {
        if self.format == Format::Text {
            return Ok(writeln!(out, "{}", ladder.join(" "))?);
        }
        let (start, target) = (ends[0].as_str(), ends[1].as_str());
        let object = json!({ "start": start, "target": target, "par": par, "ladder": ladder });
        Ok(writeln!(out, "{object}")?)
    }

    /// Writes a count of 0 too, before failing.
    fn write_count(
        &self,
        solver: &mut Solver<'_>,
        ends: [Word; 2],
        out: &mut dyn Write,
    ) -> Outcome {
        let (count, par) = match solver.ladders(ends[0], ends[1], self.pool.get()) {
            Err(Error::NoLadder) => (0, None),
            found => found.map(|ladders| (ladders.count(), Some(ladders.par())))?,
        };
        let (start, target) = (ends[0].as_str(), ends[1].as_str());
        let answer = match self.format {
            Format::Json => json!({ "start": start, "target": target, "par": par, "count": count }),
            _ => json!(count),
        };
        writeln!(out, "{answer}")?;
        if count == 0 { Err(Error::NoLadder.into()) } else { Ok(()) }
    }
}

fn has_delicate_step(words: Dictionary<'_>, ladder: &[Word]) -> bool {
    let [_, steps @ .., _] = ladder else { return false };
    steps.iter().any(|step| words.notes(step).is_some_and(|notes| notes.is_delicate))
}
