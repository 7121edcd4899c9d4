use crate::support::{Home, Run, assert_holds, run};

const BOOK: &str = "# Rainy days\n\n# Warming up\n# Short ones.\ncold to warm\n\
    Old rivals: cat cot dot dog\n  cot: where a baby sleeps\n\
    # Riddles\nA gentle breeze | agent | spy\n";

fn book(text: &str, options: &str) -> Run {
    Home::new().feed(&format!("book - {options}"), text)
}

/// The title page is the first.
fn pages(html: &str) -> Vec<&str> {
    html.split("<section ").skip(1).collect()
}

fn between<'a>(html: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    html.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

#[test]
fn a_book_has_a_title_contents_sections_and_answers_at_the_back() {
    let html = book(BOOK, "").ok();
    let [cover, front, ladders, riddles, answers] = pages(&html)[..] else { panic!("{html}") };
    assert_holds(cover, "<h1>Rainy days</h1>");
    assert_holds(front, "<span>Riddles</span><small>3</small><i></i><b>4</b>");
    assert_holds(ladders, "<h2>Warming up</h2><p>Short ones.</p>");
    assert_holds(ladders, "<b>2</b><span>Old rivals</span>");
    let clues = between(ladders, "<td class=\"clue\">", "<");
    assert_eq!(clues, ["where a baby sleeps", "small round spot"]);
    assert_holds(riddles, "spy (5)");
    assert_holds(&answers.replace('\u{A0}', " "), "CAT → COT → DOT → DOG");
    assert_holds(answers, "AGENT <i><u>A gent</u>le breeze</i>");
    assert!(!html.contains("Name"));
}

#[test]
fn options_set_the_title_the_letters_and_the_answers() {
    let html = book(BOOK, "--title Ours --lower-case --no-key").ok();
    assert_holds(&html, "<h1>Ours</h1>");
    assert_holds(&html, "<th>c</th><th>a</th><th>t</th>");
    assert!(!html.contains("Answers"));
}

#[test]
fn each_answer_names_the_page_of_its_puzzle() {
    let drawn = run("puzzle --seed 1 --count 40").ok();
    let html = book(&format!("# One\n{drawn}# Two\n{drawn}"), "--clues").ok();
    let mut places = Vec::new();
    for (number, page) in (1..).zip(pages(&html)).skip(1) {
        assert_holds(page, &format!("<footer><b>{number}</b>"));
        places.extend(page.matches("<article").map(|_| number.to_string()));
    }
    assert_eq!(places.len(), 80);
    assert_eq!(between(&html, "\">page ", "<"), places);
}

#[test]
fn shuffled_clues_are_the_rungs_own_but_never_in_their_order() {
    let drawn = run("puzzle --seed 2 --count 60 --par 3-5").ok();
    let [plain, shuffled] = ["--clues", "--shuffle-clues"].map(|option| book(&drawn, option).ok());
    let [in_rows, in_lists] =
        [&plain, &shuffled].map(|html| between(html, "<article", "</article"));
    assert_eq!(in_lists.len(), 60);
    for (rows, list) in in_rows.iter().zip(in_lists) {
        let (mut rows, mut list) = (between(rows, "\"clue\">", "<"), between(list, "<li>", "<"));
        assert_ne!(rows, list);
        rows.sort_unstable();
        list.sort_unstable();
        assert_eq!(rows, list);
    }
    assert_eq!(book(&drawn.replace('\n', ", shuffle-clues\n"), "").ok(), shuffled);
}

#[test]
fn what_the_command_prints_makes_the_same_book_with_or_without_solutions() {
    for command in
        ["puzzle --seed 5 --count 9 --resize", "calendar --from 2026-11-30 --to 2026-12-09"]
    {
        let [bare, solved] = ["", "--solution"].map(|it| run(&format!("{command} {it}")).ok());
        assert!(book(&bare, "").ok() == book(&solved, "").ok(), "{command}");
    }
    let riddles = run("riddles --from 2026-11-30 --to 2026-12-09 --solution").ok();
    assert_holds(&book(&riddles, "").ok(), "10 hidden words");
    assert_holds(&book(&riddles, "").ok(), "<h1>Word puzzles</h1>");
}

#[test]
fn an_editors_text_stays_text() {
    let text = "# <x>\n# <x>\n\n# <x>\n# <x>\n<x>: cat cot dot dog\n cot: <x>\n\
        cat cot cog dog, shuffle-clues\n cot: <x>\n<x> A gent <x> | agent | <x>\n";
    let html = book(text, "").ok();
    assert!(!html.contains("<x>") && html.contains("&lt;x&gt;"));
}

#[test]
fn the_editor_hears_of_repeats_and_of_shorter_ladders() {
    let made = book("cat cut cot dot dog\ndog to cat\n", "");
    assert_holds(&made.err, "A reader may find a shorter ladder: cat to dog (line 1)");
    assert_holds(&made.err, "The same as an earlier puzzle: line 2");
    made.ok();
}

#[test]
fn a_bad_file_gives_no_book() {
    let tall = "bat cat eat fat hat mat oat pat rat sat vat vet bet get jet let met net pet set \
        wet yet yes yen den hen men pen ten";
    for (text, cause) in [
        ("cold warm\ncat cut dog\n", "standard input: line 2: cut to dog"),
        (tall, "line 1: this ladder is too tall for a page"),
        (&format!("# {}\ncold warm", "long ".repeat(200)), "more than half a page"),
        ("", "there is no puzzle"),
    ] {
        assert_eq!(book(text, "").fails(2, cause), "");
    }
    run("book missing.txt").fails(2, "missing.txt");
}
