//! The site's folder, in which nothing of the publisher's is lost.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use lexicade::Table;
use lexicade_files::{ListOptions, write_whole};

use super::settings::{self, Settings};
use super::{Draft, SiteError};

/// With the settings, it tells a site from any other folder.
const ENGINE: &str = "lexicade.wasm";

pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    /// It must be a site, or have nothing but hidden files such as `.git`, or not exist.
    pub fn open(path: &'a Path) -> Result<Self, SiteError> {
        let is_hidden = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
        let is_empty = match fs::read_dir(Path::new(".").join(path)) {
            Ok(entries) => entries.flatten().all(is_hidden),
            Err(error) if error.kind() == ErrorKind::NotFound => true,
            Err(error) => return Err(SiteError::about(path, error)),
        };
        let folder = Self(path);
        if is_empty || folder.has(settings::FILE) && folder.has(ENGINE) {
            return Ok(folder);
        }
        Err(SiteError::about(
            path,
            "this folder has other files, and is not a site; name a new one",
        ))
    }

    pub fn settings(&self) -> Result<Settings, SiteError> {
        if !self.has(settings::FILE) {
            return Ok(Settings::default());
        }
        Settings::parse(&self.text(settings::FILE)?)
            .map_err(|cause| SiteError::about(&self.0.join(settings::FILE), cause))
    }

    pub fn text(&self, name: &str) -> Result<String, SiteError> {
        ListOptions::default().read_text(&self.0.join(name)).map_err(|it| SiteError(it.to_string()))
    }

    pub fn table(&self, name: &str) -> Result<Table<Vec<u8>>, SiteError> {
        let path = self.0.join(name);
        let bytes = fs::read(&path).map_err(|error| SiteError::about(&path, error))?;
        Table::open(bytes).map_err(|error| SiteError::about(&path, error))
    }

    /// Returns a remark for each file that it set aside.
    pub fn write(&self, draft: &Draft) -> Result<Vec<String>, SiteError> {
        // These first, so that a run that is cut short leaves a site for the next to finish.
        self.put(ENGINE, &draft.page[ENGINE])?;
        self.put(settings::FILE, draft.settings.to_json().as_bytes())?;
        let mut remarks = Vec::new();
        for (name, contents) in &draft.own {
            remarks.extend(self.set_aside(name, [Some(contents), draft.page.get(name)])?);
            self.put(name, contents)?;
        }
        for (name, contents) in &draft.page {
            let is_named = |key| draft.settings.text(key) == Some(name);
            let is_publishers = name.starts_with("icon")
                || matches!(name.as_str(), "calendar.txt" | "riddles.txt")
                || ["calendar", "riddles", "table"].into_iter().any(is_named);
            if !(is_publishers && self.has(name)) {
                self.put(name, contents)?;
            }
        }
        Ok(remarks)
    }

    /// Days may have been edited in place, so those that are replaced are kept, unless they are `known`.
    fn set_aside(
        &self,
        name: &str,
        known: [Option<&Vec<u8>>; 2],
    ) -> Result<Option<String>, SiteError> {
        let old = fs::read(self.0.join(name)).ok().filter(|_| name.ends_with(".txt"));
        let Some(old) = old.filter(|old| !known.contains(&Some(old))) else { return Ok(None) };
        self.put(&format!("{name}.old"), &old)?;
        Ok(Some(format!("the {name} that the site had is now {name}.old")))
    }

    fn has(&self, name: &str) -> bool {
        self.0.join(name).is_file()
    }

    /// A file that is the same keeps its date, so that it needn't be uploaded again.
    fn put(&self, name: &str, contents: &[u8]) -> Result<(), SiteError> {
        let path = self.0.join(name);
        if fs::read(&path).is_ok_and(|old| old == contents) {
            return Ok(());
        }
        fs::create_dir_all(path.parent().unwrap_or(self.0))
            .and_then(|()| write_whole(&path, contents))
            .map_err(|error| SiteError::about(&path, error))
    }
}
