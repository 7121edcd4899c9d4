//! A Hunspell dictionary with its `.aff` file, as hunspell(5) has them, but for compounds.
//!
//! No crate lists a dictionary's words: `spellbook` only checks them, and `zspell` makes every
//! form of every length at once.

mod affixes;
mod conversion;
mod file;
mod flags;
mod forms;
mod inflector;
mod reading;
mod rule;
mod stem;

use encoding_rs::UTF_8;

use super::advice::Advice;
use super::decode::encoding_named;
use super::error::ListErrorKind;
use super::options::ListOptions;
use super::sieve::Sieve;
pub(super) use file::AffixFile;
use reading::Reading;
pub(super) use stem::split;

pub(super) fn read(
    text: &str,
    file: &AffixFile,
    options: &ListOptions,
    sieve: &mut Sieve<'_>,
) -> Result<(), ListErrorKind> {
    let reading = match file.reading.get() {
        Some(reading) => reading,
        None => {
            let asked = options.encoding.as_deref().map(encoding_named).transpose()?;
            let affixes = file.parse(asked.or_else(|| file.encoding()).unwrap_or(UTF_8));
            let reading = Reading::new(text, &affixes, options)?;
            file.reading.get_or_init(|| reading)
        }
    };
    if options.inflect {
        sieve.note("read as a hunspell dictionary, with the forms that its affix rules make");
    } else {
        let note = "read as a hunspell dictionary: its stems only. For the forms that its affix rules make, use";
        sieve.advise(note, Advice::Inflect);
    }
    reading.hand_over(sieve);
    Ok(())
}
