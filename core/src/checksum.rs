//! The checksum of tables and saves.

/// The fastest method has 16 KiB of tables. A chip would rather have none, and a web page few.
#[cfg(target_os = "none")]
type Method = crc::NoTable;
#[cfg(all(not(target_os = "none"), target_family = "wasm"))]
type Method = crc::Table<1>;
#[cfg(not(any(target_os = "none", target_family = "wasm")))]
type Method = crc::Table<16>;

static CRC: crc::Crc<u32, Method> = crc::Crc::<u32, Method>::new(&crc::CRC_32_ISO_HDLC);

/// CRC-32, as in zlib.
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}
