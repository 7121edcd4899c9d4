//! The hall of fame in flash.
//!
//! Each save is appended as a new version of one `sequential-storage` item, which spreads the wear.
//! A version counts only once it is whole, so a power cut leaves the one before it.

use embassy_futures::block_on;
use embedded_storage_async::nor_flash::NorFlash;
use lexicade::HallOfFame;
use sequential_storage::Error;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage};

const KEY: u8 = 0;

/// The memory that [`HallStore`] borrows: a save, and the item that holds it.
pub const STORE_BUFFER_SIZE: usize = 2 * HallOfFame::SAVE_SIZE;

/// The flash failed or holds something that is not a hall of fame, or the buffer is too small.
#[derive(Debug, PartialEq, Eq)]
pub struct StoreError;

/// Keeps a hall of fame in the whole of a flash of two or more pages.
pub struct HallStore<F: NorFlash>(MapStorage<u8, F, Cache<Uncached, Uncached, Uncached, u8>>);

impl<F: NorFlash> HallStore<F> {
    /// Neither reads nor writes yet.
    pub fn new(flash: F) -> Self {
        let config = MapConfig::new(0..flash.capacity() as u32);
        Self(MapStorage::new(flash, config, Cache::new_uncached()))
    }

    /// The hall as it was last saved, or an empty one if the flash has never been used for it.
    pub fn load(&mut self, buffer: &mut [u8]) -> Result<HallOfFame, StoreError> {
        match block_on(self.0.fetch_item::<&[u8]>(buffer, &KEY)) {
            Ok(Some(save)) => HallOfFame::load(save).map_err(|_| StoreError),
            Ok(None) | Err(Error::Corrupted { .. }) => Ok(HallOfFame::new()),
            Err(_) => Err(StoreError),
        }
    }

    /// Saves the hall. Pages that another program left behind are erased first.
    pub fn save(&mut self, hall: &HallOfFame, buffer: &mut [u8]) -> Result<(), StoreError> {
        let buffer = buffer.get_mut(..STORE_BUFFER_SIZE).ok_or(StoreError)?;
        let (save, item) = buffer.split_at_mut(HallOfFame::SAVE_SIZE);
        let size = hall.save(save).map_err(|_| StoreError)?;
        if self.holds_no_hall(item) {
            block_on(self.0.erase_all()).map_err(|_| StoreError)?;
        }
        block_on(self.0.store_item(item, &KEY, &&save[..size])).map_err(|_| StoreError)
    }

    // Out of line, so that its frame and that of storing are not on the stack together.
    #[inline(never)]
    fn holds_no_hall(&mut self, buffer: &mut [u8]) -> bool {
        let found = block_on(self.0.fetch_item::<&[u8]>(buffer, &KEY));
        !matches!(found, Ok(Some(_)) | Err(Error::Storage { .. }))
    }
}
