//! `solve`, `check`, `distances`, `stats` and `find`, and what all subcommands have in common.

use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::support::{Home, Run, assert_holds, run};

/// Two ladders from cat to dog, of which only the second is everyday, and a word apart.
fn small_list() -> Home {
    let home = Home::new();
    home.write("list.txt", "cat cot cog dot dog emu");
    home.write("everyday.txt", "cat cot dot dog");
    home
}

#[test]
fn solve_gives_the_best_ladder() {
    assert_eq!(run("solve CAT dog").ok(), "cat cot cog dog\n");
    let best = small_list().run("solve cat dog --json --words list.txt --everyday everyday.txt");
    let ladder = ["cat", "cot", "dot", "dog"];
    assert_eq!(best.json(), json!({"start": "cat", "target": "dog", "par": 3, "ladder": ladder}));
}

#[test]
fn solve_lists_counts_and_draws_every_ladder() {
    let home = small_list();
    let solve = |options| home.run(&format!("--words list.txt solve cat dog {options}"));
    assert_eq!(solve("--all").ok(), "cat cot cog dog\ncat cot dot dog\n");
    assert_eq!(solve("--all --format json").json_lines()[1]["ladder"][2], "dot");
    assert_eq!(solve("--count").ok(), "2\n");
    assert_eq!(solve("--count --json").json()["count"], 2);
    assert_eq!(solve("--format dot").ok().matches(" -> ").count(), 5);
    assert_eq!(solve("--count --everyday-only --everyday everyday.txt").ok(), "1\n");
    assert_eq!(solve("--everyday-only --everyday everyday.txt").ok(), "cat cot dot dog\n");
}

#[test]
fn no_ladder_is_status_1() {
    let home = small_list();
    assert_eq!(home.run("solve cat emu --words list.txt").fails(1, "No ladder"), "");
    assert_eq!(home.run("solve cat emu --count --words list.txt").fails(1, "No ladder"), "0\n");
}

#[test]
fn bad_input_is_status_2_and_is_named() {
    for (args, cause) in [
        ("solve cat xqz", "\"xqz\": That is not a valid word"),
        ("solve cat sheep", "same number of letters"),
        ("solve cat", "<TO>"),
        ("solve cat dog --count --format dot", "--count"),
        ("solve cat dog --json --format dot", "--json"),
        ("distances abcdefghijk", "too long"),
        ("stats --length 11", "--length"),
        ("puzzle --par 7-5", "from 1 to 100"),
        ("puzzle --count 0", "--count"),
        ("daily --date 2023-02-29", "not a calendar date"),
        ("check cat cot --target xqz", "\"xqz\""),
        ("--words missing.txt", "missing.txt"),
        ("--words -", "standard input"),
        ("slove cat dog", "solve"),
    ] {
        assert_eq!(run(args).fails(2, cause), "", "{args}");
    }
}

