//! Reads the page's download, zipped or not.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use zip::ZipArchive;

use super::{Files, SiteError, settings};

const INDEX: &str = "index.html";
/// The only folder that the page has.
const MONTHS: &str = "months/";
/// Several times the page, so that another download is soon refused.
const MOST_BYTES: u64 = 64 << 20;

pub fn read(path: &Path) -> Result<Files, SiteError> {
    let files = if path.is_dir() { unpacked(path) } else { zipped(path) };
    let mut files = files.map_err(|error| SiteError::about(path, error))?;
    if ![INDEX, "lexicade.wasm", "worker.js"].iter().all(|&name| files.contains_key(name)) {
        return Err(SiteError::about(path, not_the_page()));
    }
    if files.remove(settings::FILE).is_none() {
        return Err(SiteError::about(path, "this page is too old to take settings"));
    }
    Ok(files)
}

fn not_the_page() -> io::Error {
    io::Error::other("this is not the page's download, whose name ends in -page.zip")
}

fn is_of_page(name: &str) -> bool {
    let name = name.strip_prefix(MONTHS).unwrap_or(name);
    !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':'])
}

fn zipped(path: &Path) -> io::Result<Files> {
    let mut archive = ZipArchive::new(File::open(path)?).map_err(|_| not_the_page())?;
    let (mut files, mut room) = (Files::new(), MOST_BYTES);
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let (name, mut contents) = (entry.name()?.into_owned(), Vec::new());
        room -= entry.by_ref().take(room).read_to_end(&mut contents)? as u64;
        files.insert(name, contents);
    }
    let roots = files.keys().filter_map(|name| name.strip_suffix(INDEX));
    let root = roots.min_by_key(|root| root.len()).filter(|_| room > 0);
    let root = root.ok_or_else(not_the_page)?.to_owned();
    let within = |name: &str| name.strip_prefix(&root).filter(|it| is_of_page(it)).map(Into::into);
    Ok(files.into_iter().filter_map(|(name, contents)| Some((within(&name)?, contents))).collect())
}

fn unpacked(path: &Path) -> io::Result<Files> {
    // Windows unpacks the download's folder into another.
    let inner = path.join(path.file_name().unwrap_or_default());
    let root = [path, &inner].into_iter().find(|root| root.join("lexicade.wasm").is_file());
    let (root, mut files) = (root.ok_or_else(not_the_page)?, Files::new());
    for folder in ["", MONTHS].into_iter().filter(|folder| root.join(folder).is_dir()) {
        for entry in fs::read_dir(root.join(folder))? {
            let name = format!("{folder}{}", entry?.file_name().to_string_lossy());
            if is_of_page(&name) && root.join(&name).is_file() {
                files.insert(name.clone(), fs::read(root.join(name))?);
            }
        }
    }
    Ok(files)
}
