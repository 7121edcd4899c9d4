//! The saves of a riddle, a record and a whole console.

use fastrand::Rng;
use lexicade::{
    Calendar, Console, Context, HallOfFame, Record, Result, Riddle, Scratch, Series, Solver,
};

use super::{Saved, history, saved};
use crate::days::{CALENDAR, RIDDLES, day};
use crate::samples::{PHRASES, TABLES};
use crate::screen::{Drawing, drawn};

const DIALOGUES: [&str; 5] = [
    "p|cot|/clue|/hint|xat|/define cat|dot|dog|n|JJ",
    "w|cat|long|/hint|eel||f||l|3|/help|/giveup|y",
    "t|cat|dog|/undo|/giveup|n",
    "h|The elf was small|eel|elf|eel|a b|ab|ab|y|/quit",
    "c|The elf was small|eel|||/giveup|n",
];

pub fn seeds() -> Vec<Vec<u8>> {
    let record = Record::new(Series::Riddles, 7);
    let consoles = DIALOGUES.into_iter().flat_map(|dialogue| {
        let mut console = WholeConsole(Console::new(7));
        lend(|context| console.0.open(context)).unwrap();
        dialogue.split('|').map(move |line| {
            lend(|context| console.0.feed(line, context));
            let seed = saved(&console);
            assert_eq!(WholeConsole::load(&seed).as_ref(), Ok(&console));
            seed
        })
    });
    [history(Riddle::new()), history(record), consoles.collect()].concat()
}

impl Saved for Riddle {
    own_save!();

    fn show(&self) {
        drawn(|screen| self.draw(screen).and_then(|()| write!(screen, "{}", self.share())));
        assert!(self.is_over() || self.answer().is_none() && self.chances() > 0);
    }

    fn act(&mut self, random: &mut Rng) -> Result<()> {
        match random.u8(..10) {
            0 => self.give_up(),
            1 => self.hint().map(drop),
            2 | 3 => self.begin(RIDDLES, day(random.u8(..))),
            4 => self.keep_record(&mut Record::new(Series::Riddles, 7), day(0)).map(drop),
            _ => self.guess(random.choice(["eel", "elf", "ÉTÉ", "don't"]).unwrap()).map(drop),
        }
    }
}

impl Saved for Record {
    own_save!();

    fn show(&self) {
        let totals = self.totals(day(9));
        assert!(totals.streak <= totals.best_streak && totals.best_streak <= totals.won);
        assert!(totals.won <= totals.played && totals.won == totals.over_par.iter().sum::<u32>());
    }

    fn act(&mut self, random: &mut Rng) -> Result<()> {
        if random.u8(..16) == 0 {
            let mut merged = Record::new(self.series(), self.fingerprint());
            merged.merge(self)?;
            assert_eq!(&merged, self);
        }
        let mut game = Riddle::new();
        game.begin("The elf\teel\tfish", day(random.u8(..20)))?;
        (0..random.u8(..8)).for_each(|_| _ = game.guess(["eel", "elf"][random.usize(..2)]));
        game.keep_record(self, day(random.u8(..20))).map(drop)
    }
}

/// Two consoles are the same if they look alike and save alike.
#[derive(Clone, Debug)]
pub struct WholeConsole(Console);

impl WholeConsole {
    fn screen(&self) -> Drawing {
        let hall = HallOfFame::new();
        drawn(|screen| self.0.draw(&hall, screen).and_then(|()| self.0.draw_prompt(screen)))
    }
}

impl PartialEq for WholeConsole {
    fn eq(&self, other: &Self) -> bool {
        self.screen() == other.screen() && saved(self) == saved(other)
    }
}

impl Saved for WholeConsole {
    const SIZE: usize = Console::SAVE_SIZE;

    fn load(bytes: &[u8]) -> Result<Self> {
        Console::load(bytes).map(Self)
    }

    fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        self.0.save(buffer)
    }

    fn show(&self) {
        self.screen();
    }

    fn act(&mut self, random: &mut Rng) -> Result<()> {
        if random.u8(..8) == 0 {
            let earlier = std::mem::replace(&mut self.0, Console::new(8));
            lend(|context| self.0.open(context)).unwrap();
            self.0.offer_rounds_of(&earlier);
            lend(|context| self.0.feed(["r", "w", "h"][random.usize(..3)], context));
        }
        let lines: Vec<_> = DIALOGUES.iter().flat_map(|dialogue| dialogue.split('|')).collect();
        lend(|context| self.0.feed(random.choice(lines).unwrap(), context));
        Ok(())
    }
}

fn lend<T>(work: impl FnOnce(&mut Context<'_>) -> T) -> T {
    let words = TABLES[0].dictionary();
    let (mut scratch, mut hall) = (vec![0; words.scratch_size(Scratch::Fast)], HallOfFame::new());
    let mut record = Record::new(Series::Calendar, words.fingerprint());
    let mut context = Context::new(Solver::new(words, &mut scratch), &mut hall);
    (context.today, context.phrases) = (Some(day(0)), PHRASES.as_bytes());
    (context.calendar, context.riddles) = (Calendar::new(CALENDAR), RIDDLES.as_bytes());
    context.lend_record(&mut record).unwrap();
    work(&mut context)
}
