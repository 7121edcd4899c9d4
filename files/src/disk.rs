//! The care that every stored file needs: where it lies, locks, and writing it whole.

use std::fs::{self, File, OpenOptions, Permissions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use etcetera::BaseStrategy;

const LOCK_PAUSE: Duration = Duration::from_millis(2);

/// What a file system answers if it can't sync or lock at all, as network shares may.
#[cfg(unix)]
const UNSUPPORTED: &[i32] =
    &[libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::EINVAL, libc::ENOTTY, libc::ENOLCK];
/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const UNSUPPORTED: &[i32] = &[1, 50];

/// `lexicade` in the user's data folder, or `None` for a user without a home.
pub(crate) fn data_folder() -> Option<PathBuf> {
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("lexicade"))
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
    let create = |name: &Path| options.write(true).create_new(true).open(name);
    let draft = tempfile::Builder::new().prefix(".lexicade-").make_in(folder, create)?;
    permissions.map(|permissions| draft.as_file().set_permissions(permissions)).transpose()?;
    draft.as_file().write_all(bytes)?;
    sync(draft.as_file())?;
    draft.persist(&path)?;
    // This takes the new name through a power cut, on the systems that can sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Waits until a file is on disk, if its file system can tell.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(unless_unsupported)
}

/// Tries for a lock until it is had, or until `waiting` gives an error. Where the file system has
/// no locks, it goes on without.
pub(crate) fn wait_for(
    mut try_lock: impl FnMut() -> Result<(), TryLockError>,
    mut waiting: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    loop {
        match try_lock().map_err(io::Error::from) {
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                waiting()?;
                thread::sleep(LOCK_PAUSE);
            }
            outcome => return outcome.or_else(unless_unsupported),
        }
    }
}

fn unless_unsupported(error: io::Error) -> io::Result<()> {
    match error.raw_os_error() {
        Some(code) if UNSUPPORTED.contains(&code) => Ok(()),
        _ => Err(error),
    }
}
