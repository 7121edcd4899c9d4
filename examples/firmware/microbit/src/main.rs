//! Lexicade's console on the BBC micro:bit v1, over its UART at 115,200 baud.
#![no_std]
#![no_main]

mod flash;
mod serial;

use core::fmt::{self, Write};

use lexicade::{Ansi, Computer, Console, Context, Dictionary, Event, HallOfFame, Solver};
use lexicade_portable::{HallStore, LineEditor};
use nrf51_hal::pac::Peripherals;
use nrf51_hal::{Clocks, Rng};

use flash::Flash;
use serial::Serial;

static TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.lxt"));
const SCRATCH_SIZE: usize = include!(concat!(env!("OUT_DIR"), "/scratch_size.rs"));
/// The cursor to the top, then the screen, then the scrollback.
const CLEAR: &str = "\x1B[H\x1B[2J\x1B[3J";

struct Arcade {
    serial: Serial,
    random: Rng,
    store: HallStore<Flash>,
    words: Dictionary<'static>,
    /// Searches and the store take turns in this memory.
    scratch: &'static mut [u8],
    hall: &'static mut HallOfFame,
    editor: &'static mut LineEditor,
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns each of these into a `&'static mut`.
    static mut SCRATCH: [u8; SCRATCH_SIZE] = [0; SCRATCH_SIZE];
    static mut HALL: HallOfFame = HallOfFame::new();
    static mut EDITOR: LineEditor = LineEditor::new();

    // SAFETY: nothing else takes the peripherals.
    let chip = unsafe { Peripherals::steal() };
    // The crystal keeps the baud rate true.
    Clocks::new(chip.CLOCK).enable_ext_hfosc();
    let mut serial = Serial::new(chip.UART0, chip.GPIO);
    let Ok(words) = Dictionary::open(TABLE) else {
        serial.write_str("The word table is damaged. Please flash the program again.\n").ok();
        halt()
    };
    let (random, store) = (Rng::new(chip.RNG), HallStore::new(Flash::new(chip.NVMC)));
    let (scratch, hall, editor) = (SCRATCH, HALL, EDITOR);
    Arcade { serial, random, store, words, scratch, hall, editor }.run().ok();
    halt()
}

impl Arcade {
    fn run(&mut self) -> fmt::Result {
        self.load_hall()?;
        loop {
            self.play()?;
            self.serial.write_str("\nPress Enter for a new game: ")?;
            self.read_line(false)?;
        }
    }

    /// One game, from the menu until the player leaves.
    #[inline(never)]
    fn play(&mut self) -> fmt::Result {
        let seed = self.random.random_u64();
        writeln!(self.serial, "\nLexicade on the micro:bit. Seed: {seed}")?;
        let mut console = Console::new(seed);
        console.open(&mut context(self.words, self.scratch, self.hall)).map_err(|_| fmt::Error)?;
        let mut event = Event::default();
        loop {
            self.draw(&console, event.clear)?;
            if event.quit {
                return Ok(());
            }
            self.read_line(event.secret)?;
            let context = &mut context(self.words, self.scratch, self.hall);
            event = console.feed(self.editor.line(), context);
            if event.score.is_some() {
                self.save_hall()?;
            }
        }
    }

    fn draw(&mut self, console: &Console, clear: bool) -> fmt::Result {
        if clear {
            self.serial.write_str(CLEAR)?;
        }
        let screen = &mut Ansi(&mut self.serial);
        console.draw(self.hall, screen)?;
        console.draw_prompt(screen)
    }

    fn read_line(&mut self, secret: bool) -> fmt::Result {
        self.editor.begin(secret);
        while !self.editor.take(self.serial.read(), &mut self.serial)? {}
        Ok(())
    }

    // Out of line, so that the store's frames are not on the stack under a search.
    #[inline(never)]
    fn load_hall(&mut self) -> fmt::Result {
        self.store.load(self.scratch).map(|hall| *self.hall = hall).or_else(|_| {
            self.serial.write_str("The hall of fame can't be read. A new score will replace it.\n")
        })
    }

    #[inline(never)]
    fn save_hall(&mut self) -> fmt::Result {
        self.store.save(self.hall, self.scratch).or_else(|_| {
            self.serial.write_str("The flash did not take the score. A reset will lose it.\n")
        })
    }
}

fn context<'a>(
    words: Dictionary<'a>,
    scratch: &'a mut [u8],
    hall: &'a mut HallOfFame,
) -> Context<'a> {
    let mut context = Context::new(Solver::new(words, scratch), hall);
    context.phrases = Computer::ENGLISH_PHRASES.as_bytes();
    context
}

const _: () = assert!(SCRATCH_SIZE >= lexicade_portable::STORE_BUFFER_SIZE);

fn halt() -> ! {
    loop {
        cortex_m::asm::wfi();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    halt()
}
