//! The calls that keep no state.

use core::fmt::{self, Write, from_fn};

use lexicade::{
    Calendar, Dictionary, Difficulty, Error, Familiarity, FindOptions, Move, Pool, Puzzle,
    PuzzleSpec, Puzzles, Solver, Tier, Vocabulary, Word,
};

use crate::Answer;
use crate::line::{Arguments, joined, list, or_dash};

pub fn words(
    words: Dictionary<'_>,
    verb: &str,
    arguments: &Arguments,
    out: &mut dyn Write,
) -> Answer {
    let first = arguments.get(0);
    Ok(match verb {
        "count" => write!(out, "{}", words.count(arguments.value(0))),
        "contains" => write!(out, "{}", words.contains(first)),
        "is_playable" => write!(out, "{}", words.is_playable(first)),
        "tier" => list(out, words.tier(first).map(Tier::name)),
        "notes" => list(
            out,
            words.notes(first).map(|notes| {
                let (grade, is_base) =
                    (notes.familiarity.map(Familiarity::name), notes.is_base_form);
                from_fn(move |f| {
                    write!(f, "{} {} {}", notes.is_delicate, or_dash(grade), or_dash(is_base))
                })
            }),
        ),
        "clue" => list(out, words.clue(first)),
        "language" => list(out, words.language()),
        "spell" => write!(out, "{}", words.spell(first)?),
        "spell_phrase" => write!(out, "{}", words.spell_phrase(first)?),
        "upper" => write!(out, "{}", words.spell(first)?.upper()),
        "pick" => list(out, words.pick(arguments.value(0), pool(arguments), arguments.value(2))),
        "neighbors" => list(out, words.neighbors(first)?),
        "hide" => list(out, words.hide(first)?),
        "check" => match words.check(
            arguments.text(0).split_whitespace(),
            arguments.get(1),
            arguments.get(2),
        ) {
            Ok(moves) => write!(out, "ok {moves}"),
            Err(fault) => write!(out, "{} {}", fault.step, fault.cause.name()),
        },
        "find" => {
            let mut options = FindOptions::default();
            arguments.set("skip_punctuation", &mut options.skip_punctuation);
            arguments.set("allow_avoided", &mut options.allow_avoided);
            let found = words.find(first, options)?;
            list(
                out,
                found.map(|at| {
                    from_fn(move |f| write!(f, "{}:{}:{}:{}", at.word, at.start, at.end, at.spans))
                }),
            )
        }
        _ => panic!("no such call"),
    })
}

pub fn search(
    solver: &mut Solver<'_>,
    name: &str,
    arguments: &Arguments,
    out: &mut dyn Write,
) -> Answer {
    let (start, target) = (arguments.get(0), arguments.get(1));
    let seed = arguments.option("seed").unwrap_or(0);
    Ok(match name {
        "distance" => list(out, Word::new(start)?.distance(&Word::new(target)?)),
        "move_between" => {
            let found = Move::between(&Word::new(start)?, &Word::new(target)?);
            list(
                out,
                found
                    .map(|it| from_fn(move |f| write!(f, "{} {}", it.name(), or_dash(it.place())))),
            )
        }
        "par" => write!(out, "{}", solver.par(start, target, pool(arguments))?),
        "best_ladder" => list(out, solver.best_ladder(start, target)?),
        "familiar_ladder" => list(out, solver.familiar_ladder(start, target)?),
        "ladder" => {
            let (words, pool) = (solver.words(), pool(arguments));
            checked(words, pool, solver.ladder(start, target, pool)?, out)
        }
        "difficulty" => out.write_str(solver.difficulty(start, target)?.name()),
        "puzzle" => {
            list(out, [shown(solver.puzzle(spec(arguments.value(0), arguments), seed)?, " ")])
        }
        "puzzles" => {
            let mut puzzles = Puzzles::distinct(spec(arguments.value(0), arguments), seed);
            let wanted = 0..arguments.option("count").unwrap_or(0);
            list(out, wanted.map_while(|_| Some(shown(puzzles.next(solver).ok()?, ":"))))
        }
        "puzzle_for" => {
            let (ends, spec) = (arguments.text(1).split(' '), spec(0, arguments));
            list(out, [shown(solver.puzzle_for(start, ends, spec, seed)?, " ")])
        }
        "daily" => {
            list(out, [shown(solver.daily(arguments.text(0).parse()?, arguments.value(1))?, " ")])
        }
        "calendar" => {
            let (calendar, date) = (Calendar::new(Calendar::ENGLISH), arguments.text(0).parse()?);
            let puzzle = calendar.puzzle(date, solver)?;
            write!(
                out,
                "{} {} {}",
                shown(puzzle, " "),
                or_dash(puzzle.number),
                or_dash(calendar.title(date))
            )
        }
        _ => return whole_graph(solver, name, arguments, out),
    })
}

