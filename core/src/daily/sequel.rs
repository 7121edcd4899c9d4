//! The rule by which a calendar goes on after its last edited day. It is frozen.
//!
//! A day takes its start from one group of words and its target from another, and both kinds of
//! group come round in turn. The built-in 61 and 67 keep an end away for 60 days, and two groups
//! from meeting again for 4,087.

use super::{Calendar, rows};
use crate::error::{Error, Result, ensure};
use crate::search::graph::WordFilter;
use crate::{Familiarity, Pool, Solver};

/// The par that each day aims at, from Monday on.
const PARS: [u32; 7] = [4, 4, 5, 5, 6, 6, 7];
const LEAST_PAR: u32 = 3;
const MOST_PAR: u32 = 9;
/// An end of an edited day rests for this many days.
const REST: u32 = 60;

/// The first fair and fresh pair of the day's groups whose par is nearest its aim.
pub(super) fn pair<'a>(
    calendar: &Calendar<'a>,
    number: u32,
    solver: &mut Solver<'_>,
) -> Result<[&'a [u8]; 2]> {
    let turn = (number - 1).saturating_sub(calendar.days().count() as u32);
    let aim = PARS.get((number - 1) as usize % PARS.len()).copied().unwrap_or(LEAST_PAR);
    let (mut best, mut best_miss) = (None, u32::MAX);
    for start in group(calendar, b"start", turn) {
        for target in group(calendar, b"target", turn) {
            if best_miss > 0
                && let Some(miss) = fair_par([start, target], solver)?.map(|par| par.abs_diff(aim))
                && miss < best_miss
                && is_fresh([start, target], calendar, number)
            {
                (best, best_miss) = (Some([start, target]), miss);
            }
        }
    }
    best.ok_or(Error::NoSuchDay)
}

fn group<'a>(
    calendar: &Calendar<'a>,
    kind: &'static [u8],
    turn: u32,
) -> impl Iterator<Item = &'a [u8]> {
    let mut groups = rows(calendar.0).filter(move |row| row.field(0) == kind);
    let index = (turn as usize).checked_rem(groups.clone().count());
    let words = index.and_then(|index| groups.nth(index)).map(|row| row.field(1));
    words.unwrap_or_default().split(|&byte| byte == b' ').filter(|word| !word.is_empty())
}

fn fair_par([start, target]: [&[u8]; 2], solver: &mut Solver<'_>) -> Result<Option<u32>> {
    let mut graph = solver.graph(solver.ends(start, target)?, Pool::Everyday);
    // Without grades, other pairs would be fair, and this table's players would have another puzzle.
    ensure(graph.ratings.has_familiarity(), Error::NoFamiliarity)?;
    graph.filter = WordFilter::offering(Pool::Everyday, Familiarity::Common);
    let par = solver.par_within(&graph, MOST_PAR)?;
    let Some(par) = par.filter(|&par| par >= LEAST_PAR) else { return Ok(None) };
    graph.filter = WordFilter::of(Pool::Playable);
    Ok(solver.par_within(&graph, par - 1)?.is_none().then_some(par))
}

/// Whether no edited day has had the pair, or lately one of its ends.
fn is_fresh(ends: [&[u8]; 2], calendar: &Calendar<'_>, number: u32) -> bool {
    (1..).zip(calendar.days()).all(|(edited, day)| {
        let shared = ends.iter().filter(|&&end| end == day.field(1) || end == day.field(2)).count();
        shared == 0 || shared == 1 && number > edited + REST
    })
}
