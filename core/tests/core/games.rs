use lexicade::{
    Date, Dictionary, Entry, Error, HallOfFame, HiddenRules, HiddenWord, Morph, Name, Puzzle,
    Scratch, Solver, Word,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::seeded;

pub fn saved(size: usize, save: impl Fn(&mut [u8]) -> lexicade::Result<usize>) -> Vec<u8> {
    let mut bytes = vec![0; size];
    let used = save(&mut bytes).unwrap();
    assert_eq!(save(&mut bytes[..used - 1].to_vec()), Err(Error::BufferTooSmall));
    bytes[..used].to_vec()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_refused_move_changes_nothing_and_any_game_reloads(actions in proptest::collection::vec((0..40, any::<Index>(), "[a-zA-Z ]{0,4}"), 0..220)) {
        let words = Dictionary::english();
        let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
        let (mut solver, mut game) = (Solver::new(words, &mut scratch), Morph::new());
        for (action, choice, typed) in actions {
            let (before, moves) = (game.clone(), game.legal_moves(words).collect::<Vec<_>>());
            let outcome = match action {
                0..4 if game.is_over() => game.begin(&mut solver, "cat", "dog"),
                0 if choice.index(5) == 0 => game.give_up(),
                1..4 => game.undo(),
                4..7 => game.hint(&mut solver).map(|hint| assert!(moves.contains(&hint))),
                7 => game.clue(&mut solver).map(drop),
                8..12 => game.play(words, typed).map(drop),
                _ if moves.is_empty() => game.undo(),
                _ => game.play(words, choice.get(&moves)).map(drop),
            };
            assert!(outcome.is_ok() || game == before);
            assert_eq!(Morph::load(&saved(Morph::SAVE_SIZE, |bytes| game.save(bytes))).as_ref(), Ok(&game));
        }
    }

    #[test]
    fn a_refused_guess_changes_nothing_and_any_match_reloads(actions in proptest::collection::vec(("[abÉ ,]{0,30}", "[ABé,]{0,2}"), 0..60), skip: bool) {
        let mut rules = HiddenRules::default();
        rules.skip_punctuation = skip;
        let mut game = HiddenWord::with_rules(rules).unwrap();
        for (phrase, word) in actions {
            let before = game.clone();
            let outcome = if game.is_over() { game.hide(phrase, word) } else { game.guess(word).map(drop) };
            assert!(outcome.is_ok() || game == before);
            assert_eq!(HiddenWord::load(&saved(HiddenWord::SAVE_SIZE, |bytes| game.save(bytes))).as_ref(), Ok(&game));
        }
    }

    #[test]
    fn the_hall_keeps_the_best_and_the_latest(scores in proptest::collection::vec(("[A-Z]{1,10}", -3..4), 0..40)) {
        let mut entries: Vec<_> = scores.iter().map(|(name, score)| Entry { name: Name::new(name).unwrap(), score: *score }).collect();
        let mut hall = HallOfFame::new();
        entries.iter().for_each(|&entry| hall.add(entry));
        assert!(hall.latest().iter().eq(entries.iter().rev().take(5)));
        entries.sort_by_key(|entry| -entry.score);
        assert!(hall.best().iter().eq(entries.iter().take(10)));
        assert_eq!(HallOfFame::load(&saved(HallOfFame::SAVE_SIZE, |bytes| hall.save(bytes))), Ok(hall));
    }
}

#[test]
fn the_largest_saves_fit() {
    let wide = |last: char| format!("{}{last}", "𝒜".repeat(9));
    let mut hall = HallOfFame::new();
    (0..15).for_each(|score| hall.add(Entry { name: Name::new(wide('𝒜')).unwrap(), score }));
    assert_eq!(saved(HallOfFame::SAVE_SIZE, |bytes| hall.save(bytes)).len(), 701);

    let mut rules = HiddenRules::default();
    rules.chances = 20;
    let mut hidden = HiddenWord::with_rules(rules).unwrap();
    hidden.hide(wide('𝒞').repeat(8), wide('𝒞')).unwrap();
    while hidden.guess(format!("𝒞{}", "𝒜".repeat(9))).is_ok() {}
    assert_eq!(saved(HiddenWord::SAVE_SIZE, |bytes| hidden.save(bytes)).len(), 1249);

    let ends = ['𝒜', '𝒞', '𝒟'].map(wide);
    let table =
        crate::naive::Naive(ends.iter().map(|word| (word.clone(), lexicade::Tier::Rare)).collect())
            .table(false);
    let mut morph = Morph::new();
    (1..29).for_each(|day| {
        morph.begin_puzzle(table.dictionary(), &daily(&ends[0], &ends[2], day)).unwrap()
    });
    (1..=100).for_each(|moves| assert!(morph.play(table.dictionary(), &ends[moves % 2]).is_ok()));
    assert_eq!(saved(Morph::SAVE_SIZE, |bytes| morph.save(bytes)).len(), 624);
}

fn daily(start: &str, target: &str, day: u32) -> Puzzle {
    let mut puzzle = Puzzle::new(Word::new(start).unwrap(), Word::new(target).unwrap(), 1);
    puzzle.date = Date::new(2027, 1, day).ok();
    puzzle
}

#[test]
fn no_daily_puzzle_scores_twice_however_many_are_played() {
    let (words, mut game) = (Dictionary::english(), Morph::new());
    let days = || [3, 1, 2].into_iter().chain(4..=31);
    for day in days().chain(days()) {
        game.begin_puzzle(words, &daily("cat", "cot", day)).unwrap();
        game.play(words, "cot").unwrap();
    }
    assert_eq!(game.total(), 31 * 19);
}

#[test]
fn only_a_save_gives_the_hidden_word_away() {
    let mut game = HiddenWord::new();
    game.hide("Partially misconstrue fulminations", "rueful").unwrap();
    let mut other = HiddenWord::new();
    other.hide("Partially misconstrue fulminations", "nation").unwrap();
    assert_eq!(format!("{game} {game:?}"), format!("{other} {other:?}"));
}

/// Release 1.0 counted the answer with another apostrophe as a miss, and could save that.
#[test]
fn an_old_miss_with_the_other_apostrophe_still_loads() {
    let mut game = HiddenWord::new();
    game.hide("won't or don't or don’t", "don’t").unwrap();
    game.guess("won't").unwrap();
    let mut bytes = saved(HiddenWord::SAVE_SIZE, |bytes| game.save(bytes));
    let miss = bytes.windows(5).rposition(|text| text == b"won't").unwrap();
    bytes[miss] = b'd';
    let (body, sum) = bytes.split_last_chunk_mut().unwrap();
    *sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body).to_le_bytes();
    let loaded = HiddenWord::load(&bytes).unwrap();
    assert!(loaded.misses().eq(["don't"]) && !loaded.is_over());
    assert_eq!(saved(HiddenWord::SAVE_SIZE, |bytes| loaded.save(bytes)), bytes);
}

