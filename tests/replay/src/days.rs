//! The calls that act on the riddle or the record.

use core::fmt::{self, Write, from_fn};

use lexicade::{Day, Record, Riddle, Series, Totals};

use crate::games::{SAVE_SIZE, saved};
use crate::line::{Arguments, list, nested, or_dash};
use crate::{Answer, Host};

impl Host<'_> {
    pub(crate) fn riddle(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        let (game, first) = (&mut self.riddle, arguments.get(0));
        match verb {
            "begin" => {
                let riddles = arguments.named("text").unwrap_or(Riddle::ENGLISH);
                game.begin(riddles, arguments.text(0).parse()?)?
            }
            "give_up" => game.give_up()?,
            "load" => *game = Riddle::load(arguments.hex(&mut [0; SAVE_SIZE]))?,
            "guess" => return Ok(out.write_str(game.guess(first)?.name())),
            "hint" => return Ok(out.write_char(game.hint()?)),
            "keep_record" => {
                return Ok(list(
                    out,
                    [game.keep_record(&mut self.record, arguments.text(1).parse()?)?],
                ));
            }
            _ => return view_riddle(game, verb, out),
        }
        Ok(out.write_str("ok"))
    }

    pub(crate) fn record(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        let record = &mut self.record;
        match verb {
            "new" => {
                let series = Series::from_name(arguments.text(0)).expect("a series");
                let given = arguments.option("fingerprint");
                *record = Record::new(series, given.unwrap_or(self.words.fingerprint()));
            }
            "load" => *record = Record::load(arguments.hex(&mut [0; SAVE_SIZE]))?,
            "merge" => record.merge(&Record::load(arguments.hex(&mut [0; SAVE_SIZE]))?)?,
            "save" => return saved(out, |buffer| record.save(buffer)),
            "day" => return Ok(show_day(record.day(arguments.text(0).parse()?), out)),
            "totals" => return Ok(show_totals(record.totals(arguments.text(0).parse()?), out)),
            _ => panic!("no such call"),
        }
        Ok(out.write_str("ok"))
    }
}

pub fn show_day(day: Option<Day>, out: &mut dyn Write) -> fmt::Result {
    let shown =
        |day: Day| from_fn(move |f| write!(f, "{} {}", or_dash(day.over_par), day.is_on_time));
    list(out, day.map(shown))
}

pub fn show_totals(totals: Totals, out: &mut dyn Write) -> fmt::Result {
    let Totals { played, won, streak, best_streak, over_par, .. } = totals;
    write!(out, "{played} {won} {streak} {best_streak} {}", nested(over_par))
}

fn view_riddle(game: &Riddle, verb: &str, out: &mut dyn Write) -> Answer {
    Ok(match verb {
        "state" => write!(
            out,
            "{} {} {} {} {} {} {}",
            game.status().name(),
            or_dash(game.number()),
            game.points(),
            game.chances(),
            or_dash(game.length()),
            or_dash(game.first_letter()),
            game.is_replay()
        ),
        "answer" => list(out, game.answer()),
        "answer_place" => list(out, game.answer_place().iter().flat_map(|at| [at.start, at.end])),
        "hint_cost" => list(out, [game.hint_cost()]),
        "phrase" => list(out, game.phrase()),
        "clue" => list(out, game.clue()),
        "draw" => write!(out, "{game}"),
        "share" => write!(out, "{}", game.share()),
        "save" => return saved(out, |buffer| game.save(buffer)),
        _ => panic!("no such call"),
    })
}
