//! Chooses a site's calendar and riddles, and checks them against its words.

use lexicade::{Calendar, Dictionary, Scratch, Series, Solver};

use super::folder::Folder;
use super::{Days, Draft, Options, SiteError};
use crate::{built_in_days, check};

/// Puts one series in the draft, and returns remarks on it.
pub fn settle(
    draft: &mut Draft,
    folder: &Folder<'_>,
    series: Series,
    options: &Options<'_>,
    words: Dictionary<'_>,
) -> Result<Vec<String>, SiteError> {
    let (key, fitted) = (series.name(), format!("house-{}.txt", series.name()));
    let given = if series == Series::Riddles { &options.riddles } else { &options.calendar };
    let own = draft.settings.text(key).filter(|&name| name != fitted);
    match (given, own) {
        (Some(Days::Text(text)), _) => {
            put(draft, key, format!("{key}.txt"), text);
            return review(series, text, words);
        }
        (Some(Days::Without), _) => draft.settings.set(key, false),
        (None, Some(name)) => return review(series, &folder.text(name)?, words),
        (None, None) if options.words.is_none() || draft.settings.is_off(key) => {}
        (None, None) => match built_in_days(series, words) {
            Some(text) => put(draft, key, fitted, &text),
            None => draft.settings.remove(key),
        },
    }
    let is_drawn = series == Series::Calendar && draft.settings.text(key).is_none();
    let remark = "these words are too few to draw daily puzzles from, so give the site a calendar";
    Ok(Vec::from_iter((is_drawn && !has_puzzles(words)).then(|| remark.into())))
}

fn put(draft: &mut Draft, key: &str, name: String, text: &str) {
    draft.settings.set(key, name.as_str());
    draft.own.insert(name, text.into());
}

fn review(series: Series, text: &str, words: Dictionary<'_>) -> Result<Vec<String>, SiteError> {
    let (fatal, minor) =
        check(series, text, words).into_iter().partition::<Vec<_>, _>(|it| it.stops_play);
    let worded = |problem| format!("the {}: {problem}", series.name());
    if fatal.is_empty() {
        return Ok(minor.iter().map(worded).collect());
    }
    Err(SiteError(Vec::from_iter(fatal.iter().map(worded)).join("\n")))
}

fn has_puzzles(words: Dictionary<'_>) -> bool {
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(words, &mut scratch);
    [4, 5, 3, 6, 7, 8, 2, 9, 10].iter().any(|&it| solver.daily(Calendar::FIRST_DAY, it).is_ok())
}
