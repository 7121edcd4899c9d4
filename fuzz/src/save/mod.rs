//! Any bytes as a save. Whatever loads can be played on, and saves and loads again as it is.

use std::fmt::Debug;

use fastrand::Rng;
use lexicade::{
    Computer, Date, Error, HallOfFame, HiddenRules, HiddenWord, Hints, Morph, MorphRules, Move,
    MoveKinds, Puzzle, Record, Result, Riddle, Scratch, Solver, Word,
};

use crate::checksum;
use crate::samples::{PHRASES, TABLES, entry};
use crate::screen::drawn;

trait Saved: Clone + Debug + PartialEq {
    const SIZE: usize;
    fn load(bytes: &[u8]) -> Result<Self>;
    fn save(&self, buffer: &mut [u8]) -> Result<usize>;
    fn show(&self);
    /// Does one thing that a player might.
    fn act(&mut self, random: &mut Rng) -> Result<()>;
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut rules = HiddenRules::default();
    (rules.chances, rules.skip_punctuation) = (20, true);
    let lenient = HiddenWord::with_rules(rules).unwrap();
    rules.rounds = 2;
    let mut familiar = MorphRules::default();
    familiar.hints = Hints::Familiar;
    let mut all_moves = MorphRules::default();
    all_moves.move_kinds = MoveKinds::ALL;
    [
        history(Morph::new()),
        history(Morph::with_rules(all_moves).unwrap()),
        history(Morph::with_rules(familiar).unwrap()),
        history(HiddenWord::new()),
        history(lenient),
        history(HiddenWord::with_rules(rules).unwrap()),
        history(HallOfFame::new()),
        days::seeds(),
        daily::seeds(),
    ]
    .concat()
}

fn history<T: Saved>(mut game: T) -> Vec<Vec<u8>> {
    let mut random = Rng::with_seed(6);
    let after = |actions| {
        (0..actions).for_each(|_| _ = game.act(&mut random));
        let seed = saved(&game);
        assert!(play_on::<T>(&seed), "a seed that doesn't load would test nothing");
        seed
    };
    [0, 1, 2, 3, 5, 8, 13, 21, 34, 400].map(after).into()
}

pub fn check(bytes: &[u8]) {
    let mut repaired = bytes.to_vec();
    repair(&mut repaired);
    let loaded = |bytes| {
        [
            play_on::<Morph>(bytes),
            play_on::<HiddenWord>(bytes),
            play_on::<HallOfFame>(bytes),
            play_on::<Riddle>(bytes),
            play_on::<Record>(bytes),
            play_on::<days::WholeConsole>(bytes),
            play_on::<daily::ChipGame>(bytes),
        ]
    };
    if repaired != bytes {
        assert_eq!(loaded(bytes), [false; 7], "the checksum is wrong");
    }
    repair_nested(&mut repaired);
    loaded(&repaired);
    daily::merge(&repaired);
}

fn repair(save: &mut [u8]) {
    if let Some((body, sum)) = save.split_last_chunk_mut() {
        *sum = checksum(body).to_le_bytes();
    }
}

/// The save of a console or a daily game holds those of its games, each after its size.
fn repair_nested(save: &mut [u8]) {
    for at in 0..save.len() {
        if let [b'L', b'X', b'C', b'N', ..] | [b'L', b'X', b'D', b'Y', ..] = save[..]
            && let [low, high, b'L', b'X', ..] = save[at..]
            && let Some(nested) = save[at + 2..].get_mut(..u16::from_le_bytes([low, high]).into())
        {
            repair(nested);
        }
    }
    repair(save);
}

/// Whether the bytes load.
fn play_on<T: Saved>(bytes: &[u8]) -> bool {
    let Ok(mut game) = T::load(bytes) else { return false };
    let mut random = Rng::with_seed(checksum(&bytes[..bytes.len() - 4]).into());
    for _ in 0..8 {
        assert_eq!(T::load(&saved(&game)).as_ref(), Ok(&game));
        game.show();
        let before = game.clone();
        if let Err(cause) = game.act(&mut random) {
            assert_eq!(game, before, "{cause:?} changed the game");
        }
    }
    true
}

