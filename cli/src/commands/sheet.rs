//! Puzzles as one HTML page to print: blanks to fill in, and an answer key on a page of its own.

use std::io::{self, Write};

use lexicade::{Puzzle, Word};

use super::NO_WAY_ROUND;

#[derive(Default)]
pub struct Sheet(Vec<Item>);

struct Item {
    puzzle: Puzzle,
    title: Option<String>,
    /// If it has one that may be shown.
    solution: Option<Vec<Word>>,
}

impl Sheet {
    pub fn add(&mut self, puzzle: Puzzle, title: Option<&str>, solution: Option<Vec<Word>>) {
        self.0.push(Item { puzzle, title: title.map(str::to_owned), solution });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn write(&self, origin: &str, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(include_bytes!("sheet.html"))?;
        writeln!(out, "<main>")?;
        // Days of the calendar keep their own numbers.
        let first = self.0.first().and_then(|item| item.puzzle.number);
        for (number, item) in (first.unwrap_or(1)..).zip(&self.0) {
            write_puzzle(number, item, out)?;
        }
        let start = first.map(|number| format!(" start=\"{number}\"")).unwrap_or_default();
        writeln!(out, "</main>\n<section>\n<h2>Answer key</h2>")?;
        writeln!(out, "<p>Other ladders may be just as short.</p>\n<ol{start}>")?;
        for Item { solution, .. } in &self.0 {
            writeln!(out, "<li>{}</li>", solution.as_deref().map_or(NO_WAY_ROUND.into(), answer))?;
        }
        writeln!(out, "</ol>\n<footer>Made with Lexicade. {origin}.</footer>\n</section>")
    }
}

fn write_puzzle(number: u32, item: &Item, out: &mut dyn Write) -> io::Result<()> {
    let Item { puzzle, title, solution } = item;
    // A way round a delicate word can take more rows than par.
    let moves = solution.as_ref().map_or(puzzle.par as usize, |words| words.len() - 1);
    let title: String = title.iter().flat_map(|title| title.chars()).map(escaped).collect();
    let day =
        puzzle.number.and(puzzle.date).map(|date| format!("<small>{date}<br>{title}</small>"));
    let given = |word| letters(word).map(|letter| format!("<th>{letter}</th>")).collect::<String>();
    writeln!(
        out,
        "<table>\n<caption><b>{number}.</b> Par {}{}</caption>",
        puzzle.par,
        day.unwrap_or_default()
    )?;
    writeln!(out, "<tr>{}</tr>", given(&puzzle.start))?;
    for _ in 1..moves {
        writeln!(out, "<tr>{}</tr>", "<td></td>".repeat(puzzle.start.len()))?;
    }
    writeln!(out, "<tr>{}</tr>\n</table>", given(&puzzle.target))
}

fn answer(solution: &[Word]) -> String {
    let words: Vec<String> = solution.iter().map(|word| letters(word).collect()).collect();
    words.join(" → ")
}

/// Each capital of a word, as HTML. A table may count any character as a letter.
fn letters(word: &Word) -> impl Iterator<Item = String> {
    let capitals: Vec<char> = word.upper().to_string().chars().collect();
    capitals.into_iter().map(escaped)
}

fn escaped(character: char) -> String {
    match character {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(character)),
        _ => character.into(),
    }
}
