//! What the command lends the console for each line.

use lexicade::{Calendar, Context, Daily, HallOfFame, Riddle, Scratch, Solver};

use crate::values::today;
use crate::words::Words;

pub struct ConsoleResources<'a> {
    words: &'a Words,
    phrases: &'a str,
    scratch: Vec<u8>,
    pub hall: HallOfFame,
}

impl<'a> ConsoleResources<'a> {
    pub fn new(words: &'a Words, phrases: &'a str, hall: HallOfFame) -> Self {
        let scratch = words.scratch_up_to(Scratch::Full);
        Self { words, phrases, scratch, hall }
    }

    pub fn context<'b>(&'b mut self, dailies: &'b mut [Daily]) -> Context<'b> {
        let solver = Solver::new(self.words.dictionary(), &mut self.scratch);
        let mut context = Context::new(solver, &mut self.hall);
        // A game may be left open past midnight.
        context.today = today().ok();
        context.phrases = self.phrases.as_bytes();
        if self.words.are_built_in() {
            context.calendar = Calendar::new(Calendar::ENGLISH);
            context.riddles = Riddle::ENGLISH.as_bytes();
        }
        dailies.iter_mut().for_each(|daily| context.lend_daily(daily));
        context
    }
}
