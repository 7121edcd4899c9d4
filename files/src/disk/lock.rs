//! Waiting for a file's lock.

use std::fs::TryLockError;
use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

const FIRST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(20);

/// Tries for a lock until it is had, through any signals, or until `waiting` gives an error.
/// Where the file system has no locks, it goes on without.
pub(crate) fn wait_for(
    mut try_lock: impl FnMut() -> Result<(), TryLockError>,
    mut waiting: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    let mut pause = FIRST_PAUSE;
    loop {
        match try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::WouldBlock) => waiting()?,
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Interrupted => {}
            Err(TryLockError::Error(error)) if has_no_locks(&error) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error),
        }
        thread::sleep(pause);
        pause = LONGEST_PAUSE.min(2 * pause);
    }
}

fn has_no_locks(error: &io::Error) -> bool {
    // What NFS says without its lock service.
    #[cfg(unix)]
    if error.raw_os_error() == Some(nix::libc::ENOLCK) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::TryLockError;
    use std::io;

    use nix::libc;

    /// What waiting comes to if the system gives these errors in turn, and how many it has left.
    fn wait_through(errors: &[i32]) -> (Option<i32>, usize) {
        let mut errors =
            errors.iter().map(|&code| TryLockError::Error(io::Error::from_raw_os_error(code)));
        let outcome = super::wait_for(|| errors.next().map_or(Ok(()), Err), || Ok(()));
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
