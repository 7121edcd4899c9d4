//! The calendar and the riddles that are played: the built-in ones, or a publisher's files.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use lexicade::{Dictionary, Schedule, Series};
use lexicade_files::ListOptions;
use lexicade_publish::{built_in_days, check};

use crate::args::Shared;
use crate::failure::{Failure, Outcome, tell};
use crate::values::today;

#[derive(clap::Args)]
pub struct OwnDays {
    /// Your own calendar, in place of the built-in one
    #[arg(long, value_name = "FILE", display_order = 100, value_hint = ValueHint::FilePath)]
    calendar: Option<PathBuf>,
    /// Your own riddles, in place of the built-in ones
    #[arg(long, value_name = "FILE", display_order = 100, value_hint = ValueHint::FilePath)]
    riddles: Option<PathBuf>,
}

impl OwnDays {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.calendar.iter().chain(&self.riddles).map(PathBuf::as_path)
    }

    pub fn load(&self, shared: &Shared, words: Dictionary<'_>) -> Outcome<Days> {
        let text = |series, path: &Option<PathBuf>| match path {
            Some(path) => read(series, path, &shared.list.options()).map(Cow::Owned),
            None => Ok(built_in_days(series, words).unwrap_or_default()),
        };
        let calendar = text(Series::Calendar, &self.calendar)?;
        let riddles = text(Series::Riddles, &self.riddles)?;
        Ok(Days { calendar, riddles, fingerprint: words.fingerprint() })
    }

    /// Says why the menu lacks today, or why today can't be played.
    pub fn warn(&self, days: &Days, words: Dictionary<'_>) {
        let Ok(today) = today() else { return };
        let own = [
            (Series::Calendar, &self.calendar, &days.calendar),
            (Series::Riddles, &self.riddles, &days.riddles),
        ];
        for (series, path, text) in own {
            let Some(path) = path.as_deref().map(Path::display) else { continue };
            match Schedule::new(series, &**text).dates().find(|&date| date >= today) {
                None => tell(format_args!("{path}: its days have ended")),
                Some(next) if next > today => tell(format_args!("{path}: its next day is {next}")),
                Some(_) => {
                    let problems = check(series, text, words).into_iter();
                    let mut todays = problems.filter(|it| it.stops_play && it.date == Some(today));
                    todays.next().into_iter().for_each(|it| tell(format_args!("{path}: {it}")));
                }
            }
        }
    }
}

/// A text is empty where the words have no such days.
pub struct Days {
    pub calendar: Cow<'static, str>,
    pub riddles: Cow<'static, str>,
    fingerprint: u64,
}

impl Days {
    /// What the player's days of a series belong to: its text, or for drawn puzzles the words.
    pub fn id_of(&self, series: Series) -> u64 {
        let id = |text: &str| Schedule::new(series, text).id().unwrap_or(Schedule::ENGLISH_ID);
        match series {
            Series::Calendar => id(&self.calendar),
            Series::Riddles => id(&self.riddles),
            _ => self.fingerprint,
        }
    }

    /// Whether the menu has the series. Puzzles are drawn only where there is no calendar.
    pub fn offers(&self, series: Series) -> bool {
        match series {
            Series::Calendar => !self.calendar.is_empty(),
            Series::Riddles => !self.riddles.is_empty(),
            _ => self.calendar.is_empty(),
        }
    }
}

/// Refuses a file that has a bad line.
pub fn read(series: Series, path: &Path, options: &ListOptions) -> Outcome<String> {
    let text = options.read_text(path)?;
    let outcome = Schedule::new(series, &text).check();
    outcome.map_err(|line| Failure::bad_input(line).about(path.display())).map(|()| text)
}
