//! The list reader's advice, in the command's terms.

use lexicade_files::Advice;

/// An option that the list reader advises, as the command takes it.
pub fn as_flag(advice: &Advice) -> String {
    match advice {
        Advice::Column => "--column".into(),
        Advice::ColumnNamed(heading) => format!("--column {heading}"),
        Advice::AllColumns => "--column all".into(),
        Advice::Encoding => "--encoding".into(),
        Advice::FoldAccents => "--fold-accents".into(),
        Advice::Inflect => "--inflect".into(),
        Advice::Language => "--language".into(),
        Advice::Lengths => "--lengths".into(),
        other => other.to_string(),
    }
}
