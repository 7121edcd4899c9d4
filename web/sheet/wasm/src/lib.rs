//! What `../maker.ts` calls to make a sheet.
//!
//! Each sheet has an instance of the module to itself, so nothing here is freed. A call takes its
//! input from the job's message, leaves JSON there with a `value` or an `error`, and gives its size.

use std::error::Error;
use std::mem::take;

use lexicade::{Dictionary, Puzzle, PuzzleSpec, Vocabulary};
use lexicade_sheet::{Extras, Lesson, Request};
use serde::Deserialize;
use serde_json::{Value, json};

/// A sheet in the making.
#[derive(Default)]
pub struct Job {
    message: Vec<u8>,
    tables: Vec<Dictionary<'static>>,
    lesson: Option<Lesson<'static>>,
    extras: Extras,
}

/// What the teacher has filled in.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Form {
    list: Vec<String>,
    vocabulary: String,
    par: [u32; 2],
    seed: u64,
    title: Option<String>,
    clues: bool,
    word_bank: bool,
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

/// A job with no words yet.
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

/// Takes a table with the words of some lengths.
#[unsafe(no_mangle)]
pub extern "C" fn add_table(job: &mut Job) -> usize {
    job.answer(|job| {
        job.tables.push(Dictionary::open(take(&mut job.message).leak())?);
        Ok(Value::Null)
    })
}

/// Takes the form, as JSON, after the tables.
#[unsafe(no_mangle)]
pub extern "C" fn begin(job: &mut Job) -> usize {
    job.answer(|job| {
        let Form { list, vocabulary, par: [least, most], seed, title, clues, word_bank } =
            serde_json::from_slice(&job.message)?;
        let vocabulary = Vocabulary::from_name(&vocabulary).ok_or("no such vocabulary")?;
        let spec = PuzzleSpec::new(Puzzle::DEFAULT_LENGTH).with_par(least..=most);
        job.lesson = Some(Lesson::new(&job.tables, list, Request { spec, vocabulary, seed })?);
        job.extras = Extras { title, clues, word_bank };
        Ok(Value::Null)
    })
}

/// Deals with a word and gives null, until it gives the sheet and what to say about it.
#[unsafe(no_mangle)]
pub extern "C" fn step(job: &mut Job) -> usize {
    job.answer(|job| {
        let lesson = job.lesson.as_mut().ok_or("no form was given")?;
        if lesson.step()? {
            return Ok(Value::Null);
        }
        let sheet = Some(lesson.sheet()).filter(|sheet| !sheet.is_empty());
        Ok(json!({
            "html": sheet.map(|sheet| sheet.inner_html(&job.extras, &lesson.origin())),
            "remarks": Vec::from_iter([lesson.summary()].into_iter().chain(lesson.remarks())),
        }))
    })
}
