//! Replaces a file by way of a draft, and leaves no draft behind.
//!
//! On Linux a draft has no name until it is whole. While one has a name, the signals that can wait
//! do. A draft that is left all the same goes at the next write to its folder.

use std::fs::{self, DirEntry, File, OpenOptions, Permissions};
use std::io::{self, Write};
use std::path::Path;

const PREFIX: &str = ".lexicade-";
const SUFFIX: &str = ".draft";

pub(super) struct Draft<'a> {
    pub bytes: &'a [u8],
    pub options: OpenOptions,
    pub permissions: Option<Permissions>,
}

impl Draft<'_> {
    pub fn replace(&self, path: &Path) -> io::Result<()> {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        remove_abandoned(folder);
        if !self.replace_unnamed(folder, &path)? {
            self.replace_named(folder, &path)?;
        }
        // This takes the new name through a power cut, on the systems that can sync a folder.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    /// False if the file system has no unnamed files, or can't give one a name.
    #[cfg(target_os = "linux")]
    fn replace_unnamed(&self, folder: &Path, path: &Path) -> io::Result<bool> {
        use std::os::fd::AsRawFd;
        use std::os::unix::fs::OpenOptionsExt;

        use nix::fcntl::{AT_FDCWD, AtFlags};

        let mut options = self.options.clone();
        let opened = options.write(true).custom_flags(nix::libc::O_TMPFILE).open(folder);
        let Ok(file) = opened else { return Ok(false) };
        self.fill(&file)?;
        let source = format!("/proc/self/fd/{}", file.as_raw_fd());
        let link = |name: &Path| {
            nix::unistd::linkat(AT_FDCWD, &*source, AT_FDCWD, name, AtFlags::AT_SYMLINK_FOLLOW)
                .map_err(io::Error::from)
        };
        if link(path).is_ok() {
            return Ok(true);
        }
        // A link can't take another file's place.
        without_signals(|| {
            let Ok(draft) = names().make_in(folder, link) else { return Ok(false) };
            draft.persist(path).map(|()| true).map_err(|error| error.error)
        })
    }

    #[cfg(not(target_os = "linux"))]
    fn replace_unnamed(&self, _: &Path, _: &Path) -> io::Result<bool> {
        Ok(false)
    }

    fn replace_named(&self, folder: &Path, path: &Path) -> io::Result<()> {
        // Not one of tempfile's own files, which are always private, and whose errors name the draft.
        let create = |name: &Path| self.options.clone().write(true).create_new(true).open(name);
        without_signals(|| {
            let draft = names().make_in(folder, create)?;
            self.fill(draft.as_file())?;
            draft.persist(path).map(drop).map_err(|error| error.error)
        })
    }

    fn fill(&self, mut file: &File) -> io::Result<()> {
        // It shows that the writer lives. Where there are no locks, no draft is taken for abandoned.
        file.try_lock().ok();
        if let Some(permissions) = &self.permissions {
            file.set_permissions(permissions.clone())?;
        }
        file.write_all(self.bytes)?;
        file.sync_all()
    }
}

fn names() -> tempfile::Builder<'static, 'static> {
    let mut names = tempfile::Builder::new();
    names.prefix(PREFIX).suffix(SUFFIX);
    names
}

fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned) {
        // It may be another user's.
        fs::remove_file(entry.path()).ok();
    }
}

fn is_abandoned(entry: &DirEntry) -> bool {
    let is_draft = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    // An empty one may be so new that it isn't locked yet.
    entry.file_name().to_str().is_some_and(is_draft)
        && entry.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
        && File::open(entry.path()).is_ok_and(|file| file.try_lock_shared().is_ok())
}

/// Has Ctrl-C, `kill`, a hang-up and a limit on file sizes take effect only after the work.
#[cfg(unix)]
fn without_signals<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    use nix::sys::signal::SigmaskHow;
    use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    let ending = SIGHUP | SIGINT | SIGQUIT | SIGTERM | SIGXFSZ;
    let earlier = ending.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let outcome = work();
    earlier.thread_set_mask()?;
    outcome
}

#[cfg(not(unix))]
fn without_signals<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(bytes: &[u8]) -> Draft<'_> {
        Draft { bytes, options: File::options(), permissions: None }
    }

    fn listing(folder: &Path) -> Vec<String> {
        let name = |entry: io::Result<DirEntry>| entry.unwrap().file_name().into_string().unwrap();
        let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).collect();
        names.sort();
        names
    }

    #[test]
    fn a_named_draft_becomes_the_file_or_goes() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, file) = (folder.path(), folder.path().join("file"));
        for bytes in [b"old", b"new"] {
            draft(bytes).replace_named(folder, &file).unwrap();
            assert_eq!(fs::read(&file).unwrap(), bytes);
        }
        draft(b"lost").replace_named(folder, &folder.join("no/file")).unwrap_err();
        assert_eq!(listing(folder), ["file"]);
    }

    #[test]
    fn the_next_write_removes_only_the_drafts_whose_writer_is_gone() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let live = File::create(path(".lexicade-living.draft")).unwrap();
        draft(b"half").fill(&live).unwrap();
        for name in [".lexicade-killed.draft", ".lexicade-backup", "my.draft"] {
            fs::write(path(name), "half").unwrap();
        }
        draft(b"whole").replace(&path("file")).unwrap();
        let kept = [".lexicade-backup", ".lexicade-living.draft", "file", "my.draft"];
        assert_eq!(listing(folder.path()), kept);
    }
}
