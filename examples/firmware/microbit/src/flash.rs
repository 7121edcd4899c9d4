//! The pages that `memory.x` keeps free, through the nRF51's NVMC, for which its HAL has no driver.

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use nrf51_hal::pac::NVMC;
use nrf51_hal::pac::nvmc::config::WEN_A as Mode;

const START: usize = 252 * 1024;
const SIZE: usize = 4 * 1024;

pub struct Flash(NVMC);

impl Flash {
    pub fn new(controller: NVMC) -> Self {
        Self(controller)
    }

    /// Allows one kind of change while `change` runs, and waits for it to end.
    fn in_mode(&mut self, mode: Mode, change: impl FnOnce(&NVMC)) {
        self.0.config.write(|config| config.wen().variant(mode));
        change(&self.0);
        while self.0.ready.read().ready().is_busy() {}
        self.0.config.write(|config| config.wen().ren());
    }
}

/// The address of `size` bytes at `offset`, if they are whole units within the pages.
fn address(offset: u32, size: usize, unit: usize) -> Result<usize, NorFlashErrorKind> {
    let offset = offset as usize;
    if offset.saturating_add(size) > SIZE {
        Err(NorFlashErrorKind::OutOfBounds)
    } else if offset.is_multiple_of(unit) && size.is_multiple_of(unit) {
        Ok(START + offset)
    } else {
        Err(NorFlashErrorKind::NotAligned)
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        let first = address(offset, bytes.len(), Self::READ_SIZE)?;
        for (at, byte) in (first..).zip(bytes) {
            // SAFETY: `address` has checked that this is within the pages.
            *byte = unsafe { (at as *const u8).read_volatile() };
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
        let size = to.wrapping_sub(from) as usize;
        let first = address(from, size, Self::ERASE_SIZE)?;
        for page in (first..first + size).step_by(Self::ERASE_SIZE) {
            self.in_mode(Mode::EEN, |controller| {
                // SAFETY: the page is one of those that hold no part of the program.
                controller.erasepage().write(|register| unsafe { register.bits(page as u32) });
            });
        }
        Ok(())
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        let first = address(offset, bytes.len(), Self::WRITE_SIZE)?;
        for (at, &word) in (first..).step_by(Self::WRITE_SIZE).zip(bytes.as_chunks().0) {
            let word = u32::from_le_bytes(word);
            // SAFETY: `address` has checked that this is aligned, and within the pages.
            self.in_mode(Mode::WEN, |_| unsafe { (at as *mut u32).write_volatile(word) });
        }
        Ok(())
    }
}
