//! The regular English inflections of a word, which a ban takes with it.

use lexicade::{Dictionary, Word};

/// Those that the table marks as inflections, and that no other word explains: CARED is not CAR's.
pub(super) fn forms_of(word: Word, words: Dictionary<'_>) -> impl Iterator<Item = Word> {
    let (text, last) = (word.as_str(), word.chars().last().unwrap_or_default());
    let (stem, mut forms) = (text.strip_suffix(last).unwrap_or(text), vec![format!("{text}s")]);
    let mut add = |stem: &str, endings: &[&str]| {
        forms.extend(endings.iter().map(|ending| format!("{stem}{ending}")));
    };
    match last {
        'e' if words.contains(stem) => add(text, &["d"]),
        'e' => add(stem, &["ed", "ing"]),
        _ if words.contains(format!("{text}e")) => {}
        _ => add(text, &["es", "ed", "ing"]),
    }
    if last == 'y' {
        add(stem, &["ies", "ied"]);
    } else if !words.contains(format!("{text}{last}")) {
        add(&format!("{text}{last}"), &["ed", "ing"]);
    }
    let is_form =
        move |form: &Word| words.notes(form).is_some_and(|it| it.is_base_form == Some(false));
    forms.into_iter().filter_map(|form| Word::new(form).ok()).filter(is_form)
}
