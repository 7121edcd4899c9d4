use lexicade::{
    Ansi, Computer, Console, Context, Date, Dictionary, HallOfFame, HiddenWord, Plain, Scratch,
    Solver, Tier,
};
use proptest::prelude::*;

use crate::naive::Naive;
use crate::seeded;

/// A server holds a context across an `await`, so this has to compile.
const _: () = {
    const fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<Context<'_>>();
};

/// Feeds the lines, and returns the console with the first screen and the one after each line.
fn play(words: Dictionary<'_>, lines: &[impl AsRef<[u8]>]) -> (Console, Vec<String>) {
    play_with(Computer::ENGLISH_PHRASES, words, lines)
}

fn play_with(
    phrases: &str,
    words: Dictionary<'_>,
    lines: &[impl AsRef<[u8]>],
) -> (Console, Vec<String>) {
    let (mut scratch, mut hall) = (vec![0; words.scratch_size(Scratch::Fast)], HallOfFame::new());
    let mut context = Context::new(Solver::new(words, &mut scratch), &mut hall);
    (context.today, context.phrases) = (Date::new(2027, 1, 1).ok(), phrases.as_bytes());
    let mut console = Console::new(1);
    console.open(&mut context).unwrap();
    let mut screens = vec![screen(&console, context.hall)];
    for line in lines {
        let event = console.feed(line, &mut context);
        screens.push(screen(&console, context.hall));
        assert!(
            event.quit || screens.last().unwrap().ends_with(' '),
            "every screen ends in a prompt"
        );
    }
    (console, screens)
}

pub fn screen(console: &Console, hall: &HallOfFame) -> String {
    let mut screen = Plain(String::new());
    console.draw(hall, &mut screen).and_then(|()| console.draw_prompt(&mut screen)).unwrap();
    screen.0
}

fn line() -> impl Strategy<Value = Vec<u8>> {
    let likely =
        "[3-5thcdlfyn]?|/(hint|undo|giveup|help)|cat|cot|dog|dot|eel|elf|The elf was small";
    prop_oneof![12 => likely.prop_map(String::into_bytes), 1 => "(?s).{0,90}".prop_map(String::into_bytes), 1 => any::<Vec<u8>>()]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_input_reaches_the_screen_as_a_control(lines in proptest::collection::vec(line(), 0..120)) {
        let shown = play(Dictionary::english(), &lines).1.concat();
        assert!(shown.chars().all(|c| matches!(c, '\n' | '\t') || !(c.is_control() || ('\u{2028}'..='\u{202E}').contains(&c))));
    }
}

#[test]
fn the_menu_is_the_classic_one() {
    let classic = "LET'S PLAY WORD MORPH\n\nGAME SCORE: 0\n\n 3 - Three-Letters\n 4 - Four-Letters\n 5 - Five-Letters\n T - Two-Player mode\n H - Hidden Word\n";
    let menu = &play(Dictionary::english(), &[""]).1[0];
    assert!(menu.contains(classic) && menu.ends_with("Choose: "), "{menu}");
}

#[test]
fn a_sparse_list_says_so_and_still_plays() {
    let table =
        Naive(["cat", "cot"].map(|word| (word.to_owned(), Tier::Everyday)).into()).table(true);
    let (console, screens) = play(table.dictionary(), &["3", "t", "cat", "cot", "cot"]);
    assert!(screens[0].contains("3 - Three-Letters (this word list has no fair puzzle)"));
    assert!(screens[1].starts_with("--- The word list has no such puzzle"));
    assert_eq!(console.morph().total(), 19);
}

#[test]
fn the_menu_does_not_wait_to_learn_that_a_dense_list_has_no_puzzle() {
    let letters = || 'a'..='f';
    let words = letters()
        .flat_map(|a| letters().flat_map(move |b| letters().map(move |c| format!("x{a}{b}{c}"))));
    let table = Naive(words.map(|word| (word, Tier::Everyday)).collect()).table(false);
    let (_, screens) = play(table.dictionary(), &["4", "l"]);
    assert!(screens[0].contains("4 - Four-Letters\n"), "the menu searched");
    assert!(screens[1].starts_with("--- The word list has no such puzzle"));
    assert!(screens[2].contains("4 - Four-Letters (this word list has no fair puzzle)"));
}

#[test]
fn a_game_that_is_left_out_is_not_offered() {
    let words = Dictionary::english();
    let (mut scratch, mut hall) = (vec![0; words.scratch_size(Scratch::Least)], HallOfFame::new());
    let mut context = Context::new(Solver::new(words, &mut scratch), &mut hall);
    let mut console = Console::of(1, (), HiddenWord::new(), ());
    console.open(&mut context).unwrap();
    let mut shown = Plain(String::new());
    for line in ["4", "/help", "h"] {
        console.draw(context.hall, &mut shown).unwrap();
        console.feed(line, &mut context);
    }
    console.draw_prompt(&mut shown).unwrap();
    assert!(shown.0.starts_with("\n H - Hidden Word\n M - Match of Hidden Word: open-ended\n F - Hall of fame\n Q - Quit\n--- Type one"));
    assert!(shown.0.ends_with("type a phrase: ") && !shown.0.contains("Morph"), "{}", shown.0);
}

#[test]
fn the_hidden_word_is_on_no_screen_until_its_turn_is_over() {
    let (console, screens) =
        play(Dictionary::english(), &["h", "The elf was small", "eelz", "eel", "elf", "/help"]);
    let shown = format!("{}{console:?}", screens.concat());
    assert!(!shown.to_lowercase().contains("eel"), "{shown}");
}

#[test]
fn colour_marks_the_changed_letter_and_the_right_ones() {
    let mut screen = Ansi(String::new());
    play(Dictionary::english(), &["t", "cat", "dog", "cot", "hot"])
        .0
        .morph()
        .draw(&mut screen)
        .unwrap();
    assert!(
        screen
            .0
            .contains("1 C\x1B[1;4;32mO\x1B[0mT\n       2 \x1B[4;33mH\x1B[0m\x1B[1;32mO\x1B[0mT\n"),
        "{:?}",
        screen.0
    );
}

#[test]
fn the_computer_folds_accents_as_the_words_do() {
    let mut builder = lexicade_files::TableBuilder::new();
    builder.add("ete".parse().unwrap(), Tier::Everyday);
    builder.alias('é', 'e');
    let table = builder.build(false).unwrap();
    let (console, _) =
        play_with("Un café télé", table.dictionary(), &["c", "Un été", "ete", "", "été"]);
    assert_eq!(console.hidden_word().scores(), [11, 10]);
    let (_, screens) = play_with("No such word", table.dictionary(), &["c"]);
    assert!(
        screens[1].starts_with("--- None of the computer's phrases")
            && screens[1].ends_with("Choose: ")
    );
}

#[test]
fn there_is_a_way_out_of_every_set_up() {
    let (_, screens) = play(Dictionary::english(), &["t", "nymph", "sugar", "/undo"]);
    assert!(screens[3].contains("/undo") && screens[4].ends_with("start word: "));
    let half_a_round = ["h", "The elf", "eel", "eel"];
    let last_screen = |rest: &[&str]| {
        play(Dictionary::english(), &[&half_a_round, rest].concat()).1.pop().unwrap()
    };
    assert!(last_screen(&["/giveup"]).ends_with("Choose: "));
    assert!(
        last_screen(&["The elf", "elf", "elf", "y", "/giveup"])
            .starts_with("Player 2 wins the match.")
    );
}
