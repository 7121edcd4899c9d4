//! A reading that passes over most of the words is refused.

use lexicade_files::ListErrorKind;

use super::{check, options};

const WORDS: usize = 26 * 26 * 3;

/// Each of 2,028 different words, as `write` has it.
fn list(write: impl Fn(&str) -> String) -> String {
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    let word = |at| format!("z{}{}{}", letter(at / 676), letter(at / 26), letter(at));
    (0..WORDS).map(|at| write(&word(at))).collect()
}

fn kept(option: &str, text: &str) -> usize {
    options(option).read_bytes(text.as_bytes()).unwrap().1.kept
}

#[test]
fn words_are_found_among_punctuation_and_after_a_preface() {
    let preface = "1234\n".repeat(600);
    for text in [
        list(|word| format!("{word}:")),
        list(|word| format!("<{word}>")),
        list(|word| format!("INSERT INTO words VALUES ('{word}');\n")),
        list(|word| format!("<w>{word}</w>\n")),
        format!(r#"{{"title": "zoo", "text": "{}"}}"#, list(|word| format!("{word} "))),
        preface.clone() + &list(|word| format!("{word} - a thing\n")),
        preface + &list(|word| format!("7\t{word}\ta thing\n")),
        format!("function all() {{\nreturn [{}];\n}}\n", list(|word| format!("'{word}',"))),
    ] {
        assert_eq!(kept("-", &text), WORDS, "{}", &text[text.len() - 40..]);
    }
    let calls = "do add('ant');\ndo add('bear');\ndo add('owl');\n".repeat(4);
    check("list.txt", "-", &[("ant:bear:owl\n", "ant bear owl"), (&calls, "ant bear owl")]);
}

#[test]
fn what_no_reading_suits_is_refused_until_a_column_is_given() {
    let stuck = format!("zoo\n{}", list(|word| format!("{word}&noun\n")));
    let error = options("-").read_bytes(stuck.as_bytes()).unwrap_err();
    assert!(matches!(error.kind(), ListErrorKind::PassedOver { line: 2, .. }), "{error}");
    assert_eq!(kept("column=all", &stuck), 1);
}

#[test]
fn phrases_numbers_and_notes_are_no_sign_of_misreading() {
    for text in [
        list(|word| format!("{word}\n{word} pie\n{word}-like\n{word}'s\n")),
        list(|word| format!("{word}\n12\n34\n")),
        list(|word| format!("{word}\t{}\n", "a very long note ".repeat(30))),
    ] {
        assert_eq!(kept("-", &text), WORDS, "{}", &text[..40]);
    }
    assert_eq!(kept("-", &(list(|word| format!("# {word}\n")) + "ant\nowl\n")), 2);
}
