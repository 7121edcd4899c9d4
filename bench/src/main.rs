//! The rows that are measured in Rust. `bench/run` adds those in Python, and prints the table.

mod chosen;
mod graph;
mod growth;
mod ladders;
mod lookups;
mod moves;
mod puzzles;
mod race;

use lexicade::Dictionary;
use lexicade_files::ListOptions;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let part = arguments
        .next()
        .ok_or("usage: lexicade-bench lookups|ladders|chosen|moves|puzzles|growth [LIST]")?;
    let list = arguments.next().map(|path| ListOptions::default().read_path(path)).transpose()?;
    let words = list.as_ref().map_or(Dictionary::english(), |(table, _)| table.dictionary());
    match part.as_str() {
        "lookups" => lookups::compare(words),
        "ladders" => (3..=7).for_each(|length| ladders::compare(words, length)),
        "chosen" => chosen::compare(words),
        "moves" => moves::compare(words),
        "puzzles" => {
            puzzles::compare(words);
            puzzles::compare_levels(words);
        }
        "growth" => growth::show(words),
        _ => return Err(format!("there is no part called {part}").into()),
    }
    Ok(())
}
