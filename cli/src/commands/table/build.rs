//! `lexicade table build`.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, ValueHint};
use lexicade::Dictionary;
use lexicade_files::{OptionalNote, c_name, c_source, write_whole};

use super::info::description;
use crate::args::Shared;
use crate::failure::{Failure, Outcome, tell};
use crate::values;
use crate::words::{Words, is_standard_stream};

#[derive(clap::Args)]
pub struct Build {
    /// The word list [default: the built-in words]
    #[arg(value_hint = ValueHint::FilePath)]
    list: Option<PathBuf>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Leave out the adjacency index: a smaller table, and slower searches
    #[arg(long)]
    no_index: bool,
    /// Use the compact encoding, with no index: the smallest table, for a small flash
    #[arg(long)]
    compact: bool,
    /// Leave out the rare words of these lengths, such as 5, 6-10 or 1-10
    #[arg(long, value_name = "A-B", value_parser = values::lengths)]
    drop_rare: Option<RangeInclusive<usize>>,
    /// Keep the most useful words that fit in this size, such as 20000 or 24K
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_bytes: Option<usize>,
    /// The notes to take besides the delicate marks: any of familiarity,base,clues
    /// [default: all, but not the built-in clues with an option that makes the table smaller]
    #[arg(long, value_name = "LIST|all|none", value_parser = note_list)]
    notes: Option<NoteList>,
    /// With c, write a header with the table as an array, and its scratch sizes
    /// [default: c for an output that ends in .h, or else binary]
    #[arg(long)]
    format: Option<Format>,
    /// The name of the C array [default: that of the output file, or words]
    #[arg(long)]
    name: Option<String>,
    /// Describe the new table in JSON
    #[arg(long)]
    json: bool,
}

/// Under this name clap takes it for one value.
type NoteList = Vec<OptionalNote>;

fn note_list(text: &str) -> Result<NoteList, &'static str> {
    match text {
        "all" => Some(OptionalNote::ALL.into()),
        "none" => Some(Vec::new()),
        _ => {
            let names = text.split(',').map(str::trim).filter(|&name| name != "delicate");
            names.map(OptionalNote::from_name).collect()
        }
    }
    .ok_or("give all, none, or any of familiarity,base,clues")
}

fn size(text: &str) -> Result<usize, &'static str> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let unit = match text[digits.len()..].to_ascii_lowercase().as_str() {
        "" => Some(1),
        "k" | "kib" => Some(1 << 10),
        "m" | "mib" => Some(1 << 20),
        _ => None,
    };
    let bytes = unit.and_then(|unit| digits.parse::<usize>().ok()?.checked_mul(unit));
    bytes.ok_or("give a number of bytes, or of KiB or MiB as in 24K or 1M")
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Binary,
    C,
}

impl Build {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let list = shared.list.path_or(self.list.as_deref())?;
        self.check_output(list.into_iter().chain(shared.list.tier_paths()))?;
        let mut options = shared.list.options();
        options.index = !self.no_index;
        options.compact = self.compact;
        options.drop_rare.clone_from(&self.drop_rare);
        options.max_bytes = self.max_bytes;
        options.notes.clone_from(&self.notes);
        let words = Words::read(list, &options)?;
        let bytes = self.encode(words.dictionary());
        let Some(path) = self.file() else { return Ok(out.write_all(&bytes)?) };
        write_whole(path, &bytes).map_err(|error| Failure::from(error).about(path.display()))?;
        if self.json {
            writeln!(out, "{}", description(words.dictionary()))?;
        }
        Ok(())
    }

    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !is_standard_stream(path))
    }

    fn format(&self) -> Format {
        let is_header = self.file().and_then(Path::extension).is_some_and(|end| end == "h");
        self.format.unwrap_or(if is_header { Format::C } else { Format::Binary })
    }

    fn check_output<'a>(&self, mut inputs: impl Iterator<Item = &'a Path>) -> Outcome {
        // Comparing opens both, which for a pipe could wait for ever.
        let is_same = |a: &Path, b: &Path| {
            a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
        };
        let objection = match self.file() {
            Some(file) if inputs.any(|input| is_same(input, file)) => {
                "the table would replace a list that it is built from; give another --output"
            }
            None if self.json => "--json takes standard output; give --output FILE",
            None if self.format() == Format::Binary && io::stdout().is_terminal() => {
                "a table is not text; give --output FILE"
            }
            _ => return Ok(()),
        };
        Err(Failure::bad_input(objection))
    }

    fn encode<'a>(&self, words: Dictionary<'a>) -> Cow<'a, [u8]> {
        let stem = self.file().and_then(Path::file_stem).and_then(|stem| stem.to_str());
        let name = self.name.as_deref().or(stem).unwrap_or("words");
        match self.format() {
            Format::Binary => words.as_bytes().into(),
            Format::C => {
                if c_name(name) != name {
                    tell(format_args!("to suit C, the array is named {}", c_name(name)));
                }
                c_source(words, name).into_bytes().into()
            }
        }
    }
}
