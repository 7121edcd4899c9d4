//! What each released format wrote, in `tests/pinned`, opens whole. Those files never change.

use lexicade::{
    Calendar, Console, Context, Daily, Dictionary, End, Entry, Familiarity, HallOfFame, Help,
    HiddenWord, Morph, MoveKinds, Plain, Pool, Record, Riddle, Schedule, Scratch, Series, Solver,
    Tier,
};
use lexicade_files::{RecordStore, ScoreFile};

fn path(name: &str) -> String {
    format!("{}/../pinned/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(path(name)).unwrap()
}

fn shown(entries: &[Entry]) -> String {
    entries.iter().map(|entry| format!("{}:{};", entry.name, entry.score)).collect()
}

#[test]
fn a_table_with_an_index_and_aliases_in_format_1() {
    let table = bytes("table-1.lxt");
    let words = Dictionary::open(&table).unwrap();
    let listed: String =
        words.words().map(|(word, tier)| format!("{word}:{} ", tier.name())).collect();
    assert_eq!(
        listed,
        "я:everyday еж:everyday дом:everyday дым:everyday ком:rare кот:everyday лом:avoided математика:rare "
    );
    assert!(words.has_index() && words.contains("Ёж"));
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    assert!(
        Solver::new(words, &mut scratch)
            .ladder("дым", "кот", Pool::Playable)
            .unwrap()
            .eq(["дым", "дом", "ком", "кот"])
    );
}

#[test]
fn a_plain_latin_table_in_format_1() {
    let table = bytes("table-latin-1.lxt");
    let words = Dictionary::open(&table).unwrap();
    assert_eq!((words.words().count(), words.fingerprint()), (447, 0x5cf2_a9bc_d263_d60e));
    for (word, tier) in words.words() {
        assert!(word.len() == 3 && tier == Tier::Everyday && words.contains(word));
        assert!(Dictionary::english().contains(word));
    }
}

#[test]
fn a_table_with_every_note_in_formats_1_to_3() {
    for version in 1..=3 {
        let table = bytes(&format!("table-notes-{version}.lxt"));
        let words = Dictionary::open(&table).unwrap();
        assert_eq!((table[8], words.is_compact()), (version, version > 1));
        assert_has_every_note(words);
    }
}

fn assert_has_every_note(words: Dictionary<'_>) {
    use Familiarity::{Child, Common, Known, Obscure};

    let noted = words.words().map(|(word, _)| words.notes(word).unwrap());
    let noted: Vec<_> = noted
        .map(|n| (n.is_delicate, n.familiarity.unwrap(), n.is_base_form.unwrap(), n.clue))
        .collect();
    assert!(words.words().map(|(word, _)| word).eq(["cat", "cot", "kat", "sot", "tom", "cats"]));
    assert_eq!(
        noted,
        [
            (false, Child, true, Some("pet that purrs")),
            (false, Common, true, Some("bed for a bébé")),
            (false, Obscure, true, None),
            (true, Known, true, None),
            (false, Known, true, Some("pet that purrs")),
            (false, Child, false, Some("pets that purr")),
        ]
    );
}

#[test]
fn a_compact_table_with_aliases_in_format_2() {
    let (table, plain) = (bytes("table-2.lxt"), bytes("table-1.lxt"));
    let [words, plain] = [&table, &plain].map(|table| Dictionary::open(table).unwrap());
    assert!(words.is_compact() && words.words().eq(plain.words()) && words.contains("Ёж"));
    assert_eq!(words.fingerprint(), plain.fingerprint());
}

#[test]
fn a_compact_table_with_masks_and_delicate_marks_in_format_2() {
    let table = bytes("table-latin-2.lxt");
    let (words, english) = (Dictionary::open(&table).unwrap(), Dictionary::english());
    assert!(words.is_compact() && words.fingerprint() == 0x24ff_46af_67ec_1c7e);
    assert!(words.words().all(|(word, _)| word.len() == 4 && english.contains(word)));
    let in_tier = |tier| words.words().filter(|it| it.1 == tier).count();
    assert_eq!([Tier::Everyday, Tier::Rare, Tier::Avoided].map(in_tier), [1790, 3755, 50]);
    let is_delicate = |table: Dictionary<'_>, word| table.notes(word).unwrap().is_delicate;
    let marked: Vec<_> = words.words().filter(|it| is_delicate(words, it.0)).collect();
    assert_eq!(marked.len(), 91);
    assert!(marked.iter().all(|it| is_delicate(english, it.0)));
}

#[test]
fn a_compact_table_with_grades_in_format_3() {
    let table = bytes("table-latin-3.lxt");
    let words = Dictionary::open(&table).unwrap();
    let graded = |tier, grade| {
        let has_grade = |word| words.notes(word).unwrap().familiarity == Some(grade);
        words.words().filter(|it| it.1 == tier && has_grade(it.0)).count()
    };
    let grades = [Familiarity::Child, Familiarity::Common, Familiarity::Known];
    assert_eq!(grades.map(|grade| graded(Tier::Everyday, grade)), [312, 150, 46]);
    assert_eq!(grades.map(|grade| graded(Tier::Rare, grade)), [0, 3, 16]);
}

#[test]
fn a_compact_turkish_table_with_grades_in_format_259() {
    use Familiarity::{Child, Common, Known, Obscure};

    let table = bytes("table-tr-3.lxt");
    let words = Dictionary::open(&table).unwrap();
    assert_eq!((&table[8..10], words.words().count()), (&259_u16.to_le_bytes()[..], 5));
    let notes = ["KIZ", "KIR", "KİR", "KİL"].map(|word| words.notes(word).unwrap());
    assert_eq!(notes.map(|it| it.familiarity.unwrap()), [Child, Known, Common, Obscure]);
    assert_eq!(notes.map(|it| it.clue), [Some("genç kadın"), None, Some("leke"), Some("toprak")]);
}

#[test]
fn a_game_of_word_morph_in_format_1() {
    let (words, mut game) = (Dictionary::english(), Morph::load(&bytes("morph-1.save")).unwrap());
    let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
    let mut solver = Solver::new(words, &mut scratch);
    let rules = game.rules();
    assert_eq!((rules.base_score, rules.hint_cost, rules.allow_avoided), (30, 3, true));
    assert!(game.ladder().eq(["swan", "span"]) && game.target().unwrap() == "quit");
    assert_eq!(game.hint(&mut solver).unwrap(), "spin");
    assert_eq!(
        (game.moves(), game.hints(), game.par(), game.score(), game.total()),
        (2, 1, Some(5), 25, 29)
    );
    assert_eq!(game.date(), "2027-01-01".parse().ok());
    game.begin_puzzle(words, &solver.daily(game.date().unwrap(), 4).unwrap()).unwrap();
    assert!(game.is_replay());
}

#[test]
fn a_match_of_hidden_word_in_format_1() {
    let mut game = HiddenWord::load(&bytes("hidden-1.save")).unwrap();
    assert_eq!(*game.phrase().unwrap(), "Un CAFÉ, TÉlé");
    assert!(game.misses().eq(["café"]));
    assert_eq!((game.turns(), game.points(), game.chances(), game.length()), (1, 9, 3, None));
    game.guess("été").unwrap();
    assert_eq!(game.scores(), [11, 14]);
}

#[test]
fn a_round_of_the_calendar_in_format_2() {
    let game = Morph::load(&bytes("morph-2.save")).unwrap();
    assert!(game.ladder().eq(["wind"]) && game.target().unwrap() == "mill");
    assert_eq!((game.number(), game.date()), (Some(1), "2026-11-30".parse().ok()));
}

#[test]
fn a_match_of_one_round_in_format_2() {
    let mut game = HiddenWord::load(&bytes("hidden-2.save")).unwrap();
    game.guess("elf").unwrap();
    assert_eq!((game.rules().rounds, game.is_match_over(), game.scores()), (1, true, [10, 11]));
}

#[test]
fn a_round_in_turkish_in_format_3() {
    let (game, mut screen) = (Morph::load(&bytes("morph-3.save")).unwrap(), Plain(String::new()));
    assert!(game.ladder().eq(["kız", "kır", "kir"]));
    game.draw(&mut screen).unwrap();
    assert!(screen.0.starts_with("Morph KIZ to KİL"), "{}", screen.0);
}

#[test]
fn a_round_from_both_ends_in_format_4() {
    let mut game = Morph::load(&bytes("morph-4.save")).unwrap();
    assert!(game.ladder().eq(["cat", "act", "at"]) && game.lower_ladder().eq(["hose"]));
    assert_eq!((game.move_kinds(), game.end()), (MoveKinds::ALL, End::Target));
    assert_eq!((game.moves(), game.help(), game.redo()), (4, Some(Help::Hint), Ok(())));
    assert!(game.lower_ladder().eq(["shoe", "hose"]));
}

#[test]
fn a_turn_in_turkish_in_format_3() {
    let mut game = HiddenWord::load(&bytes("hidden-3.save")).unwrap();
    assert!(game.misses().eq(["kir"]));
    game.guess("KIZ").unwrap();
    assert_eq!(game.scores(), [0, 9]);
}

#[test]
fn a_riddle_in_format_1() {
    let mut game = Riddle::load(&bytes("riddle-1.save")).unwrap();
    assert_eq!(game.phrase(), Some("Is that car older than you are?"));
    assert_eq!((game.clue(), game.first_letter()), (Some("Christmas song"), Some('c')));
    game.guess("carol").unwrap();
    assert_eq!((game.number(), game.points(), game.is_over()), (Some(26), 5, true));
}

#[test]
fn a_riddle_in_format_2() {
    let game = Riddle::load(&bytes("riddle-2.save")).unwrap();
    assert_eq!((game.date(), game.number()), ("2026-12-25".parse().ok(), Some(7)));
}

#[test]
fn a_packed_calendar_in_format_1() {
    let text = bytes("calendar-1.txt");
    let (calendar, solver) =
        (Calendar::new(&text), &mut Solver::new(Dictionary::english(), &mut []));
    assert_eq!(calendar.schedule().check(), Ok(()));
    let days = calendar.schedule().dates().map(|date| {
        let (day, title) = (calendar.puzzle(date, solver).unwrap(), calendar.title(date));
        format!("{date} {} {} {} {}", day.start, day.target, day.par, title.unwrap_or("-"))
    });
    assert!(days.eq([
        "2027-03-01 cat dog 3 Café pets",
        "2027-03-08 cold warm 4 -",
        "2027-03-09 stone shore 2 -"
    ]));
}

#[test]
fn a_record_in_format_1() {
    let record = Record::load(&bytes("record-1.save")).unwrap();
    assert_eq!((record.series(), record.fingerprint()), (Series::Riddles, u64::MAX));
    let totals = record.totals("2026-12-25".parse().unwrap());
    assert_eq!((totals.played, totals.streak, totals.over_par), (1, 1, [0, 0, 1, 0, 0]));
}

#[test]
fn a_daily_game_in_format_1_and_its_record_in_format_2() {
    let (mut daily, today) =
        (Daily::load(&bytes("daily-1.save")).unwrap(), "2026-12-02".parse().unwrap());
    let totals = daily.totals(today);
    assert_eq!((totals.played, totals.best_streak, totals.over_par), (1, 1, [0, 1, 0, 0, 0]));
    assert_eq!(Record::load(&bytes("record-2.save")).unwrap().totals(today), totals);
    assert!(daily.unfinished().map(|date| date.to_string()).eq(["2026-12-01", "2026-12-02"]));
    assert_eq!((daily.date(), daily.morph().unwrap().hints()), (Some(today), 1));
    let solver = &mut Solver::new(Dictionary::english(), &mut []);
    daily.open(solver, Calendar::new(Calendar::ENGLISH), Calendar::FIRST_DAY).unwrap();
    assert!(daily.morph().unwrap().ladder().eq(["wind", "mind", "mild", "mill"]));
}

#[test]
fn a_folder_of_daily_games_has_each_series_results() {
    let (store, today) = (RecordStore::new(path("records-2")), "2026-12-31".parse().unwrap());
    let results = |series, id| {
        let totals = store.daily(series, id).unwrap().totals(today);
        (totals.played, totals.over_par)
    };
    assert_eq!(results(Series::Calendar, Schedule::ENGLISH_ID), (1, [0, 1, 0, 0, 0]));
    assert_eq!(results(Series::Riddles, Schedule::ENGLISH_ID), (1, [0, 1, 0, 0, 0]));
    assert_eq!(results(Series::Daily, 0x5abf_68e5_dff5_7014), (1, [0; 5]));
    let own = Calendar::new("2026-12-01\tcat\tdog").schedule().id().unwrap();
    assert_eq!(results(Series::Calendar, own), (1, [1, 0, 0, 0, 0]));
}

#[test]
fn a_folder_of_daily_games_has_what_was_left_unfinished() {
    let (store, words) = (RecordStore::new(path("records-2")), Dictionary::english());
    let [mut ladders, riddles] = [Series::Calendar, Series::Riddles]
        .map(|it| store.daily(it, Schedule::ENGLISH_ID).unwrap());
    let day = "2026-12-01".parse().unwrap();
    assert!(ladders.unfinished().eq([day]) && riddles.unfinished().eq([day]));
    ladders.open(&mut Solver::new(words, &mut []), Calendar::new(Calendar::ENGLISH), day).unwrap();
    assert!(ladders.morph().unwrap().ladder().eq(["cold", "cord"]));
    let left = store.rounds(words.fingerprint()).unwrap().unwrap();
    assert!(left.morph().ladder().eq(["cat", "cot"]) && left.hidden_word().misses().eq(["elf"]));
}

#[test]
fn a_console_in_format_2() {
    let (words, mut hall) = (Dictionary::english(), HallOfFame::new());
    let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
    let mut context = Context::new(Solver::new(words, &mut scratch), &mut hall);
    (context.today, context.calendar) =
        (Some(Calendar::FIRST_DAY), Calendar::new(Calendar::ENGLISH));
    let mut console = Console::load(&bytes("console-2.save")).unwrap();
    for line in ["dot", "dog", "y", "p"] {
        console.feed(line, &mut context);
    }
    assert!(console.morph().ladder().eq(["wind", "mind"]) && console.morph().total() == 17);
}

#[test]
fn a_console_in_format_1() {
    let (words, mut hall) = (Dictionary::english(), HallOfFame::new());
    let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
    let mut console = Console::load(&bytes("console-1.save")).unwrap();
    assert!(console.morph().ladder().eq(["cat", "cot"]));
    assert_eq!(console.morph().total(), 19);
    console.feed("carol", &mut Context::new(Solver::new(words, &mut scratch), &mut hall));
    let mut screen = Plain(String::new());
    console.draw(&hall, &mut screen).unwrap();
    assert!(screen.0.contains("[car ol]der") && screen.0.contains("8 points"), "{}", screen.0);
}

#[test]
fn a_hall_of_fame_and_a_score_file_in_format_1() {
    let scores = ScoreFile::new(path("scores-1.txt")).load().unwrap();
    assert_eq!(shown(&scores.entries), "JJ:14;Zoë:20;007:-3;Lee, \"Al\":14;Mary Ann:0;JJ:7;");
    assert!(scores.unreadable.is_empty());
    assert_eq!(HallOfFame::load(&bytes("hall-1.save")), Ok(scores.hall()));
}
