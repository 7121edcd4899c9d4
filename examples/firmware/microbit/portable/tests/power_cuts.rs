//! Cuts the power at every word that a save writes or erases, on a flash like the micro:bit's.

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use lexicade::{Entry, HallOfFame, Name};
use lexicade_portable::{HallStore, STORE_BUFFER_SIZE, StoreError};

const SIZE: usize = 4096;
/// The bits that do change in the word where the power fails.
const TEARS: [u32; 3] = [0, 0x0000_FFFF, 0xA5A5_A5A5];

#[derive(Clone)]
struct Flash {
    words: Vec<u32>,
    /// Words written or erased since the power came on.
    changes: usize,
    /// At which change the power fails, and how that word tears.
    cut: Option<(usize, u32)>,
    erased_pages: usize,
}

impl Flash {
    fn holding(word: impl FnMut(u32) -> u32) -> Self {
        let words = (0..SIZE as u32 / 4).map(word).collect();
        Self { words, changes: 0, cut: None, erased_pages: 0 }
    }

    fn power_on(&self, cut: Option<(usize, u32)>) -> Self {
        Self { changes: 0, cut, ..self.clone() }
    }

    fn change(&mut self, index: usize, word: u32) -> Result<(), NorFlashErrorKind> {
        let (bits, result) = match self.cut {
            Some((at, _)) if at < self.changes => (0, Err(NorFlashErrorKind::Other)),
            Some((at, tear)) if at == self.changes => (tear, Err(NorFlashErrorKind::Other)),
            _ => (!0, Ok(())),
        };
        self.words[index] = self.words[index] & !bits | word & bits;
        self.changes += 1;
        result
    }

    fn load(&mut self) -> Result<HallOfFame, StoreError> {
        let mut hall = HallOfFame::new();
        HallStore::new(self).load(&mut hall, &mut [0; STORE_BUFFER_SIZE]).map(|()| hall)
    }

    fn save(&mut self, hall: &HallOfFame) -> Result<(), StoreError> {
        HallStore::new(self).save(hall, &mut [0; STORE_BUFFER_SIZE])
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        for (at, byte) in (offset as usize..).zip(bytes) {
            *byte = self.words[at / 4].to_le_bytes()[at % 4];
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        SIZE
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 1024;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        assert!(from.is_multiple_of(1024) && to.is_multiple_of(1024));
        self.erased_pages += (to - from) as usize / 1024;
        (from as usize / 4..to as usize / 4).try_for_each(|index| self.change(index, !0))
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        assert!(offset.is_multiple_of(4) && bytes.len().is_multiple_of(4));
        for (index, &word) in (offset as usize / 4..).zip(bytes.as_chunks().0) {
            // Writing can only clear bits.
            self.change(index, self.words[index] & u32::from_le_bytes(word))?;
        }
        Ok(())
    }
}

fn with_entry(hall: &HallOfFame, name: &str, score: i32) -> HallOfFame {
    let mut hall = hall.clone();
    hall.add(Entry { name: Name::new(name).unwrap(), score });
    hall
}

/// After a cut the hall is the old one or the new one, and the next score is kept as well.
fn check_recovery(mut flash: Flash, old: &HallOfFame, new: &HallOfFame) {
    let found = flash.load().unwrap();
    assert!(found == *old || found == *new, "{found:?}");
    let next = with_entry(&found, "Next", 99);
    flash.save(&next).unwrap();
    assert_eq!(flash.load().unwrap(), next);
}

/// Cuts each of a series of saves everywhere, and then cuts the repair that follows.
fn cut_everywhere(mut flash: Flash, name: &str, saves: i32) -> Flash {
    let (mut old, mut cuts) = (HallOfFame::new(), 0);
    for score in 0..saves {
        let new = with_entry(&old, name, score * 7 % 20);
        let mut uncut = flash.power_on(None);
        uncut.save(&new).unwrap();
        for cut in (0..uncut.changes).flat_map(|at| TEARS.map(|tear| (at, tear))) {
            let mut torn = flash.power_on(Some(cut));
            assert_eq!(torn.save(&new), Err(StoreError));
            check_recovery(torn.power_on(None), &old, &new);

            let mut torn_twice = torn.power_on(Some((cut.0 * 31 % 300, cut.1)));
            torn_twice.load().and_then(|_| torn_twice.save(&new)).ok();
            check_recovery(torn_twice.power_on(None), &old, &new);
            cuts += 1;
        }
        assert_eq!(uncut.load().unwrap(), new);
        (flash, old) = (uncut, new);
    }
    println!("{cuts} power cuts in {saves} saves");
    flash
}

#[test]
fn no_cut_loses_an_earlier_score() {
    let flash = cut_everywhere(Flash::holding(|_| !0), "JJ", 60);
    assert!(flash.erased_pages > 8, "the saves must go round the pages");
}

#[test]
fn nor_with_the_largest_hall() {
    cut_everywhere(Flash::holding(|_| !0), &"😀".repeat(Name::MAX_LEN), 16);
}

#[test]
fn pages_that_were_never_erased_are_taken_over() {
    for factor in [0, 0x9E37_79B9] {
        let mut flash = Flash::holding(|index| index.wrapping_mul(factor));
        assert_eq!(flash.load(), Ok(HallOfFame::new()));
        cut_everywhere(flash, "JJ", 2);
    }
}
