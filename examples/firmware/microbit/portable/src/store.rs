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

    /// Sets `hall` to what was last saved, if anything was. Returning it would take more stack.
    pub fn load(&mut self, hall: &mut HallOfFame, buffer: &mut [u8]) -> Result<(), StoreError> {
        let buffer = buffer.get_mut(..HallOfFame::SAVE_SIZE).ok_or(StoreError)?;
        if let Some(save) = self.fetch(buffer)? {
            *hall = HallOfFame::load(save).map_err(|_| StoreError)?;
        }
        Ok(())
    }

    /// Saves the hall. Pages that another program left behind are erased first.
    pub fn save(&mut self, hall: &HallOfFame, buffer: &mut [u8]) -> Result<(), StoreError> {
        let buffer = buffer.get_mut(..STORE_BUFFER_SIZE).ok_or(StoreError)?;
        let (save, item) = buffer.split_at_mut(HallOfFame::SAVE_SIZE);
        let size = hall.save(save).map_err(|_| StoreError)?;
        if self.fetch(item)?.is_none() {
            block_on(self.0.erase_all()).map_err(|_| StoreError)?;
        }
        block_on(self.0.store_item(item, &KEY, &&save[..size])).map_err(|_| StoreError)
    }

    // Out of line, so that its frame and that of storing are not on the stack together.
    #[inline(never)]
    fn fetch<'b>(&mut self, buffer: &'b mut [u8]) -> Result<Option<&'b [u8]>, StoreError> {
        match block_on(self.0.fetch_item(buffer, &KEY)) {
            Ok(save) => Ok(save),
            Err(Error::Storage { .. }) => Err(StoreError),
            // Damage from a power cut has been repaired by now, so these pages never held a hall.
            Err(_) => Ok(None),
        }
    }
}
