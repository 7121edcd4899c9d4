//! Puzzles as one HTML page to print: blanks to fill in, and an answer key on a page of its own.

use std::io::{self, Write};

use lexicade::Word;

pub struct Sheet {
    /// How to draw these puzzles again.
    origin: String,
    solutions: Vec<Vec<Word>>,
}

impl Sheet {
    pub fn new(origin: String) -> Self {
        Self { origin, solutions: Vec::new() }
    }

    pub fn add(&mut self, solution: Vec<Word>) {
        self.solutions.push(solution);
    }

    pub fn is_empty(&self) -> bool {
        self.solutions.is_empty()
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(include_bytes!("sheet.html"))?;
        writeln!(out, "<main>")?;
        for (number, solution) in (1..).zip(&self.solutions) {
            write_puzzle(number, solution, out)?;
        }
        writeln!(out, "</main>\n<section>\n<h2>Answer key</h2>")?;
        writeln!(out, "<p>Other ladders may be just as short.</p>\n<ol>")?;
        for solution in &self.solutions {
            let words: Vec<String> = solution.iter().map(|word| letters(word).collect()).collect();
            writeln!(out, "<li>{}</li>", words.join(" → "))?;
        }
        writeln!(out, "</ol>\n<footer>Made with Lexicade. {}.</footer>\n</section>", self.origin)
    }
}

fn write_puzzle(number: u64, solution: &[Word], out: &mut dyn Write) -> io::Result<()> {
    let par = solution.len() - 1;
    writeln!(out, "<table>\n<caption><b>{number}.</b> Par {par}</caption>")?;
    for (step, word) in solution.iter().enumerate() {
        let is_given = step == 0 || step == par;
        let cell =
            |letter| if is_given { format!("<th>{letter}</th>") } else { "<td></td>".into() };
        writeln!(out, "<tr>{}</tr>", letters(word).map(cell).collect::<String>())?;
    }
    writeln!(out, "</table>")
}

/// Each capital of a word, as HTML. A table may count any character as a letter.
fn letters(word: &Word) -> impl Iterator<Item = String> {
    let capitals: Vec<char> = word.upper().to_string().chars().collect();
    capitals.into_iter().map(|letter| match letter {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(letter)),
        _ => letter.into(),
    })
}
