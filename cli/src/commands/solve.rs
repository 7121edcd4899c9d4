//! `lexicade solve`.

use std::ffi::OsString;
use std::io::Write;

use clap::ValueEnum;
use lexicade::{Error, Ladder, Pool, Scratch, Solver, Word};
use serde_json::json;

use super::spelled;
use crate::args::{PoolFlag, Shared};
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Solve {
    /// The start word
    from: OsString,
    /// The target
    to: OsString,
    /// List every shortest ladder, in alphabetical order
    #[arg(long)]
    all: bool,
    /// Count the shortest ladders without listing them
    #[arg(long, conflicts_with = "all")]
    count: bool,
    #[command(flatten)]
    pool: PoolFlag,
    /// With dot, draw every shortest ladder as one Graphviz graph
    #[arg(long, default_value = "text", default_value_if("json", "true", "json"))]
    format: Format,
    /// Print JSON, an object a line
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Dot,
}

impl Solve {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let mut words = shared.list.load()?;
        let ends = [words.playable(&self.from)?, words.playable(&self.to)?];
        let ([start, target], pool) = (ends, self.pool.get());
        let solver = &mut words.solver(Scratch::Full);
        match self.format {
            Format::Dot if self.count => Err(Failure::bad_input("--count draws no graph")),
            Format::Dot => Ok(write!(out, "{}", solver.ladders(start, target, pool)?.dot())?),
            _ if self.count => self.write_count(solver, ends, out),
            _ if self.all => self.write_first(u64::MAX, solver, ends, out),
            _ if pool == Pool::Everyday => self.write_first(1, solver, ends, out),
            _ => self.write_ladder(solver.best_ladder(start, target)?, ends, out),
        }
    }

    fn write_first(
        &self,
        limit: u64,
        solver: &mut Solver<'_>,
        ends: [Word; 2],
        out: &mut dyn Write,
    ) -> Outcome {
        let mut ladders = solver.ladders(ends[0], ends[1], self.pool.get())?;
        for index in 0..limit {
            let Some(ladder) = ladders.get(index) else { break };
            self.write_ladder(ladder, ends, out)?;
        }
        Ok(())
    }

    fn write_ladder(&self, ladder: Ladder<'_>, ends: [Word; 2], out: &mut dyn Write) -> Outcome {
        let (par, ladder) = (ladder.par(), spelled(ladder));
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