fn whole_graph(
    solver: &mut Solver<'_>,
    name: &str,
    arguments: &Arguments,
    out: &mut dyn Write,
) -> Answer {
    let (start, target) = (arguments.get(0), arguments.get(1));
    Ok(match name {
        "count_ladders" => match solver.ladders(start, target, pool(arguments)) {
            Err(Error::NoLadder) => out.write_str("0"),
            ladders => write!(out, "{}", ladders?.count()),
        },
        "ladders" => {
            let mut ladders = solver.ladders(start, target, pool(arguments))?;
            (0..ladders.count()).try_for_each(|index| {
                out.write_str(if index == 0 { "" } else { " " })?;
                joined(out, ":", ladders.get(index).into_iter().flatten())
            })
        }
        "dot" => write!(out, "{}", solver.ladders(start, target, pool(arguments))?.dot()),
        "distances" => {
            let reached = solver.distances(start, pool(arguments))?;
            let count = write!(out, "{}", reached.len());
            count.and(
                reached
                    .take(arguments.value(2))
                    .try_for_each(|(word, par)| write!(out, " {word}:{par}")),
            )
        }
        "stats" => {
            let stats = solver.stats(arguments.text(0).parse().unwrap_or(0), pool(arguments))?;
            let lexicade::Stats {
                words,
                edges,
                components,
                largest,
                isolated,
                diameter,
                farthest,
                ..
            } = stats;
            write!(out, "{words} {edges} {components} {largest} {isolated} {diameter} ")
                .and_then(|()| joined(out, ":", farthest.into_iter().flat_map(<[Word; 2]>::from)))
        }
        _ => panic!("no such call"),
    })
}

/// Hosts may find different ladders, so this shows the ends, the moves, and how many are legal.
fn checked(
    words: Dictionary<'_>,
    pool: Pool,
    mut ladder: impl Iterator<Item = Word>,
    out: &mut dyn Write,
) -> fmt::Result {
    let first = ladder.next().expect("a start word");
    let (mut last, mut moves, mut legal) = (first, 0, 0);
    for word in ladder {
        let tier = words.tier(word);
        let is_in_pool =
            tier == Some(Tier::Everyday) || tier == Some(Tier::Rare) && pool == Pool::Playable;
        legal += usize::from(is_in_pool && words.check([last, word], last, word).is_ok());
        (last, moves) = (word, moves + 1);
    }
    write!(out, "{first} {last} {moves} {legal}")
}

fn pool(arguments: &Arguments) -> Pool {
    arguments.named("pool").and_then(Pool::from_name).expect("a pool")
}

fn spec(length: usize, arguments: &Arguments) -> PuzzleSpec {
    let mut spec = PuzzleSpec::new(length);
    if let Some((least, most)) = arguments.named("par").and_then(|par| par.split_once(' ')) {
        spec = spec.with_par(least.parse().expect("a par")..=most.parse().expect("a par"));
    }
    if let Some(name) = arguments.named("vocabulary") {
        spec = spec.with_vocabulary(Vocabulary::from_name(name).expect("a vocabulary"));
    }
    let difficulty = arguments.named("difficulty").and_then(Difficulty::from_name);
    difficulty.map_or(spec, |difficulty| spec.with_difficulty(difficulty))
}

fn shown(puzzle: Puzzle, separator: &str) -> impl fmt::Display {
    from_fn(move |f| {
        write!(f, "{}{separator}{}{separator}{}", puzzle.start, puzzle.target, puzzle.par)
    })
}
