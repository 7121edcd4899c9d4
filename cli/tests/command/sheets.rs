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
    assert_holds(&run.err, "A clue to solve, in place of a ladder: favourite\n");
    assert!(!run.err.contains("check the spelling"), "{}", run.err);
}

#[test]
fn words_with_no_ladder_are_named_and_get_an_exercise() {
    let list =
        "cat\nugly\nbecause\ninformation\nfreind\ndon't\nice cream\nshit\ndank\npoo\nFebruary\n";
    let run = ends(list, "--format html");
    for remark in [
        "3 ladders for 11 words\n",
        "A clue to solve, in place of a ladder: ugly, because\n",
        "A word to find inside it, in place of a ladder: information, ice cream\n",
        "Look, cover, write and check, in place of a ladder: freind, don't, February\n",
        "check the spelling: freind\n",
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
    assert_holds(key, "<li>FORM, in information</li>");
    assert!(!work.to_lowercase().contains("ugly") && !sheet.to_lowercase().contains("shit"));
}

#[test]
fn an_exercise_asks_for_no_word_that_another_task_has() {
    let sheet = ends("berry\nmarry\nAnswer\nanswerphone\n", "--format html --word-bank").ok();
    let (work, key) = halves(&sheet);
    assert_holds(key, "<li>BERRY → MERRY → MARRY</li>");
    assert_holds(work, "Look at <b>marry</b>");
    assert_holds(key, "<li>PHONE, in answerphone</li>");
    assert_holds(&sheet, "Word bank</b> ANSWER MERRY PHONE</p>");
}

#[test]
fn a_name_is_no_mistake() {
    for (list, is_doubted) in
        [("cat\nZoltan\n", false), ("CAT\nFEBRUARY\n", false), ("Cat\nFreind\n", true)]
    {
        assert_eq!(ends(list, "").err.contains("check the spelling"), is_doubted, "{list}");
    }
}

#[test]
fn no_two_words_get_nearly_the_same_ladder() {
    let puzzles = ends("light\nnight\nmight\nright\nsight\n", "--json --solution").json_lines();
    let ladders = Vec::from_iter(puzzles.iter().map(|it| it["solution"].as_array().unwrap()));
    assert!(ladders.len() > 3);
    for (at, ladder) in ladders.iter().enumerate() {
        for earlier in &ladders[..at] {
            let shared = ladder.iter().filter(|word| earlier.contains(word)).count();
            assert!(2 * shared <= ladder.len().min(earlier.len()), "{earlier:?} {ladder:?}");
        }
    }
}

#[test]
fn a_word_with_no_ladder_of_changes_gets_one_of_other_moves() {
    let run = ends("cat\nfriend\nearth\n", "--json --solution");
    assert_holds(&run.err, "adds, drops or rearranges letters: friend, earth\n");
    let puzzles = run.json_lines();
    let kinds = puzzles.iter().map(|it| (it["resize"] == true, it["rearrange"] == true));
    assert!(kinds.eq([(false, false), (true, false), (true, true)]), "{puzzles:?}");
    let sheet = ends("cat\nfriend\nearth\n", "--format html").ok();
    let (work, _) = halves(&sheet);
    assert!(work.contains("Take a letter away") && work.contains("Rearrange"), "{work}");
    assert!(!work.contains("Change the"), "{work}");
}

/// The boxes of each row of the one ladder, and what the row says to do.
fn rows(sheet: &str) -> Vec<(usize, &str)> {
    let rows = halves(sheet).0.lines().filter(|line| line.starts_with("<tr>"));
    let boxes = |row: &str| row.matches("<th>").count() + row.matches("<td>").count();
    rows.map(|row| {
        (boxes(row), row.split(['<', '>']).skip_while(|it| *it != "b").nth(1).unwrap_or(""))
    })
    .collect()
}

#[test]
fn each_row_has_its_words_length_and_can_say_what_to_do() {
    let home = Home::new();
    home.write("list", "cat\ncart\ncard\nhard\nhad\ndah\n");
    let solve = "solve cat dah --words list --resize --rearrange --format html";
    assert_eq!(
        rows(&home.run(&format!("{solve} --instructions")).ok()),
        [
            (3, ""),
            (4, "Add a letter"),
            (4, "Change the last letter"),
            (4, "Change the first letter"),
            (3, "Take a letter away"),
            (3, "Rearrange"),
        ]
    );
}

#[test]
fn a_sheet_takes_its_lists_title_and_can_be_in_lower_case_with_no_key() {
    let list = "Week 3 spellings\nship\nbecause\n";
    let sheet = ends(list, "--format html --lower-case --word-bank --no-key").ok();
    assert_holds(&sheet, "<h1>Week 3 spellings</h1>");
    assert_holds(&sheet, "<th>s</th><th>h</th><th>i</th><th>p</th>");
    assert_holds(&sheet, "Word bank</b> because ");
    assert_holds(&sheet, "Seed 1, vocabulary children.");
    assert!(!sheet.contains("Answer key"));
    assert_holds(&ends(list, "--format html --title Ours").ok(), "<h1>Ours</h1>");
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
    let home = Home::new();
    home.write("list", "qix\nqox\nzox\n");
    let sheet = home.run("solve qix zox --words list --format html --clues").ok();
    assert_eq!(rows(&sheet), [(3, ""), (3, "Change the second letter"), (3, "")]);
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

#[test]
fn seven_letters_have_narrow_cells_only_beside_text() {
    let is_narrow = |options| {
        run(&format!("solve letters batters --format html {options}")).ok().contains("\"wide\"")
    };
    assert!(is_narrow("--instructions") && !is_narrow(""));
}
