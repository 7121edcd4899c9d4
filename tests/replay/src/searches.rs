//! The calls that keep no state.

use core::fmt::{Write, from_fn};

use lexicade::{
    Calendar, Dictionary, Difficulty, Error, Familiarity, FindOptions, Pool, Puzzle, PuzzleSpec,
    Puzzles, Solver, Tier, Vocabulary, Word,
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
        "playable" => write!(out, "{}", words.is_playable(first)),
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
        "pick" => list(out, words.pick(arguments.value(0), pool(arguments, 1), arguments.value(2))),
        "neighbors" => list(out, words.neighbors(first)?),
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
            (options.skip_punctuation, options.allow_avoided) =
                (arguments.value(1), arguments.value(2));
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
    Ok(match name {
        "distance" => list(out, Word::new(start)?.distance(&Word::new(target)?)),
        "par" => write!(out, "{}", solver.par(start, target, pool(arguments, 2))?),
        "best_ladder" => list(out, solver.best_ladder(start, target)?),
        "familiar_ladder" => list(out, solver.familiar_ladder(start, target)?),
        "ladder" => {
            let mut ladder = solver.ladder(start, target, pool(arguments, 2))?;
            let first = ladder.next();
            let (last, count) = ladder.fold((first, 1), |(_, count), word| (Some(word), count + 1));
            write!(out, "{} {} {count}", or_dash(first), or_dash(last))
        }
        "difficulty" => out.write_str(solver.difficulty(start, target)?.name()),
        "puzzle" => {
            write!(
                out,
                "{}",
                shown(
                    solver.puzzle(spec(arguments.value(0), arguments, 5), arguments.value(4))?,
                    " "
                )
            )
        }
        "puzzles" => {
            let mut puzzles =
                Puzzles::distinct(spec(arguments.value(0), arguments, 6), arguments.value(4));
            list(
                out,
                (0..arguments.value(5))
                    .map_while(|_: u32| Some(shown(puzzles.next(solver).ok()?, ":"))),
            )
        }
        "puzzle_for" => {
            let (list, spec) = (arguments.text(6).split(' '), spec(0, arguments, 5));
            write!(out, "{}", shown(solver.puzzle_for(start, list, spec, arguments.value(4))?, " "))
        }
        "daily" => write!(
            out,
            "{}",
            shown(solver.daily(arguments.text(0).parse()?, arguments.value(1))?, " ")
        ),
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
        "count_ladders" => match solver.ladders(start, target, pool(arguments, 2)) {
            Err(Error::NoLadder) => out.write_str("0"),
            ladders => write!(out, "{}", ladders?.count()),
        },
        "ladders" => {
            let mut ladders = solver.ladders(start, target, pool(arguments, 2))?;
            (0..ladders.count()).try_for_each(|index| {
                out.write_str(if index == 0 { "" } else { " " })?;
                joined(out, ":", ladders.get(index).into_iter().flatten())
            })
        }
        "dot" => write!(out, "{}", solver.ladders(start, target, pool(arguments, 2))?.dot()),
        "distances" => {
            let reached = solver.distances(start, pool(arguments, 1))?;
            let count = write!(out, "{}", reached.len());
            count.and(
                reached
                    .take(arguments.value(2))
                    .try_for_each(|(word, par)| write!(out, " {word}:{par}")),
            )
        }
        "stats" => {
            let stats = solver.stats(arguments.value(0), pool(arguments, 1))?;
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
                .and_then(|()| list(out, farthest.into_iter().flat_map(<[Word; 2]>::from)))
        }
        _ => panic!("no such call"),
    })
}

fn pool(arguments: &Arguments, index: usize) -> Pool {
    Pool::from_name(arguments.text(index)).expect("a pool")
}

fn spec(length: usize, arguments: &Arguments, vocabulary_at: usize) -> PuzzleSpec {
    let mut spec = PuzzleSpec::new(length);
    if arguments.is_given(1) {
        spec = spec.with_par(arguments.value(1)..=arguments.value(2));
    }
    if let Some(vocabulary) = Vocabulary::from_name(arguments.text(vocabulary_at)) {
        spec = spec.with_vocabulary(vocabulary);
    }
    Difficulty::from_name(arguments.text(3))
        .map_or(spec, |difficulty| spec.with_difficulty(difficulty))
}

fn shown(puzzle: Puzzle, separator: &str) -> impl core::fmt::Display {
    from_fn(move |f| {
        write!(f, "{}{separator}{}{separator}{}", puzzle.start, puzzle.target, puzzle.par)
    })
}
