//! The save of a daily game, and any save merged into one.

use fastrand::Rng;
use lexicade::{Calendar, Daily, Record, Result, Scratch, Series, SmallDaily, Solver};

use super::{Saved, history, saved};
use crate::days::{CALENDAR, RIDDLES, day};
use crate::samples::TABLES;
use crate::screen::drawn;

/// The smallest, whose room runs out.
#[derive(Clone, Debug)]
pub struct ChipGame(SmallDaily);

pub fn seeds() -> Vec<Vec<u8>> {
    Series::ALL.iter().flat_map(|&series| history(ChipGame(SmallDaily::new(series)))).collect()
}

/// A refusal changes nothing, a second merge changes no result, and no result is lost.
pub fn merge(bytes: &[u8]) {
    for &series in Series::ALL {
        let (mut game, mut random) = (ChipGame(SmallDaily::new(series)), Rng::with_seed(6));
        (0..20).for_each(|_| _ = game.act(&mut random));
        let before = game.clone();
        if game.0.merge(bytes).is_err() {
            assert_eq!(game.0, before.0);
            continue;
        }
        game.show();
        let totals = game.0.totals(day(9));
        assert!(totals.played >= before.0.totals(day(9)).played);
        assert_eq!((game.0.merge(bytes), game.0.totals(day(9))), (Ok(()), totals));
    }
}

/// Two games are the same if a player can't tell them apart.
impl PartialEq for ChipGame {
    fn eq(&self, Self(other): &Self) -> bool {
        let game = &self.0;
        (game.morph(), game.riddle()) == (other.morph(), other.riddle())
            && game.totals(day(9)) == other.totals(day(9))
            && game.unfinished().eq(other.unfinished())
            && (0..20).all(|index| game.day(day(index)) == other.day(day(index)))
    }
}

impl Saved for ChipGame {
    const SIZE: usize = SmallDaily::SAVE_SIZE;

    fn load(bytes: &[u8]) -> Result<Self> {
        assert_eq!(Daily::load(bytes).err(), SmallDaily::load(bytes).err());
        SmallDaily::load(bytes).map(Self)
    }

    fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        self.0.clone().save(buffer)
    }

    fn show(&self) {
        self.0.morph().into_iter().for_each(|game| drop(drawn(|screen| game.draw(screen))));
        self.0.riddle().into_iter().for_each(Saved::show);
        let totals = self.0.totals(day(9));
        assert!(totals.streak <= totals.best_streak && totals.won <= totals.played);
        let mut bytes = [0; Record::SAVE_SIZE];
        let size = self.0.export_record(&mut bytes).unwrap();
        let record = Record::load(&bytes[..size]).unwrap();
        assert!((0..20).all(|index| record.day(day(index)) == self.0.day(day(index))));
        assert!(saved(self).len() <= 1024);
    }

    fn act(&mut self, random: &mut Rng) -> Result<()> {
        let words = TABLES[0].dictionary();
        let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
        let (game, solver) = (&mut self.0, &mut Solver::new(words, &mut scratch));
        let (date, today) = (day(random.u8(..8)), day(random.u8(..8)));
        let moves = game.morph().map(|round| round.legal_moves(words).collect::<Vec<_>>());
        match (random.u8(..16), game.series()) {
            (..4, Series::Riddles) => game.open_riddle(RIDDLES, date),
            (..4, Series::Daily) => game.open_drawn(solver, date, 3),
            (..4, _) => game.open(solver, Calendar::new(CALENDAR), date),
            (4, _) => game.give_up(today),
            (5, _) => {
                game.replay();
                Ok(())
            }
            (6, Series::Riddles) => game.hint_letter(today).map(drop),
            (_, Series::Riddles) => game.guess(["eel", "elf"][random.usize(..2)], today).map(drop),
            (6, _) => game.hint(solver, today).map(drop),
            (7, _) => game.clue(solver, today).map(drop),
            (8, _) => game.undo(),
            _ => match random.choice(moves.unwrap_or_default()) {
                Some(word) => game.play(words, word, today).map(drop),
                None => game.undo(),
            },
        }
    }
}
