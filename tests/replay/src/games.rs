//! The calls that act on a game, the hall of fame or the console.

use core::fmt::{self, Display, Write, from_fn};

use lexicade::{
    Computer, Console, Context, Entry, HallOfFame, HiddenRules, HiddenWord, Hints, Morph,
    MorphRules, Name, Plain, Player, Solver, Vocabulary,
};

use crate::line::{Arguments, list, or_dash};
use crate::{Answer, Host};

/// Enough for the saves in the transcripts.
const SAVE_SIZE: usize = 512;

impl Host<'_> {
    pub(crate) fn morph(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        let (game, solver) = (&mut self.morph, &mut Solver::new(self.words, self.scratch));
        let (first, second) = (arguments.get(0), arguments.get(1));
        match verb {
            "new" => *game = Morph::with_rules(morph_rules(arguments))?,
            "begin" => game.begin(solver, first, second)?,
            "begin_unchecked" => game.begin_unchecked(self.words, first, second)?,
            "begin_daily" => game.begin_puzzle(
                self.words,
                &solver.daily(arguments.text(0).parse()?, arguments.value(1))?,
            )?,
            "undo" => game.undo()?,
            "give_up" => game.give_up()?,
            "load" => *game = Morph::load(arguments.hex(&mut [0; SAVE_SIZE]))?,
            "play" => return Ok(out.write_str(game.play(self.words, first)?.name())),
            "clue" => return Ok(out.write_str(game.clue(solver)?)),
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
            "hide_from_computer" => game.hide_from_computer(self.words, first, second)?,
            "give_up" => game.give_up()?,
            "load" => *game = HiddenWord::load(arguments.hex(&mut [0; SAVE_SIZE]))?,
            "guess" => return Ok(out.write_str(game.guess(first)?.name())),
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
            "hide" if arguments.is_given(0) => {
                self.computer.hide(self.words, &mut self.hidden, arguments.get(0))?
            }
            "hide" => {
                self.computer.hide(self.words, &mut self.hidden, Computer::ENGLISH_PHRASES)?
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

    pub(crate) fn console(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        if verb == "new" || verb == "with_games" {
            self.today = arguments.is_given(1).then(|| arguments.text(1).parse()).transpose()?;
            self.console = match verb {
                "new" => Console::new(arguments.value(0)),
                _ => {
                    Console::with_games(arguments.value(0), self.morph.clone(), self.hidden.clone())
                }
            };
        }
        let mut context = Context::new(Solver::new(self.words, self.scratch), &mut self.hall);
        (context.today, context.phrases) = (self.today, Computer::ENGLISH_PHRASES.as_bytes());
        Ok(match verb {
            "new" | "with_games" => {
                self.console.open(&mut context).map(|()| out.write_str("ok"))?
            }
            "vocabulary" => {
                self.console.set_vocabulary(Vocabulary::from_name(arguments.text(0)));
                out.write_str("ok")
            }
            "feed" => {
                let event = self.console.feed(arguments.get(0), &mut context);
                let score = event.score.as_ref().map(shown);
                let flag =
                    |is_set: bool, name: &'static &str| is_set.then_some(name as &dyn Display);
                let score = score.as_ref().map(|score| score as &dyn Display);
                let parts = [
                    flag(event.clear, &"clear"),
                    flag(event.secret, &"secret"),
                    score,
                    flag(event.quit, &"quit"),
                ];
                list(out, parts.into_iter().flatten())
            }
            "screen" => {
                let screen = &mut Plain(out);
                self.console
                    .draw(context.hall, screen)
                    .and_then(|()| self.console.draw_prompt(screen))
            }
            _ => panic!("no such call"),
        })
    }
}

fn view_morph(game: &Morph, solver: &mut Solver<'_>, verb: &str, out: &mut dyn Write) -> Answer {
    Ok(match verb {
        "solution" => list(out, game.solution(solver)?),
        "ladder" => list(out, game.ladder()),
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
        "share" => write!(out, "{}", game.share()),
        "screen" => write!(out, "{game}"),
        "save" => return saved(out, |buffer| game.save(buffer)),
        _ => panic!("no such call"),
    })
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
                "{status} {hider} {} {} {} {length} {one} {two} {leader}",
                game.turns(),
                game.points(),
                game.chances()
            )
        }
        "answer" => match game.answer().zip(game.answer_place()) {
            Some((word, place)) => write!(out, "{word} {} {}", place.start, place.end),
            None => out.write_str("-"),
        },
        "misses" => list(out, game.misses()),
        "phrase" => list(out, game.phrase()),
        "screen" => write!(out, "{game}"),
        "save" => return saved(out, |buffer| game.save(buffer)),
        _ => panic!("no such call"),
    })
}

fn morph_rules(arguments: &Arguments) -> MorphRules {
    let mut rules = MorphRules::default();
    (rules.base_score, rules.hint_cost, rules.allow_avoided) =
        (arguments.value(0), arguments.value(1), arguments.value(2));
    rules.hints = Hints::from_name(arguments.text(3)).unwrap_or(rules.hints);
    rules
}

fn hidden_rules(arguments: &Arguments) -> HiddenRules {
    let mut rules = HiddenRules::default();
    [rules.points, rules.chances, rules.miss_cost, rules.span_bonus] =
        [0, 1, 2, 3].map(|index| arguments.value(index));
    (rules.tell_length, rules.skip_punctuation) = (arguments.value(4), arguments.value(5));
    rules
}

fn saved(out: &mut dyn Write, save: impl FnOnce(&mut [u8]) -> lexicade::Result<usize>) -> Answer {
    let mut buffer = [0; SAVE_SIZE];
    let size = save(&mut buffer)?;
    Ok(buffer[..size].iter().try_for_each(|byte| write!(out, "{byte:02x}")))
}

fn shown(entry: &Entry) -> impl fmt::Display {
    from_fn(|f| write!(f, "{}:{}", entry.name, entry.score))
}
