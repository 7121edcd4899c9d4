//! The care that every stored file needs: where it lies, locks, and writing it whole.

mod draft;
mod lock;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use draft::Draft;
pub(crate) use lock::wait_for;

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
        existing => {
            let permissions = existing.map(|it| it.permissions());
            Draft { bytes, options: File::options(), permissions }.replace(path)
        }
    }
}

/// As [`write_whole`], for a file that only its owner may read, even while it is a draft.
pub(crate) fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    #[cfg_attr(not(unix), expect(unused_mut, reason = "a user's folders are private there"))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    Draft { bytes, options, permissions: None }.replace(path)
}
