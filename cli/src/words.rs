//! Which words to use: the built-in ones or a list, and how to read it.

use std::ffi::OsStr;
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, ValueHint};
use lexicade::{Dictionary, Error, Scratch, Series, Solver, Table, Tier, Word};
use lexicade_files::{Advice, Column, ListOptions, OptionalNote, Report, TierList};

use crate::args;
use crate::failure::{Failure, Outcome, tell};
use crate::text::{excerpt, typed_argument};

#[derive(clap::Args)]
#[command(next_help_heading = "Word list")]
pub struct WordList {
    /// Use this list or table instead of the built-in words; - is standard input
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    words: Option<PathBuf>,
    /// The column that holds the words
    #[arg(long, global = true, value_name = "NAME|N|all")]
    column: Option<Column>,
    /// The list's encoding, such as windows-1252, unless it is UTF-8 or UTF-16
    #[arg(long, global = true, value_name = "NAME")]
    encoding: Option<String>,
    /// The language whose letters to follow, such as tr or sv; und is none
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
    /// Add the forms that a Hunspell dictionary's affix rules make
    #[arg(long, global = true)]
    inflect: bool,
    /// Drop accents, from the list and from what is typed
    #[arg(long, global = true)]
    fold_accents: bool,
    /// Skip entries that start with a capital, such as names
    #[arg(long, global = true, alias = "skip-capitalised")]
    skip_capitalized: bool,
    /// Lend the list the built-in tiers and notes
    #[arg(long, global = true, value_name = "SOURCE")]
    tiers: Option<TierSource>,
    /// The everyday words, which puzzles are made of
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    everyday: Option<PathBuf>,
    /// Words to refuse and never offer
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    avoid: Option<PathBuf>,
    /// Keep only the words of these lengths
    #[arg(long, global = true, value_name = "A-B", value_parser = lengths)]
    lengths: Option<RangeInclusive<usize>>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TierSource {
    English,
}

pub fn lengths(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = args::range(text, Word::MAX_LEN as u32)?.into_inner();
    Ok(least as usize..=most as usize)
}

impl WordList {
    /// The words to play and search with, which have all their notes however they are cut.
    pub fn load(&self) -> Outcome<Words> {
        self.load_by(self.options())
    }

    /// The words, and the entries of a second list. Without `--words`, `--column` and `--encoding` are for that.
    pub fn load_with_entries(&self, file: &Path) -> Outcome<(Words, Vec<String>)> {
        let (mut options, mut second) = (self.options(), ListOptions::default());
        if self.words.is_none() {
            (second.column, second.encoding) = (options.column.take(), options.encoding.take());
        }
        let path = Some(file).filter(|file| !is_standard_stream(file));
        if path.is_none() && self.path().is_some_and(is_standard_stream) {
            return Err(Failure::bad_input("only one list can come from standard input"));
        }
        let (entries, report) = second.read_entries(path)?;
        let source = path.map_or("standard input".into(), Path::to_string_lossy);
        report.worded(as_flag).notes.iter().for_each(|note| tell(format_args!("{source}: {note}")));
        Ok((self.load_by(options)?, entries))
    }

    fn load_by(&self, mut options: ListOptions) -> Outcome<Words> {
        if options.lengths.is_some() {
            options.notes = Some(OptionalNote::ALL.into());
        }
        Words::read(self.path(), &options)
    }

    pub fn path(&self) -> Option<&Path> {
        self.words.as_deref()
    }

    /// The file of a subcommand that takes it as an argument as well as from `--words`.
    pub fn path_or<'a>(&'a self, argument: Option<&'a Path>) -> Outcome<Option<&'a Path>> {
        match (argument, self.path()) {
            (Some(_), Some(_)) => Err(Failure::bad_input("give a file or --words, not both")),
            (argument, option) => Ok(argument.or(option)),
        }
    }

    pub fn tier_paths(&self) -> impl Iterator<Item = &Path> {
        self.everyday.iter().chain(&self.avoid).map(PathBuf::as_path)
    }

