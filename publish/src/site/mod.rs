//! Puts a publisher's own site together from the page's download.

mod days;
mod download;
mod folder;
mod naming;
mod settings;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use lexicade::{Dictionary, Series, Table};
use lexicade_files::ListOptions;

use folder::Folder;
use settings::Settings;

const TABLE: &str = "words.lxt";

/// Contents, by their paths within a site.
type Files = BTreeMap<String, Vec<u8>>;

/// What to change. Whatever is `None` stays as the folder has it.
#[derive(Clone, Default)]
pub struct Options<'a> {
    /// The name in the page's heading, its title and shared results.
    pub name: Option<String>,
    /// The colour of links and buttons, such as `#0a6b3d`.
    pub accent: Option<String>,
    /// The colour that tints the page.
    pub background: Option<String>,
    /// The daily ladders.
    pub calendar: Option<Days>,
    /// The daily riddles.
    pub riddles: Option<Days>,
    /// Words in place of the built-in ones.
    pub words: Option<Dictionary<'a>>,
}

/// A site's calendar, or its riddles.
#[derive(Clone, Debug)]
pub enum Days {
    /// Those of this text.
    Text(String),
    /// None. Ladders are then drawn.
    Without,
}

/// Why no site was made, in one or more lines for its publisher.
#[derive(Debug)]
pub struct SiteError(String);

impl SiteError {
    fn about(path: &Path, cause: impl fmt::Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

impl fmt::Display for SiteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for SiteError {}

/// Makes or updates the site in `folder`, and returns remarks for its publisher.
///
/// `page` is the page's download, zipped or not. Nothing is written until all has been checked.
pub fn assemble(
    page: &Path,
    folder: &Path,
    options: &Options<'_>,
) -> Result<Vec<String>, SiteError> {
    let folder = Folder::open(folder)?;
    let mut draft =
        Draft { page: download::read(page)?, own: Files::new(), settings: folder.settings()? };
    draft.settings.take(options)?;
    let table = draft.table(&folder, options.words)?;
    let words = table.as_ref().map_or(Dictionary::english(), Table::dictionary);
    let mut remarks = Vec::new();
    for series in [Series::Calendar, Series::Riddles] {
        remarks.extend(days::settle(&mut draft, &folder, series, options, words)?);
    }
    naming::apply(&mut draft.page, &draft.settings);
    remarks.extend(folder.write(&draft)?);
    Ok(remarks)
}

/// A site that is yet to be written.
struct Draft {
    page: Files,
    /// The publisher's files that are new.
    own: Files,
    settings: Settings,
}

impl Draft {
    /// The new words, or else the table that the site has, if any.
    fn table(
        &mut self,
        folder: &Folder<'_>,
        words: Option<Dictionary<'_>>,
    ) -> Result<Option<Table<Vec<u8>>>, SiteError> {
        let Some(words) = words else {
            return self.settings.text("table").map(|name| folder.table(name)).transpose();
        };
        // The page searches quickly enough without the index, which would be much of the download.
        let mut options = ListOptions::default();
        options.index = false;
        let (table, _) = options.read_dictionary(words).map_err(|it| SiteError(it.to_string()))?;
        self.own.insert(TABLE.into(), table.dictionary().as_bytes().into());
        self.settings.set("table", TABLE);
        Ok(Some(table))
    }
}
