//! The care that every stored file needs: where it lies, locks, and writing it whole.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// `lexicade` in the user's data folder, or `None` for a user without a home.
pub(crate) fn data_folder() -> Option<PathBuf> {
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("lexicade"))
}

/// Waits for a lock through any signals. Where the file system has no locks, it goes on without.
pub(crate) fn wait_for(mut lock: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    loop {
        match lock() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if has_no_locks(&error) => return Ok(()),
            other => return other,
        }
    }
}

fn has_no_locks(error: &io::Error) -> bool {
    // What NFS says without its lock service.
    #[cfg(unix)]
    if error.raw_os_error() == Some(libc::ENOLCK) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}

/// Writes a file whole or not at all: after a failure or a kill, an earlier file is still there.
///
/// A link is followed and a file keeps its permissions. A device or a pipe is simply written to.
pub fn write_whole(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    let path = path.as_ref();
    match fs::metadata(path).ok() {
        Some(existing) if !existing.is_file() => fs::write(path, bytes),
        existing => replace(path, bytes, File::options(), existing.map(|it| it.permissions())),
    }
}

/// As [`write_whole`], for a file that only its owner may read, even while it is a draft.
pub(crate) fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    #[cfg_attr(not(unix), expect(unused_mut, reason = "a user's folders are private there"))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    replace(path, bytes, options, None)
}

fn replace(
    path: &Path,
    bytes: &[u8],
    mut options: OpenOptions,
    permissions: Option<Permissions>,
) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // Not one of tempfile's own files, which are always private, and whose errors name the draft.
    let create = |path: &Path| options.write(true).create_new(true).open(path);
    let mut draft = tempfile::Builder::new().prefix(".lexicade-").make_in(folder, create)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|error| error.error)?;
    // This takes the new name through a power cut, on the systems that can sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::io;

    /// What waiting comes to if the system gives these errors in turn, and how many it has left.
    fn wait_through(errors: &[i32]) -> (Option<i32>, usize) {
        let mut errors = errors.iter().map(|&code| io::Error::from_raw_os_error(code));
        let outcome = super::wait_for(|| errors.next().map_or(Ok(()), Err));
        (outcome.err().and_then(|error| error.raw_os_error()), errors.len())
    }

    #[test]
    fn a_lock_is_tried_again_after_a_signal_and_done_without_where_there_are_none() {
        assert_eq!(wait_through(&[libc::EINTR, libc::EINTR]), (None, 0));
        assert_eq!(wait_through(&[libc::EINTR, libc::EIO]), (Some(libc::EIO), 0));
        assert_eq!(wait_through(&[libc::ENOLCK, libc::EIO]), (None, 1));
        assert_eq!(wait_through(&[libc::ENOSYS, libc::EIO]), (None, 1));
    }
}
