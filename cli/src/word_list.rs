//! The flags that choose a word list, say how to read it, and which moves join its words.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, ValueHint};
use lexicade::MoveKinds;
use lexicade_files::{Column, ListOptions, Listing, OptionalNote, TierList};

use crate::advice::as_flag;
use crate::failure::{Failure, Outcome, tell};
use crate::values::lengths;
use crate::words::{Words, is_standard_stream};

#[derive(clap::Args)]
#[command(next_help_heading = "Word list")]
pub struct WordList {
    /// Use this list or table instead of the built-in words; - is standard input
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    words: Option<PathBuf>,
    /// The column that holds the words
    #[arg(long, global = true, value_name = "NAME|N|all")]
    column: Option<Column>,
    /// The list's encoding, such as windows-1252, unless it is UTF-8 or has a byte-order mark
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
    #[arg(long, global = true)]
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
    /// House words: add these, or under the headings tier, grade and clue replace those; the tier "banned" bans
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    edit: Option<PathBuf>,
    /// Keep only the words of these lengths
    #[arg(long, global = true, value_name = "A-B", value_parser = lengths)]
    lengths: Option<RangeInclusive<usize>>,
    /// Let a move add or drop one letter, anywhere
    #[arg(long, global = true, help_heading = "Moves")]
    resize: bool,
    /// Let a move make any other anagram
    #[arg(long, global = true, help_heading = "Moves")]
    rearrange: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TierSource {
    English,
}

impl WordList {
    /// The words to play and search with, which have all their notes however they are cut.
    pub fn load(&self) -> Outcome<Words> {
        self.load_by(self.options())
    }

    /// The words, and the entries of a second list. Without `--words`, `--column` and `--encoding` are for that.
    pub fn load_with_entries(&self, file: &Path) -> Outcome<(Words, Listing)> {
        let (mut options, mut second) = (self.options(), ListOptions::default());
        if self.words.is_none() {
            (second.column, second.encoding) = (options.column.take(), options.encoding.take());
        }
        let path = Some(file).filter(|file| !is_standard_stream(file));
        if path.is_none() && self.path().is_some_and(is_standard_stream) {
            return Err(Failure::bad_input("only one list can come from standard input"));
        }
        let listing = second.read_listing(path)?;
        let source = path.map_or("standard input".into(), Path::to_string_lossy);
        let notes = listing.report.worded(as_flag).notes;
        notes.iter().for_each(|note| tell(format_args!("{source}: {note}")));
        Ok((self.load_by(options)?, listing))
    }

    fn load_by(&self, mut options: ListOptions) -> Outcome<Words> {
        if options.lengths.is_some() {
            options.notes = Some(OptionalNote::ALL.into());
        }
        Ok(Words::read(self.path(), &options)?.with_moves(self.move_kinds()))
    }

    pub fn move_kinds(&self) -> MoveKinds {
        MoveKinds { resize: self.resize, rearrange: self.rearrange }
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
        self.everyday.iter().chain(&self.avoid).chain(&self.edit).map(PathBuf::as_path)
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
        options.edit = self.edit.clone().map(TierList::File);
        options
    }
}
