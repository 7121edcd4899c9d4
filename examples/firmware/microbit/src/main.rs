//! Lexicade's console on the BBC micro:bit v1, over its UART at 115,200 baud.
#![no_std]
#![no_main]

mod flash;
mod serial;

use core::fmt::{self, Write};

use lexicade::{Ansi, Computer, Console, Context, Dictionary, Event, HallOfFame, Solver, Word};
use lexicade_portable::{HallStore, LINE_BUFFER_SIZE, Line, LineEditor, STORE_BUFFER_SIZE};
use nrf51_hal::pac::Peripherals;
use nrf51_hal::{Clocks, Rng};

use flash::Flash;
use serial::Serial;

/// `build.rs` has verified the table.
static WORDS: Dictionary =
    Dictionary::trusted(include_bytes!(concat!(env!("OUT_DIR"), "/words.lxt")));
const SCRATCH_SIZE: usize = include!(concat!(env!("OUT_DIR"), "/scratch_size.rs"));
/// Searches, the store and the line being typed take turns in this memory. A search shares it with
/// the line that asked for it, which is a word at the longest.
const MEMORY_SIZE: usize = SCRATCH_SIZE + 4 * Word::MAX_LEN;
const _: () = assert!(MEMORY_SIZE >= STORE_BUFFER_SIZE && MEMORY_SIZE >= LINE_BUFFER_SIZE);
/// The cursor to the top, then the screen, then the scrollback.
const CLEAR: &str = "\x1B[H\x1B[2J\x1B[3J";

struct Arcade {
    serial: Serial,
    random: Rng,
    store: HallStore<Flash>,
    memory: &'static mut [u8],
    hall: &'static mut HallOfFame,
    editor: LineEditor,
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns each of these into a `&'static mut`.
    static mut MEMORY: [u8; MEMORY_SIZE] = [0; MEMORY_SIZE];
    static mut HALL: HallOfFame = HallOfFame::new();

    // SAFETY: nothing else takes the peripherals.
    let chip = unsafe { Peripherals::steal() };
    // The crystal keeps the baud rate true.
    Clocks::new(chip.CLOCK).enable_ext_hfosc();
    let serial = Serial::new(chip.UART0, chip.GPIO);
    let (random, store) = (Rng::new(chip.RNG), HallStore::new(Flash::new(chip.NVMC)));
    let editor = LineEditor::default();
    Arcade { serial, random, store, memory: MEMORY, hall: HALL, editor }.run().ok();
    halt()
}

// Each step is kept out of line, so that its frame is not on the stack during the others.
impl Arcade {
    fn run(&mut self) -> fmt::Result {
        self.load_hall()?;
        loop {
            self.play()?;
            self.serial.write_str("\nPress Enter for a new game: ")?;
            type_into(&mut self.editor.begin(self.memory, false), &mut self.serial)?;
        }
    }

    /// One game, from the menu until the player leaves.
    #[inline(never)]
    fn play(&mut self) -> fmt::Result {
        let mut console = new_console(self.announce_seed()?);
        self.open(&mut console)?;
        let mut event = Event::default();
        loop {
            self.draw(&console, event.clear)?;
            if event.quit {
                return Ok(());
            }
            self.feed_a_line(&mut console, &mut event)?;
            if event.score.is_some() {
                self.save_hall()?;
            }
        }
    }

    /// 32 bits, which are few enough to be typed into the desktop's command.
    #[inline(never)]
    fn announce_seed(&mut self) -> Result<u64, fmt::Error> {
        let seed = self.random.random_u32();
        writeln!(self.serial, "\nLexicade on the micro:bit. Seed: {seed}").map(|()| seed.into())
    }

    #[inline(never)]
    fn open(&mut self, console: &mut Console) -> fmt::Result {
        console.open(&mut context(self.memory, self.hall)).map_err(|_| fmt::Error)
    }

    #[inline(never)]
    fn draw(&mut self, console: &Console, clear: bool) -> fmt::Result {
        if clear {
            self.serial.write_str(CLEAR)?;
        }
        let screen = &mut Ansi(&mut self.serial);
        console.draw(self.hall, screen)?;
        console.draw_prompt(screen)
    }

    #[inline(never)]
    fn feed_a_line(&mut self, console: &mut Console, event: &mut Event) -> fmt::Result {
        let mut line = self.editor.begin(self.memory, event.secret);
        type_into(&mut line, &mut self.serial)?;
        let (line, scratch) = line.finish();
        *event = console.feed(line, &mut context(scratch, self.hall));
        Ok(())
    }

    #[inline(never)]
    fn load_hall(&mut self) -> fmt::Result {
        self.store.load(self.hall, self.memory).or_else(|_| {
            self.serial.write_str("The hall of fame can't be read. A new score will replace it.\n")
        })
    }

    #[inline(never)]
    fn save_hall(&mut self) -> fmt::Result {
        self.store.save(self.hall, self.memory).or_else(|_| {
            self.serial.write_str("The flash did not take the score. A reset will lose it.\n")
        })
    }
}

// Inlined, this would leave a second console's worth of temporaries on the stack all game.
#[inline(never)]
fn new_console(seed: u64) -> Console {
    Console::new(seed)
}

fn type_into(line: &mut Line<'_>, serial: &mut Serial) -> fmt::Result {
    while !line.take(serial.read(), serial)? {}
    Ok(())
}

fn context<'a>(scratch: &'a mut [u8], hall: &'a mut HallOfFame) -> Context<'a> {
    let mut context = Context::new(Solver::new(WORDS, scratch), hall);
    context.phrases = Computer::ENGLISH_PHRASES.as_bytes();
    context
}

fn halt() -> ! {
    loop {
        cortex_m::asm::wfi();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    halt()
}
