//! What a line says, before any word of it is looked up.

use lexicade::{Date, MoveKinds, printable};

use super::{Cluing, Outcome, row, typed};

pub(super) enum Line {
    /// A blank line, or the names of columns.
    Nothing,
    /// A calendar's `id` or `repeat`.
    Setting,
    Heading {
        level: usize,
        text: String,
    },
    Clue {
        rung: String,
        clue: String,
    },
    Ladder(WrittenLadder),
    /// The phrase, the answer and the clue.
    Riddle([String; 3]),
}

#[derive(Default)]
pub(super) struct WrittenLadder {
    pub date: Option<Date>,
    pub number: Option<u32>,
    pub title: String,
    /// The start, any rungs, and the target.
    pub words: Vec<String>,
    pub par: Option<u32>,
    pub kinds: MoveKinds,
    pub cluing: Cluing,
}

impl WrittenLadder {
    /// Takes an option for this ladder alone, or is false if this is not the name of one.
    pub fn set(&mut self, name: &str) -> bool {
        match name.to_lowercase().as_str() {
            "resize" => self.kinds.resize = true,
            "rearrange" => self.kinds.rearrange = true,
            "clues" => self.cluing = self.cluing.max(Cluing::InOrder),
            "shuffle-clues" => self.cluing = Cluing::Shuffled,
            _ => return false,
        }
        true
    }
}

impl Line {
    pub fn parse(text: &str, is_indented: bool) -> Outcome<Self> {
        let cells = row::cells(text, '\t');
        if is_indented && let Some(clue) = Self::clue(&cells.join(" ")) {
            return Ok(clue);
        }
        if let Some(riddle) = typed::printed_riddle(text.trim()) {
            return riddle.map(Self::Riddle);
        }
        match &cells[..] {
            [] => Ok(Self::Nothing),
            [first, ..] if first.starts_with('#') => Ok(Self::heading(&cells.join(" "))),
            [only] if only == "repeat" => Ok(Self::Setting),
            [name, id] if name == "id" && u64::from_str_radix(id, 16).is_ok() => Ok(Self::Setting),
            [only] if only.contains('|') && !only.contains(", par ") => {
                row::parse(&row::cells(only, '|'))
            }
            [only] => typed::parse(only).map(Self::Ladder),
            _ => row::parse(&cells),
        }
    }

    fn heading(line: &str) -> Self {
        let text = line.trim_start_matches('#');
        match text.trim() {
            "" => Self::Nothing,
            shown => {
                Self::Heading { level: line.len() - text.len(), text: printable(shown).to_string() }
            }
        }
    }

    fn clue(line: &str) -> Option<Self> {
        let (rung, clue) = typed::without_bullet(line).split_once(':')?;
        let is_one_word = rung.split_whitespace().count() == 1 && !rung.starts_with('#');
        is_one_word.then(|| Self::Clue { rung: rung.trim().into(), clue: clue.trim().into() })
    }
}
