//! The calls that act on the console.

use core::fmt::{self, Display, Write};

use lexicade::{
    Calendar, Computer, Console, Context, Event, MoveKinds, Plain, Riddle, Solver, Vocabulary,
};

use crate::games::shown;
use crate::line::{Arguments, list};
use crate::{Answer, Host};

impl Host<'_> {
    pub(crate) fn console(
        &mut self,
        verb: &str,
        arguments: &Arguments,
        out: &mut dyn Write,
    ) -> Answer {
        match verb {
            "new" | "with_games" | "with_days" => {
                self.today = arguments.named("today").map(str::parse).transpose()?;
                self.has_days = verb == "with_days";
                self.open_console(arguments.value(0), verb != "new")?;
            }
            "restart" => {
                let earlier = self.console.clone();
                self.open_console(arguments.value(0), true)?;
                self.console.offer_rounds_of(&earlier);
            }
            "reload" => {
                let mut bytes = [0; Console::SAVE_SIZE];
                let size = self.console.save(&mut bytes)?;
                self.console = Console::load(&bytes[..size])?;
            }
            "set_vocabulary" => {
                self.console.set_vocabulary(Vocabulary::from_name(arguments.text(0)))
            }
            "feed" => {
                return Ok(show(
                    self.lend(|console, context| console.feed(arguments.get(0), context)),
                    out,
                ));
            }
            "screen" => {
                let screen = &mut Plain(out);
                return Ok(self
                    .console
                    .draw(&self.hall, screen)
                    .and_then(|()| self.console.draw_prompt(screen)));
            }
            _ => panic!("no such call"),
        }
        Ok(out.write_str("ok"))
    }

    fn open_console(&mut self, seed: u64, with_games: bool) -> lexicade::Result<()> {
        self.console = match with_games {
            true => Console::with_games(seed, self.morph.clone(), self.hidden.clone()),
            false => Console::new(seed),
        };
        self.lend(Console::open)
    }

    fn lend<T>(&mut self, work: impl FnOnce(&mut Console, &mut Context<'_>) -> T) -> T {
        let words = self.words.with_moves(MoveKinds::ALL);
        let mut context = Context::new(Solver::new(words, self.scratch), &mut self.hall);
        (context.today, context.phrases) = (self.today, Computer::ENGLISH_PHRASES.as_bytes());
        if self.has_days {
            context.calendar = Calendar::new(Calendar::ENGLISH);
            context.riddles = Riddle::ENGLISH.as_bytes();
            context.lend_record(&mut self.record).expect("a record for these words");
        }
        work(&mut self.console, &mut context)
    }
}

fn show(event: Event, out: &mut dyn Write) -> fmt::Result {
    let score = event.score.as_ref().map(shown);
    let flag = |is_set: bool, name: &'static &str| is_set.then_some(name as &dyn Display);
    let parts = [
        flag(event.clear, &"clear"),
        flag(event.secret, &"secret"),
        score.as_ref().map(|score| score as &dyn Display),
        flag(event.recorded, &"recorded"),
        flag(event.quit, &"quit"),
    ];
    list(out, parts.into_iter().flatten())
}
