//! The words in use: the built-in ones, or a list that has been read.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::io;
use std::path::Path;

use lexicade::{Dictionary, Error, MoveKinds, Scratch, Solver, Table, Tier, Word};
use lexicade_files::{ListOptions, Report, move_index};

use crate::advice::as_flag;
use crate::failure::{Failure, Outcome, tell};
use crate::text::{excerpt, typed_argument};

/// Whether a path stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A dictionary, with memory to search it in.
pub struct Words {
    /// `None` for the built-in words.
    table: Option<Table<Vec<u8>>>,
    move_kinds: MoveKinds,
    move_index: OnceCell<Option<Vec<u8>>>,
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
            let mut rest = options.clone();
            match rest.edit.take().is_some() && path.is_none() && rest == ListOptions::default() {
                true => report.worded(as_flag).notes.iter().for_each(tell),
                false => report_on(path, &report),
            }
            Some(table)
        };
        let move_kinds = MoveKinds::CLASSIC;
        Ok(Self { table, move_kinds, move_index: OnceCell::new(), scratch: Vec::new() })
    }

    pub fn with_moves(self, move_kinds: MoveKinds) -> Self {
        Self { move_kinds, ..self }
    }

    pub fn dictionary(&self) -> Dictionary<'_> {
        dictionary_of(self.table.as_ref()).with_moves(self.move_kinds)
    }

    pub fn solver(&mut self, scratch: Scratch) -> Solver<'_> {
        if self.scratch.len() < self.dictionary().scratch_size(scratch) {
            self.scratch = Vec::new();
            self.scratch = self.scratch_up_to(scratch);
        }
        let words = dictionary_of(self.table.as_ref()).with_moves(self.move_kinds);
        let solver = Solver::new(words, &mut self.scratch);
        if self.move_kinds == MoveKinds::CLASSIC {
            solver
        } else {
            indexed(solver, &self.move_index)
        }
    }

    /// Lends a solver of these words their move index, which is worked out the first time.
    pub fn indexed<'a>(&'a self, solver: Solver<'a>) -> Solver<'a> {
        indexed(solver, &self.move_index)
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

fn indexed<'a>(solver: Solver<'a>, index: &'a OnceCell<Option<Vec<u8>>>) -> Solver<'a> {
    match index.get_or_init(|| move_index(solver.words())) {
        Some(index) => solver.with_move_index(index).expect("an index of these very words"),
        None => solver,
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
