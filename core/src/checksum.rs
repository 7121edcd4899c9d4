//! The checksum of tables and saves.

/// CRC-32, as in zlib. This uses the processor's own instructions, where `std` can look for them.
#[cfg(not(any(target_os = "none", target_family = "wasm")))]
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes)
}

/// The same without its 16 KiB of tables. A chip would rather have none, and a web page few.
#[cfg(any(target_os = "none", target_family = "wasm"))]
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    #[cfg(target_os = "none")]
    type Method = crc::NoTable;
    #[cfg(not(target_os = "none"))]
    type Method = crc::Table<1>;

    static CRC: crc::Crc<u32, Method> = crc::Crc::<u32, Method>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
