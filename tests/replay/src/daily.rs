//! The calls that act on the daily game.

use core::fmt::Write;

use lexicade::{Calendar, Daily, Date, Puzzle, Riddle, Series, Solver};

use crate::days::{show_day, show_totals};
use crate::games::{SAVE_SIZE, saved};
use crate::line::{Arguments, list};
use crate::{Answer, Host};

impl Host<'_> {
    pub(crate) fn daily(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        let (game, solver) = (&mut self.daily, &mut Solver::new(self.words, self.scratch));
        let date = |index| arguments.text(index).parse::<Date>();
        match (verb, game.series()) {
            ("new", _) => {
                *game = Daily::new(Series::from_name(arguments.text(0)).expect("a series"))
            }
            ("load", _) => *game = Daily::load(arguments.hex(&mut [0; SAVE_SIZE]))?,
            ("merge", _) => game.merge(arguments.hex(&mut [0; SAVE_SIZE]))?,
            ("open", Series::Riddles) => game.open_riddle(Riddle::ENGLISH, date(0)?)?,
            ("open", Series::Daily) => game.open_drawn(solver, date(0)?, Puzzle::DEFAULT_LENGTH)?,
            ("open", _) => game.open(solver, Calendar::new(Calendar::ENGLISH), date(0)?)?,
            ("copy_round", Series::Riddles) => {
                self.riddle.clone_from(game.riddle().expect("a riddle"))
            }
            ("copy_round", _) => self.morph.clone_from(game.morph().expect("a ladder")),
            ("undo", _) => game.undo()?,
            ("redo", _) => game.redo()?,
            ("switch_end", _) => game.switch_end()?,
            ("give_up", _) => game.give_up(date(0)?)?,
            ("replay", _) => game.replay(),
            _ => return answer(game, solver, verb, arguments, out),
        }
        Ok(out.write_str("ok"))
    }
}

fn answer(
    game: &mut Daily,
    solver: &mut Solver<'_>,
    verb: &str,
    arguments: &Arguments,
    out: &mut dyn Write,
) -> Answer {
    let date = |index| arguments.text(index).parse::<Date>();
    Ok(match verb {
        "play" => out.write_str(game.play(solver.words(), arguments.get(0), date(1)?)?.name()),
        "hint" => list(out, [game.hint(solver, date(0)?)?]),
        "clue" => out.write_str(game.clue(solver, date(0)?)?),
        "guess" => out.write_str(game.guess(arguments.get(0), date(1)?)?.name()),
        "hint_letter" => out.write_char(game.hint_letter(date(0)?)?),
        "series" => out.write_str(game.series().name()),
        "date" => list(out, game.date()),
        "unfinished" => list(out, game.unfinished()),
        "is_unsaved" => list(out, [game.is_unsaved()]),
        "day" => show_day(game.day(date(0)?), out),
        "totals" => show_totals(game.totals(date(0)?), out),
        "save" => saved(out, |buffer| game.save(buffer))?,
        "export_record" => saved(out, |buffer| game.export_record(buffer))?,
        _ => panic!("no such call"),
    })
}
