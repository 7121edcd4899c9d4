//! Sorting, since the standard sorts can panic as far as the linker can tell.

use crate::dictionary::{Slot, set_slot, slot};

pub(crate) fn heap_sort(numbers: &mut [Slot]) {
    let count = numbers.len() as u32;
    (0..count / 2).rev().for_each(|root| sift(numbers, root, slot(numbers, root), count));
    for end in (1..count).rev() {
        let last = slot(numbers, end);
        set_slot(numbers, end, slot(numbers, 0));
        sift(numbers, 0, last, end);
    }
}

/// Sinks `number` from `hole` to its place in a heap of `size`.
fn sift(numbers: &mut [Slot], mut hole: u32, number: u32, size: u32) {
    while hole < size / 2 {
        let left = 2 * hole + 1;
        let is_right = left + 1 < size && slot(numbers, left + 1) > slot(numbers, left);
        let child = left + u32::from(is_right);
        if slot(numbers, child) <= number {
            break;
        }
        set_slot(numbers, hole, slot(numbers, child));
        hole = child;
    }
    set_slot(numbers, hole, number);
}
