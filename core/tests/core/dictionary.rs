use lexicade::{Dictionary, Error, Morph, Pool, Tier, Word};
use lexicade_files::TableBuilder;
use proptest::prelude::*;

use crate::naive::{self, Naive};
use crate::{seeded, strings};

/// Words of all lengths, in alphabets of 2 to 64 letters.
fn mixed_words() -> impl Strategy<Value = (Naive, Vec<String>)> {
    let shapes = [
        "[a-z]{1,10}",
        "[a-c]{1,10}",
        "[ab]{1,10}",
        "[а-яё]{1,10}",
        "[a-zа-я0-4𝒜]{1,10}",
        "[yz'ß]{1,4}",
    ];
    proptest::sample::select(shapes.to_vec()).prop_flat_map(|shape| {
        let words = proptest::collection::vec((shape, naive::tier()), 0..400);
        (
            words.prop_map(|words| Naive(words.into_iter().collect())),
            proptest::collection::vec(shape, 50),
        )
    })
}

proptest! {
    #![proptest_config(seeded(180))]

    #[test]
    fn a_table_holds_exactly_its_words((naive, others) in mixed_words(), kind in 0..3_usize) {
        let table = &naive.tables()[kind];
        let words = table.dictionary();
        let mut expected: Vec<_> = naive.0.iter().map(|(word, &tier)| (Word::new(word).unwrap(), tier)).collect();
        expected.sort_by_key(|(word, _)| word.len());
        assert_eq!(words.words().collect::<Vec<_>>(), expected);
        assert_eq!((0..).map_while(|index| words.get(index)).collect::<Vec<_>>(), expected);
        assert_eq!((words.len(), words), (expected.len(), naive.table(true).dictionary()));
        for word in naive.0.keys().chain(&others) {
            assert_eq!(words.tier(word), naive.0.get(word).copied());
            assert_eq!(words.tier(format!(" {}", Word::new(word).unwrap().upper())), words.tier(word));
        }
    }

    #[test]
    fn neighbors_are_one_letter_away(naive in naive::graph(), kind in 0..3_usize) {
        let table = &naive.tables()[kind];
        for word in naive.0.keys() {
            assert_eq!(strings(table.dictionary().neighbors(word).unwrap()), naive.neighbors(word, Pool::Playable));
        }
    }

    #[test]
    fn picks_cover_their_pool_and_nothing_else(naive in naive::graph(), kind in 0..3_usize) {
        let table = &naive.tables()[kind];
        for &pool in Pool::ALL {
            let mut picked = strings((0..2000).filter_map(|seed| table.dictionary().pick(naive.length(), pool, seed)));
            picked.sort();
            picked.dedup();
            assert_eq!(picked, naive.pool(pool));
        }
    }
}

#[test]
fn reading_four_bytes_at_a_time_accepts_only_letters() {
    let words = Dictionary::english();
    for word in ["at", "cat", "zany", "azure", "banana", "bazaars", "zigzagged", "abandoning"] {
        for (place, byte) in
            (0..word.len()).flat_map(|place| (0..=255).map(move |byte| (place, byte)))
        {
            let mut typed = word.as_bytes().to_vec();
            typed[place] = byte;
            let padded = [b"           ", &typed[..]].concat();
            assert_eq!(words.tier(&typed), words.tier(padded), "{typed:?}");
        }
    }
}

#[test]
fn aliases_fold_what_players_type() {
    let mut builder = TableBuilder::new();
    ["ete", "ate"]
        .into_iter()
        .for_each(|word| builder.add(Word::new(word).unwrap(), Tier::Everyday));
    let plain = builder.clone().build(true).unwrap();
    builder.alias('é', 'e');
    let table = builder.build(true).unwrap();
    let words = table.dictionary();
    assert_eq!(words.aliases().collect::<Vec<_>>(), [('é', 'e')]);
    assert_ne!(words, plain.dictionary());
    assert_eq!(words.spell_phrase("Un CAFÉ télé").unwrap(), "Un CAFE tele");
    let mut game = Morph::new();
    assert_eq!(game.begin_unchecked(words, "ete", "été"), Err(Error::SameWord));
    game.begin_unchecked(words, "ate", "été").unwrap();
    game.play(words, "ÉTE").unwrap();
    assert_eq!(game.total(), 19);
}