#[test]
fn arguments_never_steer_the_terminal() {
    let text = "a\x1B]0;b\x07\x1B[2J\r\u{9B}\u{202E}";
    let path = format!("{text}/x");
    let cases: [&[&str]; 8] = [
        &[text],
        &["solve", text, "dog"],
        &["find", text],
        &["check", "cat", text, "--json"],
        &["puzzle", "--length", text],
        &["table", "build", "--output", &path],
        &["stats", "--words", text],
        &["stats", "--words", "list.txt", "--encoding", text],
    ];
    for args in cases {
        let Run { out, err, .. } = small_list().run_with(args);
        let steers = |c: char| c == '\u{202E}' || c.is_control() && c != '\n';
        assert!(!err.is_empty() && !(out + &err).contains(steers), "{args:?}: {err:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_gets_the_cores_refusal() {
    use std::os::unix::ffi::OsStrExt;
    let (home, word) = (Home::new(), std::ffi::OsStr::from_bytes(b"caf\xE9"));
    let child = home.command(crate::support::LEXICADE).arg("distances").arg(word).spawn();
    Run::of(child.unwrap(), b"").fails(2, "not UTF-8");
}

#[test]
fn ladders_are_listed_lazily_and_a_closed_pipe_ends_the_list() {
    // Ten letters to change, in any order.
    let mut words = vec![String::new()];
    for _ in 0..10 {
        words = words.iter().flat_map(|word| [format!("{word}a"), format!("{word}b")]).collect();
    }
    let home = Home::new();
    home.write("cube.txt", words.join("\n"));
    let solve = "--words cube.txt solve aaaaaaaaaa bbbbbbbbbb";
    assert_eq!(home.run(&format!("{solve} --count")).ok(), "3628800\n");
    let mut child = home.spawn(&format!("{solve} --all"));
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("aaaaaaaaaa aaaaaaaaab aaaaaaaabb"));
    let run = Run::of(child, b"");
    assert_eq!((run.status, &*run.err), (Some(0), "lexicade: cube.txt: kept 1024 words\n"));
}

#[test]
fn check_accepts_a_ladder_or_names_its_first_bad_step() {
    assert_eq!(run("check cat cut cot dot dog").ok(), "valid: 4 moves, par 3\n");
    let written = Home::new().run_with(&["check", "--json", "CAT -> COT, DOT → DOG"]);
    assert_eq!(written.json(), json!({"valid": true, "moves": 3, "par": 3}));
    for published in
        ["WIND-mind-mild-MILL", "CAT - cot - cog - DOG.", "[\"cat\" – cot => cog | dog]"]
    {
        assert_eq!(Home::new().run_with(&["check", published]).ok(), "valid: 3 moves, par 3\n");
    }
    run("check cat cot --target dog").fails(1, "step 1, \"cot\": The ladder does not end");
    run("check cot dot --start cat").fails(1, "step 0");
    assert_eq!(
        run("check cat cut dog --json").fails(1, "only one letter"),
        "{\"cause\":\"not_one_letter\",\"step\":2,\"valid\":false,\"word\":\"dog\"}\n"
    );
}

#[test]
fn check_blames_the_step_that_is_at_fault() {
    run("check cat cot extraordinary").fails(1, "step 2, \"extraordinary\": That is too long");
    run("check extraordinary cat").fails(1, "step 0, \"extraordinary\": That is too long");
    run("check cat cot cut --target cot").fails(1, "step 2, \"cut\": The ladder has reached its");
}

#[test]
fn distances_come_nearest_first() {
    let home = small_list();
    let distances = |options| home.run(&format!("distances cat --words list.txt {options}"));
    assert_eq!(distances("").ok(), "cat 0\ncot 1\ncog 2\ndot 2\ndog 3\n");
    let everyday = distances("--json --everyday-only --everyday everyday.txt").json();
    assert_eq!(everyday[2], json!({"word": "dot", "par": 2}));
}

#[test]
fn stats_measure_the_graph() {
    let expected = json!({
        "length": 3, "words": 6, "edges": 5, "components": 2, "largest": 5, "isolated": 1,
        "diameter": 3, "farthest": ["cat", "dog"],
    });
    let home = small_list();
    assert_eq!(home.run("stats --length 3 --json --words list.txt").json(), expected);
    assert_holds(&home.run("stats --length 9 --words list.txt").ok(), "farthest     -\n");
}

#[test]
fn find_gives_each_word_with_its_place() {
    let found = Home::new().run_with(&["find", "The elf was small", "--json"]).json();
    let eel = json!({"word": "eel", "start": 2, "end": 6, "spans": true, "tier": "everyday"});
    assert!(found.as_array().unwrap().contains(&eel));
    assert!(!run("find Stop, Alice!").ok().contains("pal "));
    assert_holds(&run("find Stop, Alice! --skip-punctuation").ok(), "pal ");
    assert_eq!(run("find 123 --json").fails(1, "no word"), "[]\n");
}

#[test]
fn find_leaves_avoided_words_out_unless_asked() {
    let home = small_list();
    home.write("avoid.txt", "emu");
    let find = "find the mud --words list.txt --avoid avoid.txt";
    home.run(find).fails(1, "no word");
    assert_eq!(home.run(&format!("{find} --allow-avoided")).ok(), "emu   2  6  spans   avoided\n");
}

#[test]
fn help_version_and_completions_are_results() {
    assert_holds(&run("--help").ok(), "Exit status");
    assert_eq!(run("--version").ok(), format!("lexicade {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_holds(&run(&format!("completions {shell}")).ok(), "fold-accents");
    }
}
