//! What `../module.ts` calls to read a list and to make a sheet.
//!
//! An instance of the module has one job, and is dropped whole, so nothing here is freed. A call takes
//! its input from the job's message, leaves JSON there with a `value` or an `error`, and gives its size.

mod reading;

use std::error::Error;
use std::mem::take;

use lexicade::{Dictionary, Puzzle, PuzzleSpec, Vocabulary};
use lexicade_sheet::{Extras, Lesson, Request};
use serde::Deserialize;
use serde_json::{Value, json};

/// A list to read, or the table that sheets are made from.
#[derive(Default)]
pub struct Job {
    message: Vec<u8>,
    file: &'static [u8],
    lesson: Option<Lesson<'static>>,
}

/// What decides the puzzles.
#[derive(Deserialize)]
struct Plan {
    list: Vec<String>,
    vocabulary: String,
    par: [u32; 2],
    seed: u64,
}

/// What decides only how they look.
#[derive(Deserialize)]
struct Look {
    title: Option<String>,
    clues: bool,
    instructions: bool,
    bank: bool,
    lower: bool,
    key: bool,
}

type Reply = Result<Value, Box<dyn Error>>;

impl Job {
    fn answer(&mut self, call: impl FnOnce(&mut Self) -> Reply) -> usize {
        let reply = match call(self) {
            Ok(value) => json!({ "value": value }),
            Err(error) => json!({ "error": error.to_string() }),
        };
        self.message = reply.to_string().into();
        self.message.len()
    }
}

/// A job with no file yet.
#[unsafe(no_mangle)]
pub extern "C" fn new_job() -> Box<Job> {
    Box::default()
}

/// Gives the message this size, and says where it lies.
#[unsafe(no_mangle)]
pub extern "C" fn message(job: &mut Job, size: usize) -> *mut u8 {
    job.message.resize(size, 0);
    job.message.as_mut_ptr()
}

/// Takes the list or the table.
#[unsafe(no_mangle)]
pub extern "C" fn set_file(job: &mut Job) -> usize {
    job.file = take(&mut job.message).leak();
    job.answer(|_| Ok(Value::Null))
}

/// Takes the list's name and options, and gives its words or why there are none.
#[unsafe(no_mangle)]
pub extern "C" fn read(job: &mut Job) -> usize {
    job.answer(|job| Ok(reading::read(job.file, serde_json::from_slice(&job.message)?)))
}

/// Takes a plan, and begins its lesson.
#[unsafe(no_mangle)]
pub extern "C" fn begin(job: &mut Job) -> usize {
    job.answer(|job| {
        let Plan { list, vocabulary, par: [least, most], seed } =
            serde_json::from_slice(&job.message)?;
        let vocabulary = Vocabulary::from_name(&vocabulary).ok_or("no such vocabulary")?;
        let spec = PuzzleSpec::new(Puzzle::DEFAULT_LENGTH).with_par(least..=most);
        let words = Dictionary::open(job.file)?;
        job.lesson = Some(Lesson::new(words, list, Request { spec, vocabulary, seed })?);
        Ok(Value::Null)
    })
}

/// Takes a look. It deals with a word and gives null, until it gives the sheet and what to say about it.
#[unsafe(no_mangle)]
pub extern "C" fn step(job: &mut Job) -> usize {
    job.answer(|job| {
        let lesson = job.lesson.as_mut().ok_or("no plan was given")?;
        if lesson.step()? {
            return Ok(Value::Null);
        }
        let Look { title, clues, instructions, bank, lower, key } =
            serde_json::from_slice(&job.message)?;
        let extras =
            Extras { title, clues, instructions, word_bank: bank, lower_case: lower, no_key: !key };
        let sheet = Some(lesson.sheet()).filter(|sheet| !sheet.is_empty());
        Ok(json!({
            "html": sheet.map(|sheet| sheet.inner_html(&extras, &lesson.origin())),
            "remarks": Vec::from_iter([lesson.summary()].into_iter().chain(lesson.remarks())),
        }))
    })
}
