//! What the command lends the console for each line.

use lexicade::{Calendar, Console, Context, Daily, HallOfFame, MoveKinds, Scratch, Solver};

use crate::days::Days;
use crate::values::today;
use crate::words::Words;

pub struct ConsoleResources<'a> {
    words: &'a Words,
    days: &'a Days,
    phrases: &'a str,
    scratch: Vec<u8>,
    needs_index: bool,
    pub hall: HallOfFame,
}

impl<'a> ConsoleResources<'a> {
    pub fn new(words: &'a Words, days: &'a Days, phrases: &'a str, hall: HallOfFame) -> Self {
        let scratch = words.scratch_up_to(Scratch::Full);
        Self { words, days, phrases, scratch, needs_index: false, hall }
    }

    /// The move index takes a moment to work out, so a classic game does without it.
    pub fn prepare_for(&mut self, line: &str, console: &Console) {
        let kinds = console.morph().rules().move_kinds.union(console.morph().move_kinds());
        let may_be_long = line.trim().parse().is_ok_and(|length: u8| length > 6);
        self.needs_index |= kinds != MoveKinds::CLASSIC || may_be_long;
    }

    pub fn context<'b>(&'b mut self, dailies: &'b mut [Daily]) -> Context<'b> {
        let solver = Solver::new(self.words.dictionary(), &mut self.scratch);
        let solver = if self.needs_index { self.words.indexed(solver) } else { solver };
        let mut context = Context::new(solver, &mut self.hall);
        // A game may be left open past midnight.
        context.today = today().ok();
        context.phrases = self.phrases.as_bytes();
        context.calendar = Calendar::new(&*self.days.calendar);
        context.riddles = self.days.riddles.as_bytes();
        dailies.iter_mut().for_each(|daily| context.lend_daily(daily));
        context
    }
}
