use lexicade::Dictionary;

use crate::support::{Home, Run, assert_holds, run};

const CHILDREN: &str = "--vocabulary children --seed 1";

fn ends(list: &str, options: &str) -> Run {
    Home::new().feed(&format!("puzzle --ends - {CHILDREN} {options}"), list)
}

/// What the pupil gets, after the example, and the key.
fn halves(sheet: &str) -> (&str, &str) {
    sheet.split_once("class=\"ladders").unwrap().1.split_once("class=\"key\"").unwrap()
}

#[test]
fn each_word_starts_a_puzzle_in_the_lists_order_and_in_every_format() {
    let list = "ship\ncat\nShop\nchick\nCAT\n";
    let puzzles = ends(list, "--json --solution").json_lines();
    assert!(puzzles.iter().map(|it| &it["start"]).eq(["ship", "cat", "shop", "chick"]));
    let (text, sheet) = (ends(list, "").ok(), ends(list, "--format html").ok());
    for (puzzle, line) in puzzles.iter().zip(text.lines()) {
        let ladder: Vec<String> = serde_json::from_value(puzzle["solution"].clone()).unwrap();
        assert_eq!(
            line,
            format!("{} to {}, par {}", ladder[0], ladder[ladder.len() - 1], ladder.len() - 1)
        );
        assert_holds(halves(&sheet).1, &ladder.join(" → ").to_uppercase());
    }
    assert_holds(&sheet, "Seed 1, vocabulary children.");
    assert!(ends(list, "--par 2 --json").json_lines().iter().all(|it| it["par"] == 2));
}

#[test]
fn the_list_may_have_any_shape() {
    let (home, expected) = (Home::new(), ends("ship\ncat\nhen\n", "").ok());
    for (name, list, options) in [
        ("a.txt", "Week 3 spellings\n\n1. ship\n2. cat\n3. hen\n", ""),
        ("b.txt", "ship, cat, hen", ""),
        ("c.csv", "Word,Meaning\r\nShip,a big boat\r\nCat,a pet\r\nHen,a bird\r\n", ""),
        ("d.json", r#"["ship", "cat", "hen"]"#, ""),
        ("e.csv", "old,new\nbus,ship\nsun,cat\nfox,hen\n", "--column new"),
    ] {
        home.write(name, list);
        assert_eq!(
            home.run(&format!("puzzle --ends {name} {CHILDREN} {options}")).ok(),
            expected,
            "{name}"
        );
    }
}

#[test]
fn a_sheet_takes_a_regional_spelling() {
    let run = ends("favourite\ncat\n", "--format html");
    assert_holds(&run.err, "No ladder: favourite\n");
    assert!(!run.err.contains("misspelt"), "{}", run.err);
}

#[test]
fn words_with_no_ladder_are_named_and_get_an_exercise() {
    let list = "cat\nugly\nbecause\ninformation\nfreind\ndon't\nice cream\nshit\ndank\npoo\na\n";
    let run = ends(list, "--format html");
    for remark in [
        "3 ladders for 11 words\n",
        "No ladder: ugly, because",
        "too long: information\n",
        "(a name, or misspelt?): freind, don't",
        "more than one word: ice cream\n",
        "unfit for a sheet: shit\n",
        "outside the vocabulary: dank\n",
        "delicate: poo\n",
    ] {
        assert_holds(&run.err, remark);
    }
    let sheet = run.ok();
    let (work, key) = halves(&sheet);
    assert_holds(work, &format!("<i>{}</i>", Dictionary::english().clue("ugly").unwrap()));
    assert_holds(work, "Look at <b>freind</b>");
    assert_holds(key, "<li>UGLY</li>");
    assert_holds(key, "<li>CAUSE, in because</li>");
    assert!(!work.to_lowercase().contains("ugly") && !sheet.to_lowercase().contains("shit"));
}

#[test]
fn an_exercise_asks_for_no_word_that_another_task_has() {
    let sheet = ends("berry\nmarry\nFriend\nfriendship\n", "--format html --word-bank").ok();
    let (work, key) = halves(&sheet);
    assert_holds(key, "<li>BERRY → MERRY → MARRY</li>");
    assert_holds(work, "Look at <b>marry</b>");
    assert_holds(key, "<li>ENDS, in friendship</li>");
    assert_holds(&sheet, "Word bank</b> ENDS FRIEND MERRY</p>");
}

#[test]
fn a_list_that_gives_nothing_says_why() {
    assert_eq!(ends("ugly\n", "").fails(1, "None of these words has a ladder"), "");
    assert!(!ends("ugly\n", "--format html").ok().contains("Example"));
    ends("\n", "").fails(2, "no usable word");
    ends("cat\n", "--count 2").fails(2, "cannot be used with");
    ends("cat\n", "--words -").fails(2, "only one list");
    ends("cat\n", "--clues").fails(2, "need --format html");
    run("puzzle --ends nowhere.txt").fails(2, "nowhere.txt");
    let many =
        Dictionary::english().words().skip(5000).take(1001).map(|(word, _)| format!("{word}\n"));
    ends(&many.collect::<String>(), "").fails(2, "not 1001");
}

#[test]
fn the_clues_and_the_bank_describe_the_key() {
    let pairs = ["solve", "cold", "warm", "cat", "dog", "--format", "html"];
    let plain = Home::new().run_with(&pairs).ok();
    let extras = ["--clues", "--word-bank", "--title", "Week <3> & more"];
    let sheet = Home::new().run_with(&[&pairs[..], &extras].concat()).ok();
    let (work, key) = halves(&sheet);
    let ladders =
        ["cold warm", "cat dog"].map(|pair| run(&format!("solve {pair} --familiar")).ok());
    let mut missing = Vec::new();
    for ladder in ladders.iter().map(|it| it.split_whitespace().collect::<Vec<_>>()) {
        assert_holds(key, &ladder.join(" → ").to_uppercase());
        missing.extend(&ladder[1..ladder.len() - 1]);
    }
    let clues = work.split("class=\"clue\">").skip(1).map(|rest| rest.split_once('<').unwrap().0);
    let meanings = missing.iter().map(|word: &&str| Dictionary::english().clue(word).unwrap());
    assert!(clues.map(|clue| clue.replace("&#39;", "'")).eq(meanings), "{work}");
    missing.sort_unstable();
    assert_holds(&sheet, &format!("Word bank</b> {}</p>", missing.join(" ").to_uppercase()));
    assert_holds(&sheet, "<h1>Week &lt;3&gt; &amp; more</h1>");
    assert!(!plain.contains("Word bank") && !halves(&plain).0.contains("clue"));
}

#[test]
fn a_rung_with_no_clue_says_which_letter_changes() {
    assert_holds(&run("solve walking telling --format html --clues").ok(), "change letter ");
}

#[test]
fn chosen_pairs_are_checked() {
    let sheet = run("solve cat dog ugly ahoy --format html").fails(1, "ugly to ahoy: No ladder");
    assert_eq!(halves(&sheet).1.matches("<li>").count(), 1);
    for (arguments, cause) in [
        ("cat dog hen --format html", "no target"),
        ("cat dog hen duck --format html", "hen to duck: "),
        ("cat dog hen hen --format html", "must be different"),
        ("cat dog hen xqz --format html", "\"xqz\""),
        ("cat dog --format html --all", "no sheet"),
        ("cat dog hen pig", "--format html"),
        ("cat dog --title Pets", "--format html"),
    ] {
        assert_eq!(run(&format!("solve {arguments}")).fails(2, cause), "");
    }
}
