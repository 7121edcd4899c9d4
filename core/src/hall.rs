//! The hall of fame.
//!
//! Its save is a list of the ten best, highest first, and then a list of the five latest, newest
//! first. An entry is a name as text and an `i32` score. `core/src/save.rs` defines those types.

use core::fmt;

use heapless::{Vec, VecView};

use crate::Name;
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer, fitted};
use crate::screen::{Plain, Screen, Style, styled};
use crate::show::{signed, spaces, text};

/// A name and the game score that it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// Who played.
    pub name: Name,
    /// The game score.
    pub score: i32,
}

/// The ten best and the five latest game scores.
///
/// ```
/// # use lexicade::{Entry, HallOfFame, Name};
/// let mut hall = HallOfFame::new();
/// hall.add(Entry { name: Name::new("JJ")?, score: 14 });
/// hall.add(Entry { name: Name::new("Ada")?, score: 9 });
/// assert_eq!(hall.best()[0].name, "JJ");
/// assert_eq!(hall.latest()[0].name, "Ada");
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HallOfFame {
    best: Vec<Entry, 10>,
    latest: Vec<Entry, 5>,
}

impl HallOfFame {
    /// Room for any save: fifteen entries take at most 701 bytes.
    pub const SAVE_SIZE: usize = 768;
    const MAGIC: &[u8; 4] = b"LXHF";
    const VERSION: u8 = 1;

    /// A hall with nobody in it.
    pub const fn new() -> Self {
        Self { best: Vec::new(), latest: Vec::new() }
    }

    /// Enters a score.
    pub fn add(&mut self, entry: Entry) {
        let rank = self.best.iter().take_while(|earlier| earlier.score >= entry.score).count();
        insert(&mut self.best, rank, entry);
        insert(&mut self.latest, 0, entry);
    }

    /// Up to ten entries, the highest score first, and the earlier entry first on a tie.
    pub fn best(&self) -> &[Entry] {
        &self.best
    }

    /// Up to five entries, the newest first.
    pub fn latest(&self) -> &[Entry] {
        &self.latest
    }

    /// Writes the hall to the start of `buffer`, and returns how many bytes that took.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        fitted(self.write(buffer), buffer)
    }

    /// Writes as much of a save as `buffer` holds, and returns the size of it all.
    #[doc(hidden)]
    pub fn write(&self, buffer: &mut [u8]) -> usize {
        let mut writer = Writer::new(buffer, Self::MAGIC, Self::VERSION);
        for entries in [self.best(), self.latest()] {
            writer.byte(entries.len() as u8);
            for entry in entries {
                writer.text(entry.name.as_ref());
                writer.number(entry.score.cast_unsigned());
            }
        }
        writer.end()
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::new(bytes, Self::MAGIC, Self::VERSION)?;
        let mut hall = Self::new();
        read_entries(&mut reader, &mut hall.best)?;
        read_entries(&mut reader, &mut hall.latest)?;
        reader.finish()?;
        let is_ranked = hall.best.is_sorted_by(|above, below| above.score >= below.score);
        ensure(is_ranked && hall.latest.len() == hall.best.len().min(5), Error::BadSave)?;
        Ok(hall)
    }
}

/// The board of the ten best.
impl fmt::Display for HallOfFame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw_hall(self.best(), &mut Plain(f))
    }
}

pub(crate) fn draw_hall(entries: &[Entry], screen: &mut dyn Screen) -> fmt::Result {
    styled(screen, Style::Title, format_args!("    HALL OF FAME"))?;
    screen.write_str("\n    ------------\n")?;
    let widest = entries.iter().map(|entry| entry.name.len()).fold(4, usize::max);
    for Entry { name, score } in entries {
        writeln!(
            screen,
            "    {}{}{}",
            text(name),
            spaces(widest + 2 - name.len()),
            signed(*score)
        )?;
    }
    if entries.is_empty() { screen.write_str("    Nobody yet\n") } else { Ok(()) }
}

/// Moves the later entries down, and off the end if the list is full. `Vec::insert` could panic.
fn insert(list: &mut VecView<Entry>, index: usize, mut entry: Entry) {
    for later in list.iter_mut().skip(index) {
        entry = core::mem::replace(later, entry);
    }
    list.push(entry).ok();
}

fn read_entries(reader: &mut Reader<'_>, entries: &mut VecView<Entry>) -> Result<()> {
    for _ in 0..reader.byte() {
        let name = Name::new(reader.text()).map_err(|_| Error::BadSave)?;
        let entry = Entry { name, score: reader.number().cast_signed() };
        entries.push(entry).map_err(|_| Error::BadSave)?;
    }
    Ok(())
}
