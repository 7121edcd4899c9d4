//! A table as it is being written.

use lexicade::Table;
use lexicade::layout::{CHECKED_FROM, Column, FRONT_SIZE, Header, MAGIC, PADDING};

use super::BuildError;

pub struct Output(Vec<u8>);

impl Output {
    pub fn new() -> Self {
        Self(vec![0; FRONT_SIZE])
    }

    /// Appends a section, and returns its offset.
    pub fn section<B: AsRef<[u8]>>(
        &mut self,
        parts: impl IntoIterator<Item = B>,
    ) -> Result<u32, BuildError> {
        let offset = self.size()?;
        for part in parts {
            self.0.try_reserve(part.as_ref().len())?;
            self.0.extend_from_slice(part.as_ref());
        }
        Ok(offset)
    }

    /// Appends a section of zeros, and returns its offset and its bytes to be filled in.
    pub fn blank_section(&mut self, size: usize) -> Result<(u32, &mut [u8]), BuildError> {
        let offset = self.size()?;
        self.0.try_reserve(size)?;
        self.0.resize(offset as usize + size, 0);
        Ok((offset, &mut self.0[offset as usize..]))
    }

    pub fn set_header(&mut self, fields: &[(Header, u32)]) {
        fields.iter().for_each(|&(field, number)| self.set(field as usize, number));
    }

    /// Fills in slots of the directory's row for one length.
    pub fn set_row(&mut self, length: u32, columns: &[(Column, u32)]) {
        columns.iter().for_each(|&(column, number)| self.set(column.slot(length as usize), number));
    }

    pub fn seal(mut self, version: u32, fingerprint: u64) -> Result<Table<Vec<u8>>, BuildError> {
        self.section([PADDING])?;
        self.0.shrink_to_fit();
        self.set_header(&[
            (Header::Magic, u32::from_le_bytes(*MAGIC)),
            (Header::Version, version),
            (Header::Size, self.size()?),
            (Header::FingerprintLow, fingerprint as u32),
            (Header::FingerprintHigh, (fingerprint >> 32) as u32),
        ]);
        self.set_header(&[(Header::Checksum, crc32fast::hash(&self.0[CHECKED_FROM..]))]);
        Ok(Table::open(self.0).expect("the core opens every table that is built here"))
    }

    fn set(&mut self, slot: usize, number: u32) {
        self.0.as_chunks_mut().0[slot] = number.to_le_bytes();
    }

    fn size(&self) -> Result<u32, BuildError> {
        u32::try_from(self.0.len()).map_err(|_| BuildError::TooLarge)
    }
}
