//! `lexicade solve --format html`: a sheet of chosen pairs.

use std::ffi::OsString;
use std::io::Write;

use lexicade::{Error, Pool, Puzzle, Scratch, Solver, Tier, Word};
use lexicade_sheet::{Extras, Sheet};

use super::NO_WAY_ROUND;
use crate::failure::{Failure, Outcome};
use crate::words::Words;

/// A pair that has no ladder is named, and the others are still printed.
pub fn write_sheet(
    mut words: Words,
    typed: &[&OsString],
    pool: Pool,
    extras: &Extras,
    out: &mut dyn Write,
) -> Outcome {
    let ends = typed.iter().map(|word| words.playable(word)).collect::<Outcome<Vec<_>>>()?;
    let (pairs, []) = ends.as_chunks() else {
        return Err(Failure::bad_input("the last start word has no target"));
    };
    let (solver, mut sheet, mut faults) =
        (&mut words.solver(Scratch::Fast), Sheet::default(), vec![]);
    for &[start, target] in pairs {
        let added = add(&mut sheet, solver, [start, target], pool);
        match added.map_err(|failure| failure.about(format_args!("{start} to {target}"))) {
            Err(Failure::NoResult(fault)) => faults.push(fault),
            other => other?,
        }
    }
    if !sheet.is_empty() {
        out.write_all(sheet.html(extras, "Chosen pairs").as_bytes())?;
    }
    if faults.is_empty() { Ok(()) } else { Err(Failure::NoResult(faults.join("; "))) }
}

fn add(
    sheet: &mut Sheet,
    solver: &mut Solver<'_>,
    [start, target]: [Word; 2],
    pool: Pool,
) -> Outcome {
    if start == target {
        return Err(Error::SameWord.into());
    }
    let (words, par) = (solver.words(), solver.par(start, target, pool)?);
    let ladder: Vec<_> = solver.familiar_ladder(start, target).into_iter().flatten().collect();
    let mut steps = ladder.windows(3).map(|rows| words.tier(rows[1]));
    if ladder.is_empty() || (pool == Pool::Everyday && steps.any(|it| it != Some(Tier::Everyday))) {
        return Err(Failure::NoResult(NO_WAY_ROUND.into()));
    }
    let mut puzzle = Puzzle::new(start, target, par);
    puzzle.move_kinds = words.move_kinds();
    sheet.add(words, puzzle, None, Some(&ladder));
    Ok(())
}
