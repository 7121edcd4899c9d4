//! Splits. A pair keeps its part in every release, so the pinned parts never change.

use lexicade::{Split, Word};

/// Each of so many parts that has the pair.
fn parts_with(start: &str, target: &str, parts: u16) -> Vec<u16> {
    let (start, target) = (Word::new(start).unwrap(), Word::new(target).unwrap());
    let split = |part| format!("{part}/{parts}").parse::<Split>().unwrap();
    (1..=parts).filter(|&part| split(part).contains(start, target)).collect()
}

#[test]
fn a_pair_is_in_its_pinned_part_and_no_other() {
    // Worked out with Python's hashlib, by the manual's formula.
    for (start, target, pinned) in [
        ("cold", "warm", [1, 3, 5, 414]),
        ("cat", "dog", [2, 5, 10, 983]),
        ("HEAD", "Tail", [2, 5, 9, 822]),
        ("black", "white", [2, 5, 9, 831]),
        ("été", "ôta", [2, 5, 10, 974]),
        ("zèle", "être", [2, 4, 8, 708]),
        ("кот", "кит", [1, 1, 1, 53]),
    ] {
        for (parts, part) in [2, 5, 10, 1000].into_iter().zip(pinned) {
            assert_eq!(parts_with(start, target, parts), [part], "{start} {target}");
            assert_eq!(parts_with(target, start, parts), [part], "{target} {start}");
        }
    }
}

#[test]
fn a_split_is_written_as_it_is_read() {
    for text in ["1/1", "5/5", "1-4/5", "1000/1000"] {
        assert_eq!(text.parse::<Split>().unwrap().to_string(), text);
    }
}

#[test]
fn other_text_is_refused() {
    for text in ["", "5", "0/5", "6/5", "1/0", "-1/5", "3-2/5", "1-6/5", "1/1001", "1/2/3", "test"]
    {
        assert!(text.parse::<Split>().is_err(), "{text}");
    }
}
