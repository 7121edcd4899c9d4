//! Draws the puzzles that the menu offers.

use crate::error::{Error, Result, ensure};
use crate::random::nth_seed;
use crate::save::{Reader, Writer};
use crate::{Difficulty, MoveKinds, Puzzle, PuzzleSpec, Scratch, Solver, Vocabulary};

/// The lengths that have a line of their own in the menu.
pub(super) const CLASSIC_LENGTHS: [(usize, &str); 3] = [(3, "Three"), (4, "Four"), (5, "Five")];

/// In English, only words of up to these lengths have 50 puzzles: by changes alone, and with all moves.
const LONGEST_OFFERED: [usize; 2] = [7, 9];
/// Longer words have few puzzles at some level, so they get the other moves if the words have any.
const LONGEST_CLASSIC: usize = 6;

/// Proving that more words than this have no puzzle could keep the menu waiting.
const FEW_WORDS: usize = 200;

#[derive(Clone, Copy, Debug)]
pub struct Dealer {
    seed: u64,
    /// How many puzzles the seed has been used for.
    draws: u32,
    pub difficulty: Option<Difficulty>,
    pub vocabulary: Option<Vocabulary>,
    /// A bit for each length that is known to have no fair puzzle.
    barren: u32,
    pub longest: u8,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { seed, draws: 0, difficulty: None, vocabulary: None, barren: 0, longest: 0 }
    }

    pub fn open(&mut self, kinds: MoveKinds, solver: &mut Solver<'_>) -> Result<()> {
        let (words, mut barren) = (solver.words(), self.barren);
        let solver = &mut solver.switched_to(kinds)?;
        for (length, _) in CLASSIC_LENGTHS {
            let count = words.count(length);
            ensure(solver.scratch.len() >= Scratch::Least.size(count), Error::ScratchTooSmall)?;
            if count <= FEW_WORDS
                && !self.is_barren(length)
                && solver.puzzle(PuzzleSpec::new(length), 0).is_err()
            {
                barren |= 1 << length;
            }
        }
        let offered =
            if words.move_kinds().resize { LONGEST_OFFERED[1] } else { LONGEST_OFFERED[0] };
        let longest = (1..offered + 1).rfind(|&length| words.count(length) > 0);
        (self.barren, self.longest) = (barren, longest.unwrap_or(0) as u8);
        Ok(())
    }

    pub fn deal(
        &mut self,
        length: usize,
        kinds: MoveKinds,
        solver: &mut Solver<'_>,
    ) -> Result<Puzzle> {
        let all = kinds.union(solver.words().move_kinds());
        let mut solver = solver.switched_to(if length > LONGEST_CLASSIC { all } else { kinds })?;
        let spec = PuzzleSpec::new(length);
        let spec = self.difficulty.map_or(spec, |difficulty| spec.with_difficulty(difficulty));
        let spec = self.vocabulary.map_or(spec, |vocabulary| spec.with_vocabulary(vocabulary));
        let puzzle = solver.puzzle(spec, nth_seed(self.seed, self.draws));
        match puzzle {
            Ok(_) => self.draws = self.draws.wrapping_add(1),
            Err(Error::NoPuzzle) if self.difficulty.is_none() => self.barren |= 1 << length,
            Err(_) => {}
        }
        puzzle
    }

    pub fn change_level(&mut self) {
        let next = self.difficulty.map_or(0, |difficulty| difficulty as usize + 1);
        self.difficulty = Difficulty::ALL.get(next).copied();
    }

    pub fn is_barren(&self, length: usize) -> bool {
        self.barren >> length & 1 != 0
    }

    pub fn write(&self, writer: &mut Writer<'_>) {
        writer.wide(self.seed);
        writer.number(self.draws);
        writer.byte(self.difficulty.map_or(0, |difficulty| difficulty as u8 + 1));
        writer.byte(self.vocabulary.map_or(0, |vocabulary| vocabulary as u8 + 1));
        writer.number(self.barren);
        writer.byte(self.longest);
    }

    pub fn read(reader: &mut Reader<'_>) -> Result<Self> {
        Ok(Self {
            seed: reader.wide(),
            draws: reader.number(),
            difficulty: reader.optional_choice(Difficulty::ALL)?,
            vocabulary: reader.optional_choice(Vocabulary::ALL)?,
            barren: reader.number(),
            longest: reader.byte(),
        })
    }
}
