//! The calls that act on a game or the hall of fame.

use core::fmt::{self, Write, from_fn};

use lexicade::{
    Calendar, Computer, Entry, HallOfFame, Help, HiddenRules, HiddenWord, Hints, Morph, MorphRules,
    MoveKinds, Name, Player, Puzzle, Solver, Tile, Word,
};

use crate::line::{Arguments, list, or_dash};
use crate::{Answer, Host};

/// Enough for the saves in the transcripts.
pub const SAVE_SIZE: usize = 512;

impl Host<'_> {
    pub(crate) fn morph(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        // Only these take their kinds of move from the words.
        let is_pair = matches!(verb, "begin" | "begin_unchecked" | "begin_daily");
        let words = self.words.with_moves(if is_pair {
            self.morph.rules().move_kinds
        } else {
            MoveKinds::ALL
        });
        let (game, solver) = (&mut self.morph, &mut Solver::new(words, self.scratch));
        let (first, second) = (arguments.get(0), arguments.get(1));
        match verb {
            "new" => *game = Morph::with_rules(morph_rules(arguments))?,
            "begin" => game.begin(solver, first, second)?,
            "begin_unchecked" => game.begin_unchecked(words, first, second)?,
            "begin_puzzle" => {
                let mut puzzle = Puzzle::new(Word::new(first)?, Word::new(second)?, 0);
                puzzle.move_kinds = arguments.move_kinds();
                game.begin_checked(solver, &puzzle)?
            }
            "begin_daily" => game.begin_puzzle(
                self.words,
                &solver.daily(arguments.text(0).parse()?, arguments.value(1))?,
            )?,
            "begin_calendar" => {
                let puzzle =
                    Calendar::new(Calendar::ENGLISH).puzzle(arguments.text(0).parse()?, solver)?;
                game.begin_puzzle(self.words, &puzzle)?
            }
            "keep_record" => {
                return Ok(list(
                    out,
                    [game.keep_record(&mut self.record, arguments.text(1).parse()?)?],
                ));
            }
            "undo" => game.undo()?,
            "redo" => game.redo()?,
            "switch_end" => game.switch_end()?,
            "give_up" => game.give_up()?,
            "load" => *game = Morph::load(arguments.hex(&mut [0; SAVE_SIZE]))?,
            "play" => return Ok(out.write_str(game.play(words, first)?.name())),
            "clue" => return Ok(out.write_str(game.clue(solver)?)),
            "tiles" => return Ok(list(out, game.tiles(arguments.value(0)).map(tile))),
            "clues" => return Ok(list(out, [game.clues()])),
            "hint" => return Ok(list(out, [game.hint(solver)?])),
            _ => return view_morph(game, solver, verb, out),
        }
        Ok(out.write_str("ok"))
    }

    pub(crate) fn hidden(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        let (game, first, second) = (&mut self.hidden, arguments.get(0), arguments.get(1));
        match verb {
            "new" => *game = HiddenWord::with_rules(hidden_rules(arguments))?,
            "hide" => game.hide(first, second)?,
            "hide_with" => game.hide_with(self.words, first, second)?,
            "hide_from_computer" => game.hide_from_computer(self.words, first, second)?,
            "give_up" => game.give_up()?,
            "load" => *game = HiddenWord::load(arguments.hex(&mut [0; SAVE_SIZE]))?,
            "guess" => return Ok(out.write_str(game.guess(first)?.name())),
            "spelling" => return Ok(list(out, game.spelling(first)?)),
            _ => return view_hidden(game, verb, out),
        }
        Ok(out.write_str("ok"))
    }

    pub(crate) fn computer(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        match verb {
            "new" => self.computer = Computer::new(arguments.value(0)),
            "hide" => {
                let phrases = arguments.named("phrases").unwrap_or(Computer::ENGLISH_PHRASES);
                self.computer.hide(self.words, &mut self.hidden, phrases)?
            }
            "guess" => return Ok(list(out, self.computer.guess(self.words, &mut self.hidden)?)),
            _ => panic!("no such call"),
        }
        Ok(out.write_str("ok"))
    }

    pub(crate) fn hall(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        match verb {
            "add" => self
                .hall
                .add(Entry { name: Name::new(arguments.get(0))?, score: arguments.value(1) }),
            "load" => self.hall = HallOfFame::load(arguments.hex(&mut [0; SAVE_SIZE]))?,
            "best" => return Ok(list(out, self.hall.best().iter().map(shown))),
            "latest" => return Ok(list(out, self.hall.latest().iter().map(shown))),
            "save" => return saved(out, |buffer| self.hall.save(buffer)),
            _ => panic!("no such call"),
        }
        Ok(out.write_str("ok"))
    }
}

