//! What is particular to the compact encoding. The properties of the other files cover it too.

use lexicade::layout::Column;
use lexicade::{Dictionary, Error, Pool, Table, Tier, Word};
use lexicade_files::{ListOptions, OptionalNote, TableBuilder};

fn english(lengths: std::ops::RangeInclusive<usize>) -> Table<Vec<u8>> {
    let mut options = ListOptions::default();
    (options.lengths, options.compact, options.notes) = (Some(lengths), true, Some(Vec::new()));
    options.read_dictionary(Dictionary::english()).unwrap().0
}

fn example() -> Vec<u8> {
    let mut builder = TableBuilder::new();
    for (word, &tier) in ["at", "ax", "ox"].into_iter().zip(Tier::ALL) {
        builder.add(Word::new(word).unwrap(), tier);
    }
    builder.build_compact().unwrap().into_bytes()
}

#[test]
fn the_built_in_words_fit_their_budgets_and_are_all_there() {
    assert!(english(3..=5).into_bytes().len() <= 28 * 1024);
    let table = english(1..=10);
    let (words, plain) = (table.dictionary(), Dictionary::english());
    assert!(words.as_bytes().len() <= 460 * 1024);
    assert!(words == plain && words.words().eq(plain.words()));
    for (word, tier) in plain.words() {
        assert_eq!(words.tier(word), Some(tier));
        assert_eq!(words.notes(word).unwrap().is_delicate, plain.notes(word).unwrap().is_delicate);
    }
    for (seed, &pool) in (0..900).flat_map(|seed| Pool::ALL.iter().map(move |pool| (seed, pool))) {
        let length = 2 + seed as usize % 9;
        assert_eq!(words.pick(length, pool, seed), plain.pick(length, pool, seed));
    }
}

#[test]
fn grades_take_little_room_and_none_is_lost() {
    let mut options = ListOptions::default();
    (options.lengths, options.compact) = (Some(3..=6), true);
    options.notes = Some(vec![OptionalNote::Familiarity]);
    let table = options.read_dictionary(Dictionary::english()).unwrap().0;
    let (words, plain) = (table.dictionary(), Dictionary::english());
    for (word, _) in words.words() {
        assert_eq!(words.notes(word).unwrap().familiarity, plain.notes(word).unwrap().familiarity);
    }
    let room = words.as_bytes().len() - english(3..=6).into_bytes().len();
    assert!(room * 8 < words.len() * 3 / 2, "{room}");
}

#[test]
fn ids_may_pass_sixteen_bits() {
    let spelled = |n: u32| [n / 17576, n / 676, n / 26, n].map(|place| b'a' + (place % 26) as u8);
    let mut builder = TableBuilder::new();
    for n in 0..70_000 {
        builder.add(Word::new(spelled(n * 3)).unwrap(), Tier::ALL[n as usize % 7 % 3]);
    }
    let (plain, table) = (builder.clone().build(false).unwrap(), builder.build_compact().unwrap());
    let (words, plain) = (table.dictionary(), plain.dictionary());
    assert!(words.words().eq(plain.words()));
    assert!((0..220_000).map(spelled).all(|word| words.tier(word) == plain.tier(word)));
}

#[test]
fn the_specification_shows_the_bytes_of_its_example() {
    let (table, manual) = (example(), include_str!("../../../docs/formats.md"));
    let sections =
        [(Column::MASKS, 6), (Column::LAST_EDGES, 7), (Column::EdgeLetters, 4), (Column::Tiers, 7)];
    for (column, size) in sections {
        let offset = u32::from_le_bytes(table.as_chunks().0[column.slot(2)]) as usize;
        let bytes: Vec<_> =
            table[offset..][..size].iter().map(|byte| format!("{byte:02x}")).collect();
        let row = format!("| {} | `{}` |", column as usize, bytes.join(" "));
        assert!(manual.contains(&row), "{row}");
    }
}

#[test]
fn a_later_version_is_refused_and_not_trusted() {
    let mut table = example();
    assert_eq!(Dictionary::trusted(&table).len(), 3);
    table[8] = 4;
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&table[8..]);
    table[4..8].copy_from_slice(&checksum.to_le_bytes());
    assert_eq!(Dictionary::open(&table), Err(Error::NewerFormat));
    assert_eq!(Dictionary::check_version(&table), Err(Error::NewerFormat));
    assert!(Dictionary::trusted(&table).is_empty() && !Dictionary::trusted(&table).contains("at"));
    assert_eq!(Dictionary::check_version(&table[..11]), Err(Error::BadTable));
}
