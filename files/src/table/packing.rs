//! Numbers as a table stores them.

/// Numbers of `bits` bits each, from the low bits of the first byte up.
pub fn packed(values: impl IntoIterator<Item = impl Into<u32>>, bits: u32) -> Vec<u8> {
    let (mut bytes, mut waiting, mut waiting_bits) = (Vec::new(), 0_u64, 0);
    for value in values {
        waiting |= u64::from(value.into()) << waiting_bits;
        waiting_bits += bits;
        while waiting_bits >= 8 {
            bytes.push(waiting as u8);
            (waiting, waiting_bits) = (waiting >> 8, waiting_bits - 8);
        }
    }
    bytes.extend((waiting_bits > 0).then_some(waiting as u8));
    bytes
}

/// A compact table's list: its size, which is odd if the numbers take four bytes, and the numbers.
pub fn list(numbers: &[u32]) -> Vec<u8> {
    let is_wide = numbers.iter().any(|&number| number > u16::MAX.into());
    let body = packed(numbers.iter().copied(), if is_wide { 32 } else { 16 });
    let head = body.len() as u32 | u32::from(is_wide);
    [&head.to_le_bytes(), body.as_slice()].concat()
}
