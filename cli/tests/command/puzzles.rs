//! `puzzle` and `daily`.

use std::collections::HashSet;

use lexicade::{
    Dictionary, Difficulty, Puzzle, PuzzleSpec, Puzzles, Scratch, Solver, Split, Tier, Word,
};
use lexicade_files::TableBuilder;

use crate::support::{Home, LEXICADE, Run, assert_holds, run};

fn with_solver<T>(work: impl FnOnce(&mut Solver<'_>) -> T) -> T {
    let words = Dictionary::english();
    work(&mut Solver::new(words, &mut vec![0; words.scratch_size(Scratch::Fast)]))
}

fn line(puzzle: Puzzle) -> String {
    format!("{} to {}, par {}\n", puzzle.start, puzzle.target, puzzle.par)
}

#[test]
fn a_seed_gives_the_cores_puzzle() {
    for (options, spec) in [
        ("", PuzzleSpec::new(4)),
        ("--length 5 --par 6-8", PuzzleSpec::new(5).with_par(6..=8)),
        ("--length 3 --par 4", PuzzleSpec::new(3).with_par(4..=4)),
        ("--difficulty hard", PuzzleSpec::new(4).with_difficulty(Difficulty::Hard)),
    ] {
        let expected = with_solver(|solver| solver.puzzle(spec, 7).unwrap());
        assert_eq!(run(&format!("puzzle --seed 7 {options}")).ok(), line(expected));
    }
}

#[test]
fn without_a_seed_puzzles_vary() {
    assert_ne!(run("puzzle --count 5").ok(), run("puzzle --count 5").ok());
}

#[test]
fn a_count_gives_the_cores_distinct_puzzles() {
    let mut puzzles = Puzzles::distinct(PuzzleSpec::new(4), 7);
    let expected: String =
        with_solver(|solver| (0..20).map(|_| line(puzzles.next(solver).unwrap())).collect());
    assert_eq!(run("--seed 7 puzzle --count 20").ok(), expected);
    assert!(expected.starts_with(&run("--seed 7 puzzle").ok()));
}

#[test]
fn json_lines_hold_each_puzzle_and_its_solution() {
    let puzzles =
        run("puzzle --seed 1 --count 30 --difficulty easy --solution --json").json_lines();
    assert_eq!(puzzles.len(), 30);
    for puzzle in puzzles {
        let solution = puzzle["solution"].as_array().unwrap();
        assert_eq!(puzzle["difficulty"], "easy");
        assert_eq!(puzzle["par"], solution.len() - 1);
        assert_eq!((&puzzle["start"], &puzzle["target"]), (&solution[0], solution.last().unwrap()));
    }
}

#[test]
fn a_split_filters_the_seeds_series() {
    let split: Split = "2-3/5".parse().unwrap();
    let mut puzzles = Puzzles::distinct(PuzzleSpec::new(4), 7);
    let expected: Vec<_> = with_solver(|solver| {
        let series = std::iter::repeat_with(|| puzzles.next(solver).unwrap());
        series.filter(|it| split.contains(it.start, it.target)).take(20).map(line).collect()
    });
    assert_eq!(run("puzzle --seed 7 --split 2-3/5 --count 20").ok(), expected.concat());
    assert_eq!(run("puzzle --seed 7 --split 1/1").ok(), run("puzzle --seed 7").ok());
    assert_holds(&run("puzzle --split 2-3/5 --format html").ok(), "split 2-3/5");
    run("puzzle --split 0/5").fails(2, "parts count from 1");
    run("puzzle --length 10 --count 46 --split 1/2").fails(1, "in the split 1/2");
}

#[test]
fn a_list_that_runs_out_says_so() {
    let home = Home::new();
    home.write("list.txt", "cat cot cog dog");
    let puzzle = |options| home.run(&format!("puzzle --words list.txt --length 3 {options}"));
    let out =
        puzzle("--par 2-3 --count 9").fails(1, "only 3 fair puzzles of 3 letters with par 2-3");
    assert_eq!(out.lines().collect::<HashSet<_>>().len(), 3);
    assert_eq!(puzzle("--par 9 --format html").fails(1, "no fair puzzle"), "");
    home.run("daily --words list.txt").fails(1, "no such puzzle");
}

#[test]
fn the_sheet_has_blanks_and_an_answer_key() {
    let options = "puzzle --seed 3 --count 6 --par 5";
    let sheet = run(&format!("{options} --format html")).ok();
    let (puzzles, key) = sheet.split_once("Answer key").unwrap();
    let puzzles = puzzles.split_once("class=\"ladders").unwrap().1;
    assert_eq!(puzzles.matches("<td></td>").count(), 6 * 4 * 4);
    assert_eq!(puzzles.matches("<th>").count(), 6 * 2 * 4);
    for line in run(&format!("{options} --solution")).ok().lines() {
        assert_holds(key, &line.split_once(": ").unwrap().1.to_uppercase().replace(' ', " → "));
    }
    assert_holds(key, "Seed 3");
}

#[test]
fn words_stay_text_on_the_sheet() {
    let (home, mut builder) = (Home::new(), TableBuilder::new());
    for word in ["<i>", "<&>"] {
        builder.add(Word::new(word).unwrap(), Tier::Everyday);
    }
    home.write("marks.lxt", builder.build(true).unwrap().into_bytes());
    let sheet = home.run("puzzle --words marks.lxt --length 3 --par 1 --format html").ok();
    assert_holds(&sheet, "&lt;I&gt;");
    assert_holds(&sheet, "<th>&lt;</th><th>&amp;</th><th>&gt;</th>");
}

#[test]
fn daily_gives_the_cores_puzzle_of_the_date() {
    let expected = with_solver(|solver| solver.daily("2024-02-29".parse().unwrap(), 5).unwrap());
    let daily = "daily --date 2024-02-29 --length 5";
    assert_eq!(run(daily).ok(), format!("2024-02-29: {}", line(expected)));
    assert_eq!(run(&format!("{daily} --json")).json()["date"], "2024-02-29");
}

#[test]
fn today_is_the_local_date() {
    let date_in = |zone| {
        let home = Home::new();
        let child = home.command(LEXICADE).args(["daily", "--json"]).env("TZ", zone).spawn();
        Run::of(child.unwrap(), b"").json()["date"].as_str().unwrap().to_owned()
    };
    // These zones are 26 hours apart, so they never share a date.
    assert!(date_in("WEST12") < date_in("EAST-14"));
}

#[test]
fn a_solution_is_the_familiar_ladder() {
    for puzzle in run("puzzle --seed 1 --count 20 --solution --json").json_lines() {
        let [start, target] = ["start", "target"].map(|end| puzzle[end].as_str().unwrap());
        let solved = run(&format!("solve {start} {target} --json --familiar")).json();
        assert_eq!(puzzle["solution"], solved["ladder"]);
    }
}
