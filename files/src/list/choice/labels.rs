//! What people write at the head of a column or of a group of words.

use crate::list::fields::Field;
use crate::list::letters::{is_letters, tidy};
use crate::list::writing::fold_accents;

// All without accents, and with every sigma as σ.
const WORDS: &str = "word words wordlist term terms headword lemma vocabulary vocab spelling spellings \
    wort worter woerter wortliste begriff vokabel vokabeln mot mots vocabulaire palabra palabras \
    vocabulario parola parole palavra palavras woord woorden slowo slowa wyraz wyrazy \
    слово слова λεξη λεξεισ";

const NOTES: &str = "count frequency freq rank id no nr number index length letters score points level \
    grade week tier definition definitions meaning description translation example sentence \
    hint clue note notes comment comments category topic type pos speech difficulty source \
    anzahl haufigkeit bedeutung ubersetzung frequence sens traduction frecuencia definicion \
    significado traduccion znaczenie definicja tlumaczenie liczba частота значение перевод \
    определение значення переклад συχνοτητα σημασια ορισμοσ μεταφραση";

const OTHERS: &str = "name entry item text list english german french spanish polish russian ukrainian \
    greek deutsch englisch francais anglais espanol ingles polski angielski";

pub(super) const GROUPS: &str = "week year term set group unit lesson list level test challenge bonus \
    extra easy medium hard nouns verbs adjectives adverbs answers solutions guesses valid allowed";

const DAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";

/// Over strings that go with the words, and are not to be played.
const ASIDES: &str = "wrong mistake mistakes misspelling misspellings misspelled misspelt errors \
    incorrect typos tags examples";

/// Short words that definitions are full of, and rows of words are not.
const GLUE: &str = "a an the to of or for in der die das ein eine un une le la el una de";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    /// Over the words.
    Words,
    /// Over something about the words.
    Notes,
    /// Over either.
    Other,
}

/// Whether a list of words with spaces between them has this one, in any case.
pub(super) fn is_among(list: &str, word: &str) -> bool {
    word.len() <= 40 && {
        let word = word.to_lowercase();
        list.split(' ').any(|listed| listed == word)
    }
}

/// The form in which headings are compared.
pub(in crate::list) fn key(heading: &str) -> String {
    let folded = fold_accents(&tidy(heading)).replace('ς', "σ");
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The label that a cell is, as a whole.
pub(super) fn label(cell: &str) -> Option<Label> {
    if cell.len() > 40 {
        return None;
    }
    let key = key(cell);
    let key = key.trim_matches(|c: char| !c.is_alphanumeric());
    [(WORDS, Label::Words), (NOTES, Label::Notes), (ASIDES, Label::Notes), (OTHERS, Label::Other)]
        .into_iter()
        .find(|(labels, _)| labels.split(' ').any(|label| label == key))
        .map(|(_, label)| label)
}

pub(in crate::list) fn says_words(cell: &str) -> bool {
    label(cell) == Some(Label::Words)
}

pub(super) fn is_group_word(word: &str) -> bool {
    says_words(word) || is_among(GROUPS, word) || is_among(DAYS, word)
}

/// Whether a key or a label is such as "easy", "b" or "Week 2", and so is not itself an entry.
pub(in crate::list) fn names_a_group(name: &str) -> bool {
    let is_code = !name.contains([' ', '\'']) && !is_letters(name);
    is_code
        || name.chars().count() == 1
        || name.contains(char::is_numeric)
        || parts(name).any(is_group_word)
}

pub(super) fn is_aside(name: &str) -> bool {
    parts(name).any(|part| is_among(ASIDES, part))
}

pub(super) fn is_prose(words: &[&str]) -> bool {
    words.iter().take(4).any(|word| is_among(GLUE, word))
}

/// The first few runs of letters in a heading or a title.
pub(super) fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty()).take(12)
}

/// What a heading says of its column: "Spelling word" has the words, and "word count" doesn't.
pub(super) fn meaning(heading: &str) -> Option<Label> {
    let says = |wanted: &Label| parts(heading).any(|part| label(part) == Some(*wanted));
    [Label::Notes, Label::Words, Label::Other].into_iter().find(says)
}

/// The note that a column under this heading holds.
pub(super) fn field(heading: &str) -> Option<Field> {
    Some(match parts(&key(heading)).collect::<String>().as_str() {
        "delicate" => Field::Delicate,
        "familiarity" => Field::Familiarity,
        "rank" | "frequencyrank" => Field::Rank,
        "count" | "frequency" | "freq" | "wordcount" | "wordfrequency" => Field::Count,
        "base" | "baseform" | "lemma" => Field::Base,
        "clue" | "clues" | "definition" | "definitions" | "meaning" => Field::Clue,
        _ => return None,
    })
}
