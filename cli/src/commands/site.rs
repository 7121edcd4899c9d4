//! `lexicade site`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use lexicade::Dictionary;
use lexicade_publish::site::{Days, Options, SiteError, assemble};

use crate::args::Shared;
use crate::failure::{Failure, Outcome, tell};

#[derive(clap::Args)]
pub struct Assemble {
    /// The page's download, zipped or not
    #[arg(value_hint = ValueHint::AnyPath)]
    page: PathBuf,
    /// The folder to make, or a site to update; it keeps what is not given again
    #[arg(short, long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    output: PathBuf,
    /// The site's name
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// The colour of links and buttons, such as 0a6b3d
    #[arg(long, value_name = "COLOUR")]
    accent: Option<String>,
    /// The colour that tints the page
    #[arg(long, value_name = "COLOUR")]
    background: Option<String>,
    /// Your own calendar; with none, each day's puzzle is drawn
    #[arg(long, value_name = "FILE|none", value_hint = ValueHint::FilePath)]
    calendar: Option<PathBuf>,
    /// Your own riddles, or none
    #[arg(long, value_name = "FILE|none", value_hint = ValueHint::FilePath)]
    riddles: Option<PathBuf>,
}

impl Assemble {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let words = shared.list.load()?;
        let is_altered = words.dictionary().as_bytes() != Dictionary::english().as_bytes();
        let options = Options {
            name: self.name.clone(),
            accent: self.accent.clone(),
            background: self.background.clone(),
            calendar: self.calendar.as_deref().map(|path| days(path, shared)).transpose()?,
            riddles: self.riddles.as_deref().map(|path| days(path, shared)).transpose()?,
            words: (is_altered || shared.list.path().is_some()).then(|| words.dictionary()),
        };
        let remarks = assemble(&self.page, &self.output, &options).map_err(refusal)?;
        remarks.iter().for_each(tell);
        Ok(writeln!(out, "The site is in {}. Copy it to any static host.", self.output.display())?)
    }
}

/// A failure is one line, so those before the last are told here.
fn refusal(error: SiteError) -> Failure {
    let text = error.to_string();
    let (earlier, last) = text.rsplit_once('\n').unwrap_or(("", &text));
    earlier.lines().for_each(tell);
    Failure::bad_input(last)
}

fn days(path: &Path, shared: &Shared) -> Outcome<Days> {
    if path == Path::new("none") {
        return Ok(Days::Without);
    }
    Ok(Days::Text(shared.list.options().read_text(path)?))
}
