//! Says what the command is waiting for, when another program holds a lock.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::failure::tell;

/// Games that take turns at a file hold it for much less.
const NOTICE_DELAY: Duration = Duration::from_millis(500);

/// What to do during one wait: say so once, if it lasts.
pub fn announce_wait() -> impl FnMut(&Path) -> io::Result<()> {
    let mut unannounced_since = Some(Instant::now());
    move |path| {
        if unannounced_since.take_if(|since| since.elapsed() >= NOTICE_DELAY).is_some() {
            tell(format_args!("{}: waiting for another program to unlock it", path.display()));
        }
        Ok(())
    }
}
