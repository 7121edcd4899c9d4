//! What a sheet asks about a word that has no ladder.

use std::cmp::Reverse;

use lexicade::{Dictionary, FindOptions, Phrase, Vocabulary, Word};
use serde_json::{Value, json};

use crate::sheet::Extras;

/// Shorter words hide in nearly anything.
const SHORTEST_HIDDEN: usize = 3;

#[derive(Clone)]
pub(crate) enum Exercise {
    /// The word is found from its clue and first letter.
    Clue { word: Word, clue: String },
    /// A shorter word is found in it, from that one's clue.
    Hidden { host: Phrase, word: Word, clue: String },
    /// It is written from memory.
    Copy(Phrase),
}

impl Exercise {
    /// The first kind that the entry allows. Each word of `list` has a task of its own, so none is the hidden one.
    pub fn of(
        entry: Phrase,
        list: &[String],
        words: Dictionary<'_>,
        vocabulary: Vocabulary,
    ) -> Self {
        let clued = |word: Word| Some((word, words.clue(word)?.to_owned()));
        if let Some((word, clue)) = words.spell(entry).ok().and_then(clued) {
            return Self::Clue { word, clue };
        }
        let found = words.find(entry, FindOptions::default()).into_iter().flatten();
        let long = found
            .filter(|it| !it.spans)
            .map(|it| it.word)
            .filter(|word| word.len() >= SHORTEST_HIDDEN);
        // No vocabulary has a delicate or an avoided word.
        let fit = long.filter(|word| vocabulary.holds(words, word.as_str()));
        let fit = fit.filter(|&word| list.iter().all(|other| words.spell(other) != Ok(word)));
        // The longest, and the first of those.
        match fit.filter_map(clued).min_by_key(|it| Reverse(it.0.len())) {
            Some((word, clue)) => Self::Hidden { host: entry, word, clue },
            None => Self::Copy(entry),
        }
    }

    /// There is nothing to find if the word is printed at the foot of a ladder.
    pub fn beside(&self, targets: &[Word]) -> Self {
        match self {
            Self::Clue { word, .. } if targets.contains(word) => {
                Phrase::new(word).map_or_else(|_| self.clone(), Self::Copy)
            }
            _ => self.clone(),
        }
    }

    pub fn answer(&self) -> Option<Word> {
        match self {
            Self::Clue { word, .. } | Self::Hidden { word, .. } => Some(*word),
            Self::Copy(_) => None,
        }
    }

    /// What the teacher is told that the entry got.
    pub fn remark(&self) -> &'static str {
        match self {
            Self::Clue { .. } => "A clue to solve, in place of a ladder",
            Self::Hidden { .. } => "A word to find inside it, in place of a ladder",
            Self::Copy(_) => "Look, cover, write and check, in place of a ladder",
        }
    }

    pub fn view(&self, number: usize, extras: &Extras) -> Value {
        let (host, clue) = match self {
            Self::Clue { clue, .. } => (None, Some(clue)),
            Self::Hidden { host, clue, .. } => (Some(host), Some(clue)),
            Self::Copy(host) => (Some(host), None),
        };
        let answer = self.answer().map(|word| extras.written(word));
        let letters = Vec::from_iter(answer.iter().flat_map(|answer| answer.chars()));
        let (initial, blanks) = letters.split_at(usize::from(host.is_none()));
        json!({
            "number": number,
            "host": host.map(Phrase::as_str),
            "clue": clue,
            "initial": initial.first(),
            "blanks": blanks,
            "answer": answer,
        })
    }
}
