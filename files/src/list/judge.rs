//! The step after reading, which notes the words that puzzles and hints should keep away from.

use lexicade::Notes;

use super::advice::Advice;
use super::collector::Findings;
use super::english;
use super::notes::Annotator;
use super::options::ListOptions;
use crate::table::TableBuilder;

impl ListOptions {
    /// It only adds notes, so it changes no fingerprint and no par.
    pub(super) fn judge(
        &self,
        builder: &mut TableBuilder,
        found: &mut Findings,
        notes: Annotator<'_>,
    ) {
        let language = self.known_language();
        let is_english = language.is_none_or(|it| it.name() == "en") && found.overlap.is_english();
        if self.english_tiers {
            english::fill_gaps(builder, found.cleared(), notes);
        } else if is_english {
            english::lend(builder, found.cleared(), notes);
            if language.is_none() && found.overlap.is_doubtful() {
                let text = "took the list for English, and lent it the built-in notes; to name another language, use";
                found.report.remark(text, Some(Advice::Language));
            }
        }
        if found.capitals.mark_names(language, is_english) {
            mark_names(builder, found);
        }
    }
}

/// A delicate word is accepted and never offered, which is what a name needs.
fn mark_names(builder: &mut TableBuilder, found: &mut Findings) {
    let mut delicate = Notes::default();
    delicate.is_delicate = true;
    let names = found.capitals.names(builder).filter(|name| !found.cleared().contains(name));
    if let count @ 1.. = names.inspect(|&name| builder.fill_in(name, delicate)).count() {
        let text =
            format!("took {count} with a capital for names, which are accepted but never dealt");
        found.report.remark(text, None);
    }
}
