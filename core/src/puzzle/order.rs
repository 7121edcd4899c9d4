//! Every pair of words once, in an order that a seed shuffles, with no list of them.
//!
//! Picture a table with a row for each start word and a column for each target, both shuffled.
//! A *pass* goes down all the rows, and takes the next few columns of each: its *window*. Windows
//! widen while puzzles are scarce, so that one search from a start can serve many targets.

use core::ops::Range;

use crate::dictionary::Id;
use crate::random::Shuffle;

/// Wide enough that a chip doesn't spend its time on finding start words.
const FIRST_WIDTH: u32 = 4;

/// How far the pairs have been gone through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    starts: Shuffle,
    row: u32,
    /// The row's next column.
    column: u32,
    first_column: u32,
    width: u32,
    /// The puzzles that this row has given in this pass, and the most that any has.
    given: u8,
    most_given: u8,
}

/// What is left of a row's window.
pub(super) struct Window {
    pub start: Id,
    columns: Range<u32>,
    /// The words that have a row, and those that have a column.
    starts: Range<Id>,
    targets: Range<Id>,
    salt: u32,
    key: u32,
}

impl Order {
    pub fn new(seed: u64) -> Self {
        let (starts, width) = (Shuffle::new(seed), FIRST_WIDTH);
        Self { starts, row: 0, column: 0, first_column: 0, width, given: 0, most_given: 0 }
    }

    /// Moves on to a row whose word `can_start`. `None` ends the order.
    pub fn window(
        &mut self,
        [starts, targets]: [Range<Id>; 2],
        can_start: &dyn Fn(Id) -> bool,
    ) -> Option<Window> {
        let (rows, columns) =
            (starts.len() as u32, (targets.len() as u32).checked_next_power_of_two()?);
        while self.first_column < columns {
            while self.row < rows {
                let start = starts.start + self.starts.get(rows, self.row);
                if can_start(start) {
                    let end = self.first_column.saturating_add(self.width).min(columns);
                    let salt = self.starts.salt();
                    let key = scramble(salt ^ (start - targets.start)) & (columns - 1);
                    let columns = self.column..end;
                    return Some(Window { start, columns, starts, targets, salt, key });
                }
                self.end_row();
            }
            self.end_pass();
        }
        None
    }

    /// Notes that the row has been gone through as far as `column`.
    pub fn pass_over(&mut self, column: u32, is_puzzle: bool) {
        self.column = column + 1;
        self.given = self.given.saturating_add(is_puzzle.into());
        self.most_given = self.most_given.max(self.given);
    }

    pub fn end_row(&mut self) {
        (self.row, self.column, self.given) = (self.row + 1, self.first_column, 0);
    }

    /// A window that is too wide gives one start word several times running.
    fn end_pass(&mut self) {
        self.first_column = self.first_column.saturating_add(self.width);
        self.width = match self.most_given {
            0 => self.width.saturating_mul(8),
            1 => self.width.saturating_mul(2),
            _ => self.width.div_ceil(2),
        };
        (self.row, self.column, self.most_given) = (0, self.first_column, 0);
    }
}

impl Window {
    /// The window's targets in order, each after its column.
    pub fn targets(&self) -> impl Iterator<Item = (u32, Id)> + Clone {
        let target_in = |column| self.targets.start.wrapping_add(self.mirror(column) ^ self.key);
        let targets = self.columns.clone().map(move |column| (column, target_in(column)));
        targets.filter(|&(_, target)| target < self.targets.end && self.owns(target))
    }

    /// The column of `target`, if it is one of [`targets`](Self::targets).
    pub fn column_of(&self, target: Id) -> Option<u32> {
        let column = self.mirror(target.wrapping_sub(self.targets.start) ^ self.key);
        (self.columns.contains(&column) && self.owns(target)).then_some(column)
    }

    /// Reversed bits put neighbouring columns far apart in the alphabet, and undo themselves.
    fn mirror(&self, number: u32) -> u32 {
        let unused = (self.targets.len() as u32).wrapping_sub(1).leading_zeros();
        number.reverse_bits().checked_shr(unused).unwrap_or(0)
    }

    /// Chance gives each pair to the row of one of its two words, if both have one.
    fn owns(&self, target: Id) -> bool {
        // Counted from the first target, so that other lengths matter only where moves reach them.
        let [own, other] = [self.start, target].map(|id| id.wrapping_sub(self.targets.start));
        let (lower, higher) = (own.min(other), own.max(other));
        let is_lowers = scramble(scramble(!self.salt ^ lower) ^ higher) >> 31 == 0;
        lower != higher && (is_lowers == (own == lower) || !self.starts.contains(&target))
    }
}

fn scramble(mut number: u32) -> u32 {
    for _ in 0..3 {
        number = (number ^ number >> 15).wrapping_mul(0x9E37_79B1);
    }
    number ^ number >> 15
}
