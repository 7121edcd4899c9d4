//! Shows that long work is going on, on standard error if that is a terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Quicker work shows nothing.
const DELAY: Duration = Duration::from_millis(300);

pub struct Progress {
    started: Instant,
    template: &'static str,
    wanted: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn of_puzzles(wanted: u64) -> Self {
        Self::new("Found {pos} of {len} puzzles in {elapsed} {wide_bar}", wanted)
    }

    /// Nothing tells how many searches a diameter will take, so this has no bar.
    pub fn of_survey() -> Self {
        Self::new("Measuring the graph, {elapsed} so far", 0)
    }

    fn new(template: &'static str, wanted: u64) -> Self {
        Self { started: Instant::now(), template, wanted, bar: None }
    }

    pub fn update(&mut self, found: u64) {
        if self.started.elapsed() >= DELAY {
            self.bar.get_or_insert_with(|| new_bar(self.template, self.wanted)).set_position(found);
        }
    }

    /// Takes the bar off the screen while something else is written there.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

fn new_bar(template: &str, wanted: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template);
    ProgressBar::new(wanted)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
