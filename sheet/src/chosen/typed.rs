//! A puzzle's line as a person types it, or as the command prints it.

use super::line::WrittenLadder;
use super::{Outcome, quoted, row};

/// The fullest is `2026-11-30 #1 "Title": wind to mill, par 3: wind wild will mill`.
pub(super) fn parse(line: &str) -> Outcome<WrittenLadder> {
    row::refuse_other_names(line)?;
    let (head, last) = split_last(without_bullet(line));
    let (label, before_last) = split_last(head);
    let mut ladder = WrittenLadder::default();
    if before_last.contains(", par ") && tokens(before_last).get(1) == Some(&"to") {
        read_puzzle(before_last, &mut ladder)?;
        read_solution(last, &mut ladder)?;
        read_label(label, &mut ladder)?;
    } else {
        read_puzzle(last, &mut ladder)?;
        read_label(head, &mut ladder)?;
    }
    Ok(ladder)
}

/// The phrase, answer and clue of `2026-12-01 #2 "A gentle breeze": spy (5): agent`.
pub(super) fn printed_riddle(line: &str) -> Option<Outcome<[String; 3]>> {
    let (date, rest) = first_word(line);
    row::date(date).ok()?;
    let (phrase, rest) = first_word(rest).1.strip_prefix('"')?.split_once("\": ")?;
    let (clue, rest) = rest.rsplit_once(" (")?;
    let (length, rest) = rest.split_once(')')?;
    length.parse::<usize>().ok()?;
    match rest.strip_prefix(": ") {
        Some(answer) if !answer.contains(' ') => Some(Ok([phrase, answer, clue].map(Into::into))),
        _ => rest
            .is_empty()
            .then(|| Err("a riddle needs its answer, which --solution prints".into())),
    }
}

/// Without the "-" or "1." of a list.
pub(super) fn without_bullet(line: &str) -> &str {
    let is_number = |it: &str| it.parse::<u32>().is_ok();
    match line.split_once(char::is_whitespace) {
        Some(("-" | "*" | "•", rest)) => rest.trim_start(),
        Some((mark, rest)) if mark.strip_suffix(['.', ')']).is_some_and(is_number) => {
            rest.trim_start()
        }
        _ => line,
    }
}

/// From the right, because a title may have colons of its own.
fn split_last(text: &str) -> (&str, &str) {
    text.rsplit_once(':').unwrap_or(("", text))
}

fn tokens(text: &str) -> Vec<&str> {
    let pieces = text.split("->").flat_map(|it| it.split([',', ';', '>', '→', '–', '—']));
    pieces.flat_map(str::split_whitespace).filter(|&token| token != "-").collect()
}

fn read_puzzle(text: &str, ladder: &mut WrittenLadder) -> Outcome {
    let mut words = tokens(read_settings(text, ladder));
    if words.len() == 3 && words[1].eq_ignore_ascii_case("to") {
        words.remove(1);
    }
    if words.iter().any(|word| !word.contains(char::is_alphabetic)) && text.contains([',', ';']) {
        return Err(row::COLUMNS.into());
    }
    if words.len() < 2 {
        return Err("a ladder needs a start and a target, and a heading begins with #".into());
    }
    ladder.words = words.into_iter().map(Into::into).collect();
    Ok(())
}

/// Takes ", par 3", ", resize" and the like off the end.
fn read_settings<'a>(mut text: &'a str, ladder: &mut WrittenLadder) -> &'a str {
    // "blues, flues, clues" is all words.
    let may_have_options = text.split(',').next().is_some_and(|first| tokens(first).len() > 1);
    while let Some((before, setting)) = text.rsplit_once(',') {
        match setting.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["par", par] if par.parse::<u32>().is_ok() => ladder.par = par.parse().ok(),
            ref names if may_have_options && names.iter().all(|it| ladder.set(it)) => {}
            _ => break,
        }
        text = before;
    }
    text
}

fn read_solution(text: &str, ladder: &mut WrittenLadder) -> Outcome {
    let solution = Vec::from_iter(tokens(text).into_iter().map(String::from));
    let ends = |words: &[String]| Some([words.first()?, words.last()?].map(|it| it.to_lowercase()));
    if ends(&solution) != ends(&ladder.words) {
        let puzzle = quoted(&ladder.words.join(" to "));
        return Err(format!("the words after the colon must go from {puzzle}"));
    }
    ladder.words = solution;
    Ok(())
}

/// A title, perhaps after a date and a day's number.
fn read_label(label: &str, ladder: &mut WrittenLadder) -> Outcome {
    let mut title = label.trim();
    let (first, rest) = first_word(title);
    if first.matches('-').count() == 2 && !first.contains(char::is_alphabetic) {
        ladder.date = Some(row::date(first)?);
        let (second, after) = first_word(rest);
        ladder.number = second.strip_prefix('#').and_then(|number| number.parse().ok());
        title = if ladder.number.is_some() { after } else { rest };
    }
    let inner = title.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    ladder.title = inner.unwrap_or(title).into();
    Ok(())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