fn view_morph(game: &Morph, solver: &mut Solver<'_>, verb: &str, out: &mut dyn Write) -> Answer {
    Ok(match verb {
        "solution" => list(out, game.solution(solver)?),
        "ladder" => list(out, game.ladder()),
        "lower_ladder" => list(out, game.lower_ladder()),
        "current" => list(out, game.current()),
        "end" => out.write_str(game.end().name()),
        "can_redo" => list(out, [game.can_redo()]),
        "resize" => list(out, [game.move_kinds().resize]),
        "rearrange" => list(out, [game.move_kinds().rearrange]),
        "legal_moves" => list(out, game.legal_moves(solver.words())),
        "state" => {
            let (status, par) = (game.status().name(), or_dash(game.par()));
            write!(
                out,
                "{status} {} {} {par} {} {}",
                game.moves(),
                game.hints(),
                game.score(),
                game.total()
            )
        }
        "is_replay" => list(out, [game.is_replay()]),
        "help" => list(out, game.help().map(Help::name)),
        "hint_cost" => list(out, [game.hint_cost()]),
        "clue_cost" => list(out, [game.clue_cost()]),
        "share" => write!(out, "{}", game.share()),
        "draw" => write!(out, "{game}"),
        "save" => return saved(out, |buffer| game.save(buffer)),
        _ => panic!("no such call"),
    })
}

fn tile(tile: Tile) -> impl fmt::Display {
    from_fn(move |f| write!(f, "{}:{}:{}", tile.letter, tile.is_changed, tile.is_right))
}

fn view_hidden(game: &HiddenWord, verb: &str, out: &mut dyn Write) -> Answer {
    Ok(match verb {
        "state" => {
            let (status, hider, [one, two]) =
                (game.status().name(), game.hider().number(), game.scores());
            let (length, leader) =
                (or_dash(game.length()), or_dash(game.leader().map(Player::number)));
            write!(
                out,
                "{status} {hider} {} {} {} {length} {one}:{two} {leader}",
                game.turns(),
                game.points(),
                game.chances()
            )
        }
        "is_match_over" => list(out, [game.is_match_over()]),
        "answer" => list(out, game.answer()),
        "answer_place" => list(out, game.answer_place().iter().flat_map(|at| [at.start, at.end])),
        "misses" => list(out, game.misses()),
        "phrase" => list(out, game.phrase()),
        "draw" => write!(out, "{game}"),
        "save" => return saved(out, |buffer| game.save(buffer)),
        _ => panic!("no such call"),
    })
}

fn morph_rules(arguments: &Arguments) -> MorphRules {
    let mut rules = MorphRules::default();
    arguments.set("base_score", &mut rules.base_score);
    arguments.set("hint_cost", &mut rules.hint_cost);
    arguments.set("allow_avoided", &mut rules.allow_avoided);
    rules.move_kinds = arguments.move_kinds();
    rules.hints = arguments.named("hints").and_then(Hints::from_name).unwrap_or(rules.hints);
    rules
}

fn hidden_rules(arguments: &Arguments) -> HiddenRules {
    let mut rules = HiddenRules::default();
    arguments.set("points", &mut rules.points);
    arguments.set("chances", &mut rules.chances);
    arguments.set("miss_cost", &mut rules.miss_cost);
    arguments.set("span_bonus", &mut rules.span_bonus);
    arguments.set("tell_length", &mut rules.tell_length);
    arguments.set("skip_punctuation", &mut rules.skip_punctuation);
    arguments.set("rounds", &mut rules.rounds);
    rules
}

pub fn saved(
    out: &mut dyn Write,
    save: impl FnOnce(&mut [u8]) -> lexicade::Result<usize>,
) -> Answer {
    let mut buffer = [0; SAVE_SIZE];
    let size = save(&mut buffer)?;
    Ok(buffer[..size].iter().try_for_each(|byte| write!(out, "{byte:02x}")))
}

pub fn shown(entry: &Entry) -> impl fmt::Display {
    from_fn(|f| write!(f, "{}:{}", entry.name, entry.score))
}