fn saved<T: Saved>(game: &T) -> Vec<u8> {
    let mut bytes = vec![0; T::SIZE];
    let size = game.save(&mut bytes).unwrap();
    assert_eq!(game.save(&mut vec![0; size - 1]), Err(Error::BufferTooSmall));
    bytes.truncate(size);
    bytes
}

macro_rules! own_save {
    () => {
        const SIZE: usize = Self::SAVE_SIZE;

        fn load(bytes: &[u8]) -> Result<Self> {
            Self::load(bytes)
        }

        fn save(&self, buffer: &mut [u8]) -> Result<usize> {
            self.save(buffer)
        }
    };
}

// After the macro, which it uses.
mod daily;
mod days;

impl Saved for Morph {
    own_save!();

    fn show(&self) {
        drawn(|screen| self.draw(screen).and_then(|()| write!(screen, "{}", self.share())));
        let is_move = |word: &Word, next: &Word| match Move::between(word, next) {
            Some(Move::Change(_)) => true,
            Some(Move::Rearrange) => self.move_kinds().rearrange,
            other => other.is_some() && self.move_kinds().resize,
        };
        assert!(self.ladder().is_sorted_by(is_move));
        assert!(self.lower_ladder().chain(self.target()).is_sorted_by(is_move));
    }

    fn act(&mut self, random: &mut Rng) -> Result<()> {
        let is_russian = self.start().is_some_and(|word| !word.as_str().is_ascii());
        let words = TABLES[if is_russian { 3 } else { 0 }].dictionary().with_moves(MoveKinds::ALL);
        let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
        let solver = &mut Solver::new(words, &mut scratch);
        let legal = random.choice(self.legal_moves(words).collect::<Vec<_>>());
        match (random.u8(..if self.is_over() { 28 } else { 16 }), legal) {
            (0 | 7, _) => self.undo(),
            (8, _) => self.redo(),
            (9, _) => self.switch_end(),
            (1, _) => self.give_up(),
            (2, _) => self.solution(solver).map(|ladder| _ = ladder.count()),
            (3, _) => self.hint(solver).map(drop),
            (4, _) => self.clue(solver).map(drop),
            (5, _) => self.begin_unchecked(TABLES[3].dictionary(), "кот", "дом"),
            (6, _) => self.play(words, self.target().ok_or(Error::RoundOver)?).map(drop),
            (_, Some(word)) => self.play(words, word).map(drop),
            (_, None) => self.begin_puzzle(TABLES[0].dictionary(), &daily(random)?),
        }
    }
}

fn daily(random: &mut Rng) -> Result<Puzzle> {
    let mut puzzle = Puzzle::new(Word::new("cat")?, Word::new("dog")?, 3);
    puzzle.date = Some(Date::new(2024, random.u32(1..3), random.u32(1..29))?);
    if random.bool() {
        (puzzle.date, puzzle.number) = (Some(crate::days::day(1)), Some(2));
    }
    Ok(puzzle)
}

impl Saved for HiddenWord {
    own_save!();

    fn show(&self) {
        drawn(|screen| self.draw(screen));
        assert!(self.is_over() || self.answer().is_none() && self.chances() > 0);
    }

    fn act(&mut self, random: &mut Rng) -> Result<()> {
        let (words, mut computer) = (TABLES[0].dictionary(), Computer::new(random.u64(..)));
        let phrase = self.phrase().map(ToString::to_string).unwrap_or_default();
        let letters: Vec<char> = phrase.chars().filter(|c| !c.is_whitespace()).collect();
        let guess = letters.iter().skip(random.usize(..=letters.len())).take(random.usize(1..5));
        match random.u8(..12) {
            0 => self.give_up(),
            1 | 2 => computer.hide(words, self, PHRASES),
            3 => self.hide("Un CAFÉ\tTÉlé, ΟΔΟΣ", "été"),
            4 | 5 => computer.guess(words, self).map(drop),
            _ => self.guess(guess.collect::<String>()).map(drop),
        }
    }
}

impl Saved for HallOfFame {
    own_save!();

    fn show(&self) {
        drawn(|screen| write!(screen, "{self}"));
    }

    fn act(&mut self, random: &mut Rng) -> Result<()> {
        let name = random.choice(["JJ", "Zoë B", "𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸"]).unwrap();
        self.add(entry(name, random.choice([i32::MIN, -1, 0, 14, i32::MAX]).unwrap()));
        Ok(())
    }
}