    pub fn options(&self) -> ListOptions {
        let mut options = ListOptions::default();
        options.column = self.column.clone();
        options.encoding = self.encoding.clone();
        options.language = self.language.clone();
        options.inflect = self.inflect;
        options.fold_accents = self.fold_accents;
        options.skip_capitalized = self.skip_capitalized;
        options.lengths = self.lengths.clone();
        options.english_tiers = self.tiers == Some(TierSource::English);
        options.everyday = self.everyday.clone().map(TierList::File);
        options.avoid = self.avoid.clone().map(TierList::File);
        options
    }
}

/// An option that the list reader advises, as the command takes it.
pub fn as_flag(advice: &Advice) -> String {
    match advice {
        Advice::Column => "--column".into(),
        Advice::ColumnNamed(heading) => format!("--column {heading}"),
        Advice::AllColumns => "--column all".into(),
        Advice::Encoding => "--encoding".into(),
        Advice::FoldAccents => "--fold-accents".into(),
        Advice::Inflect => "--inflect".into(),
        Advice::Language => "--language".into(),
        Advice::Lengths => "--lengths".into(),
        other => other.to_string(),
    }
}

/// Whether a path stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A dictionary, with memory to search it in.
pub struct Words {
    /// `None` for the built-in words.
    table: Option<Table<Vec<u8>>>,
    scratch: Vec<u8>,
}

impl Words {
    /// Reads a list and reports on it. The built-in words cost nothing unless an option alters them.
    pub fn read(path: Option<&Path>, options: &ListOptions) -> Outcome<Self> {
        let table = if path.is_none() && *options == ListOptions::default() {
            None
        } else {
            let (table, mut report) = read_list(path, options)?;
            if path.is_none() {
                // Only the lengths that weren't asked for are skipped, and they have no line to name.
                report.skipped.clear();
            }
            report_on(path, &report);
            Some(table)
        };
        Ok(Self { table, scratch: Vec::new() })
    }

    pub fn dictionary(&self) -> Dictionary<'_> {
        dictionary_of(self.table.as_ref())
    }

    /// Whether they are the words that the calendar and the riddles were made for.
    pub fn are_built_in(&self) -> bool {
        self.dictionary().fingerprint() == Dictionary::english().fingerprint()
    }

    /// The series that the game keeps records of.
    pub fn series(&self) -> &'static [Series] {
        if self.are_built_in() {
            &[Series::Calendar, Series::Riddles, Series::Daily]
        } else {
            &[Series::Daily]
        }
    }

    pub fn solver(&mut self, scratch: Scratch) -> Solver<'_> {
        self.scratch = self.scratch_up_to(scratch);
        Solver::new(dictionary_of(self.table.as_ref()), &mut self.scratch)
    }

    /// As much of it as can be had. A search that needs more then says so.
    pub fn scratch_up_to(&self, scratch: Scratch) -> Vec<u8> {
        let mut sizes = Scratch::ALL.iter().rev().skip_while(|&&more| more != scratch);
        // Zeroed pages cost nothing until a search touches them.
        let zeroed = |&size| bytemuck::try_zeroed_vec(self.dictionary().scratch_size(size)).ok();
        sizes.find_map(zeroed).unwrap_or_default()
    }

    /// An argument as the list spells it. The core refuses the same words, but can't say which one.
    pub fn playable(&self, argument: &OsStr) -> Outcome<Word> {
        let words = self.dictionary();
        let word = words.spell(typed_argument(argument)).and_then(|word| match words.tier(word) {
            None => Err(Error::UnknownWord),
            Some(Tier::Avoided) => Err(Error::AvoidedWord),
            Some(_) => Ok(word),
        });
        word.map_err(|cause| refusal(argument, cause))
    }
}

fn dictionary_of(table: Option<&Table<Vec<u8>>>) -> Dictionary<'_> {
    table.map_or(Dictionary::english(), Table::dictionary)
}

/// Why an argument was refused, with the argument.
pub fn refusal(argument: &OsStr, cause: Error) -> Failure {
    Failure::from(cause).about(format_args!("\"{}\"", excerpt(&argument.to_string_lossy())))
}

fn read_list(path: Option<&Path>, options: &ListOptions) -> Outcome<(Table<Vec<u8>>, Report)> {
    Ok(match path {
        None => options.read_dictionary(Dictionary::english())?,
        Some(path) if is_standard_stream(path) => options.read(io::stdin().lock())?,
        Some(path) => options.read_path(path)?,
    })
}

fn report_on(path: Option<&Path>, report: &Report) {
    let source = match path {
        None => Dictionary::ENGLISH_EDITION.into(),
        Some(path) if is_standard_stream(path) => "standard input".into(),
        Some(path) => path.to_string_lossy(),
    };
    report
        .worded(as_flag)
        .to_string()
        .lines()
        .for_each(|line| tell(format_args!("{source}: {line}")));
}