#[test]
fn either_apostrophe_finds_a_listed_word() {
    for (listed, typed) in [("don't", "don’t"), ("don’t", "DON'T")] {
        let mut builder = lexicade_files::TableBuilder::new();
        builder.add(Word::new(listed).unwrap(), lexicade::Tier::Everyday);
        let table = builder.build(false).unwrap();
        assert!(table.dictionary().contains(typed));
        assert_eq!(table.dictionary().spell(typed).unwrap(), listed);
    }
}

#[test]
fn what_help_would_cost_is_what_it_takes_off() {
    use lexicade::Help;

    let words = Dictionary::english();
    let mut scratch = vec![0; words.scratch_size(lexicade::Scratch::Least)];
    let mut solver = lexicade::Solver::new(words, &mut scratch);
    let mut rules = lexicade::MorphRules::default();
    rules.hint_cost = 5;
    let mut game = Morph::with_rules(rules).unwrap();
    game.begin(&mut solver, "cold", "warm").unwrap();
    let costs = |game: &Morph| (game.help(), game.clue_cost(), game.hint_cost(), game.score());
    assert_eq!(costs(&game), (None, 3, 5, 20));
    game.clue(&mut solver).unwrap();
    assert_eq!(costs(&game), (Some(Help::Clue), 0, 2, 17));
    let hint = game.hint(&mut solver).unwrap();
    game.clue(&mut solver).unwrap();
    assert_eq!(costs(&game), (Some(Help::Hint), 0, 0, 15));
    game.play(words, hint).unwrap();
    assert_eq!(costs(&game), (None, 3, 5, 14));
}
