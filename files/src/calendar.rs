//! Packs the days of a calendar, for the core to read in place.

use std::collections::BTreeSet;

use lexicade::calendar_layout::*;
use lexicade::{Error, MoveKinds, Puzzle};

/// Days of a calendar, in order and with none left out, on their way into the packed form.
#[derive(Clone, Debug)]
pub struct PackedCalendar<'a> {
    /// The id of the whole calendar.
    pub id: u64,
    /// Each day's puzzle, with its date and number, and its title.
    pub days: Vec<(Puzzle, Option<&'a str>)>,
    /// Whether the days come round again.
    pub repeats: bool,
}

impl PackedCalendar<'_> {
    /// The text. More than 255 different letters, a par of over 86 or another kind of move is [`Error::OutOfRange`].
    pub fn text(&self) -> Result<String, Error> {
        let (first, _) = self.days.first().ok_or(Error::NoSuchDay)?;
        let (mut date, number) = first.date.zip(first.number).ok_or(Error::NoSuchDay)?;
        let alphabet = self.alphabet()?;
        let letters: Vec<_> = alphabet.iter().map(char::to_string).collect();
        let mut text =
            format!("{MAGIC}{VERSION}\t{:x}\t{date}\t{number}\t{}\t", self.id, letters.join(" "));
        let mut length = 0;
        for (puzzle, title) in &self.days {
            let today = puzzle.date.ok_or(Error::NoSuchDay)?;
            push_gap(&mut text, today.days_since(date).ok_or(Error::BadDate)?.saturating_sub(1))?;
            if puzzle.start.len() != length {
                text.extend([LENGTH.into(), digit(puzzle.start.len() as u32)?]);
            }
            push_day(&mut text, puzzle, *title, &alphabet)?;
            (date, length) = (today, puzzle.start.len());
        }
        text.push(if self.repeats { REPEAT } else { END }.into());
        Ok(format!("{text}{:08x}\n", crc32fast::hash(text.as_bytes())))
    }

    fn alphabet(&self) -> Result<Vec<char>, Error> {
        let ends = self.days.iter().flat_map(|(puzzle, _)| [&puzzle.start, &puzzle.target]);
        let letters: BTreeSet<_> = ends.flat_map(|word| word.chars()).collect();
        if letters.len() > MOST_LETTERS {
            Err(Error::OutOfRange)
        } else {
            Ok(Vec::from_iter(letters))
        }
    }
}

fn digit(number: u32) -> Result<char, Error> {
    if number < BASE { Ok((ZERO + number as u8).into()) } else { Err(Error::OutOfRange) }
}

fn push_gap(text: &mut String, mut days: u32) -> Result<(), Error> {
    while days > 0 {
        let some = days.min(BASE - 1);
        text.extend([GAP.into(), digit(some)?]);
        days -= some;
    }
    Ok(())
}

fn push_day(
    text: &mut String,
    puzzle: &Puzzle,
    title: Option<&str>,
    alphabet: &[char],
) -> Result<(), Error> {
    if puzzle.move_kinds != MoveKinds::CLASSIC {
        return Err(Error::OutOfRange);
    }
    if let Some(title) = title {
        *text += &format!("{}{title}\t", char::from(TITLE));
    }
    text.push(digit(puzzle.par)?);
    let size = alphabet.len() as u32;
    for word in [puzzle.start, puzzle.target] {
        let index = |letter| alphabet.partition_point(|&other| other < letter) as u32;
        for group in word.chars().map(index).collect::<Vec<_>>().chunks(GROUP) {
            let number = group.iter().rev().fold(0, |number, index| number * size + index);
            for place in (0..width(group.len(), size) as u32).rev() {
                text.push(digit(number / BASE.pow(place) % BASE)?);
            }
        }
    }
    Ok(())
}
