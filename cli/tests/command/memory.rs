//! Dense lists, and too little memory.

use crate::support::{Home, LEXICADE, Run, assert_holds};

/// Every string of four of the first `letters` letters. With 20, their index would take 49 MB.
fn every_string(letters: u8) -> String {
    let longer = |words: Vec<String>, _| {
        let with_each =
            |word| (b'a'..b'a' + letters).map(move |it| format!("{word}{}", it as char));
        words.iter().flat_map(with_each).collect()
    };
    (0..4).fold(vec![String::new()], longer).join("\n")
}

/// Runs the command with this many KiB for its heap.
fn run_within(home: &Home, kibibytes: usize, args: &str) -> Run {
    let script = format!("ulimit -c 0; ulimit -d {kibibytes}; exec \"$0\" {args}");
    Run::of(home.command("sh").args(["-c", &script, LEXICADE]).spawn().unwrap(), b"")
}

#[test]
fn a_dense_list_is_solved_in_little_memory_with_no_index() {
    let home = Home::new();
    home.write("list", every_string(20));
    let run = run_within(&home, 16 << 10, "solve aaaa aatt --words list");
    assert_holds(&run.err, "left out the index for length 4");
    assert_eq!(run.ok(), "aaaa aaat aatt\n");
    assert_eq!(home.run("table info list --json").json()["index"], false);
}

#[test]
fn the_other_lengths_keep_their_index() {
    let home = Home::new();
    home.write("list", every_string(20) + "\ncat\ncot\ndot");
    let build = home.run("table build list -o table --json");
    assert_holds(&build.err, "left out the index for length 4,");
    assert_eq!(build.json()["index"], true);
    assert_eq!(home.run("solve cat dot --words table").ok(), "cat cot dot\n");
    assert_eq!(home.run("solve aaaa tttt --count --words table").ok(), "24\n");
}

#[test]
fn a_list_or_a_table_that_does_not_fit_in_memory_is_refused() {
    let home = Home::new();
    home.write("long", "cat\n".repeat(5 << 20));
    // Its index takes 21 MB.
    home.write("dense", every_string(17));
    for args in ["table info long", "table info - < long", "table build dense -o out"] {
        run_within(&home, 16 << 10, args).fails(2, "not enough memory");
    }
    run_within(&home, 16 << 10, "table build dense --no-index -o out").ok();
}

#[test]
fn a_search_makes_do_with_less_memory_or_is_refused() {
    let home = Home::new();
    home.write("list", every_string(22));
    home.run("table build list -o table").ok();
    assert_eq!(
        run_within(&home, 4 << 10, "solve aaaa aatt --words table").ok(),
        "aaaa aaat aatt\n"
    );
    run_within(&home, 4 << 10, "distances aaaa --words table").fails(2, "not enough memory");
}

#[test]
fn whatever_memory_there_is_puzzles_are_the_same_or_refused() {
    let home = Home::new();
    home.write("list", every_string(17));
    home.run("table build list --no-index -o table").ok();
    for request in ["--par 100", "--par 4 --count 3"] {
        let args = format!("puzzle {request} --seed 1 --words table");
        let ample = home.run(&args);
        for mebibytes in 1..=4 {
            let run = run_within(&home, mebibytes << 10, &args);
            if run.status == ample.status {
                assert_eq!(run.out, ample.out);
            } else {
                run.fails(2, "not enough memory");
            }
        }
    }
}
