//! A careless C program. Its arguments may be wrong in every way that the header says is refused,
//! but no pointer dangles, and only the library writes an `opaque` member.

use std::any::type_name;
use std::collections::BTreeMap;
use std::ffi::c_char;
use std::{mem, ptr};

use lexicade::MAX_INPUT;
use lexicade_ffi::hosted::lexicade_message;
use lexicade_ffi::list::lexicade_list_options;
use lexicade_ffi::status::*;
use tempfile::TempDir;

use super::block::Block;
use crate::days::{CALENDAR, RIDDLES};
use crate::samples::{PHRASES, TABLES};

/// Room for a struct of any type.
const STRUCT_SIZE: usize = 4608;
/// A choice below this gives a sound argument.
const SOUND: u8 = 232;

const TEXTS: &str = "cat|dog|cot|dot|The elf was small|eel|elf|cold|warm|bad|ÉTÉ|ose|кот|дом||t|h|c|d|\
    3|y|n|q|/hint|/undo|/giveup|/quit|2024-02-29|all|windows-1251|a\x1Bb|word,n\ncat,1\ncot,2|\
    /clue|/redo|/switch|act|at|/define|/define cot|p|w|r|p 1";

#[derive(Default)]
pub struct Host<'a> {
    /// The choices still to be made. Past their end, every choice is 0, which is a sound one.
    pub choices: &'a [u8],
    /// The opaque structs by type, zeroed until a call sets them up.
    objects: BTreeMap<&'static str, Block>,
    /// The latest output of each type, to pass in again.
    outputs: BTreeMap<&'static str, Vec<u8>>,
    /// Everything else that has been lent, which the library may still point to.
    lent: Vec<Block>,
    folder: Option<TempDir>,
    call: Call,
}

/// What is known of the call whose arguments are being chosen.
#[derive(Default)]
struct Call {
    must_fail: bool,
    size: usize,
    objects: Vec<(Vec<u8>, *mut u8)>,
    outs: Vec<(&'static str, Block)>,
    buffer: Option<(&'static str, Block)>,
}

impl<'a> Host<'a> {
    pub fn new(choices: &'a [u8]) -> Self {
        Self { choices, ..Self::default() }
    }

    pub fn byte(&mut self) -> u8 {
        self.choices.split_off_first().copied().unwrap_or(0)
    }

    fn raw(&mut self) -> &'a [u8] {
        let size = usize::from(self.byte()).min(self.choices.len());
        self.choices.split_off(..size).unwrap()
    }

    fn lend<T>(&mut self, bytes: &[u8]) -> *mut T {
        self.lent.push(Block::of(bytes));
        self.lent.last().unwrap().start()
    }

    /// A length, a seed, a score or an enum.
    pub fn number<T: TryFrom<u32> + Default>(&mut self) -> T {
        let number = match self.byte() {
            small @ ..SOUND => u32::from(small % 12),
            SOUND..240 => u32::MAX,
            _ => u32::from_le_bytes([(); 4].map(|()| self.byte())),
        };
        T::try_from(number).unwrap_or_default()
    }

    pub fn date(&mut self) -> u32 {
        match self.byte() {
            sound @ ..SOUND => [20261130, 20261201, 20270101, 20240229][usize::from(sound % 4)],
            _ => self.number(),
        }
    }

    pub fn fingerprint(&mut self) -> u64 {
        TABLES[usize::from(self.byte()) % TABLES.len()].dictionary().fingerprint()
    }

    /// How many structs a daily game lies in: as many as fit a block, or a number that is refused.
    pub fn structs(&mut self) -> u32 {
        match self.byte() {
            sound @ ..SOUND => u32::from(sound % 4) + 1,
            other => [0, 33, u32::MAX][usize::from(other % 3)],
        }
    }

    /// The size of the argument before.
    pub fn size(&mut self) -> usize {
        self.call.size
    }

    pub fn object<T>(&mut self) -> *mut T {
        self.object_named(type_name::<T>())
    }

    /// One of two structs of its type, for the calls that take two.
    pub fn either<T>(&mut self) -> *mut T {
        let is_second = self.byte() % 2 == 1;
        self.object_named(if is_second { type_name::<[T; 2]>() } else { type_name::<T>() })
    }

    pub fn optional<T>(&mut self) -> *mut T {
        match self.choices.get(1) {
            Some(&SOUND | 3) => ptr::null_mut(),
            _ => self.either(),
        }
    }

    fn object_named<T>(&mut self, own: &'static str) -> *mut T {
        assert!(size_of::<T>() < STRUCT_SIZE);
        let choice = self.byte();
        let other = self.objects.keys().nth(usize::from(choice % 16)).filter(|_| choice >= 240);
        let name = other.copied().unwrap_or(own);
        let block = self.objects.entry(name).or_insert_with(|| Block::of(&[0; STRUCT_SIZE]));
        let (before, start) = (block.to_vec(), block.start::<u8>());
        match choice {
            SOUND => self.refused(ptr::null_mut()),
            233 => self.refused(start.cast::<T>().wrapping_byte_add(1)),
            234 => self.lend(&[0; STRUCT_SIZE]),
            _ => {
                self.call.objects.push((before, start));
                start.cast()
            }
        }
    }

    fn refused<T>(&mut self, pointer: *mut T) -> *mut T {
        self.call.must_fail = true;
        pointer
    }

    /// A struct that the caller fills in: the latest of its type, with some members changed.
    pub fn record<T>(&mut self) -> *const T {
        let mut bytes = self.outputs.get(type_name::<T>()).cloned().unwrap_or_default();
        bytes.resize(size_of::<T>(), 0);
        let choice = self.byte();
        for _ in 0..choice % 4 {
            let at = usize::from(self.byte()) % (bytes.len() / 4);
            bytes.as_chunks_mut().0[at] = self.number::<u32>().to_ne_bytes();
        }
        if choice == SOUND { ptr::null() } else { self.lend(&bytes) }
    }

    pub fn out<T>(&mut self) -> *mut T {
        let block = Block::blank(size_of::<T>());
        let start = block.start::<T>();
        self.call.outs.push((type_name::<T>(), block));
        match (self.byte(), self.call.objects.last()) {
            (SOUND, _) => ptr::null_mut(),
            (233, _) if align_of::<T>() > 1 => self.refused(start.wrapping_byte_add(1)),
            (234, Some(&(_, object))) => self.refused(object.cast()),
            _ => start,
        }
    }

    /// The one output that any failure may write.
    pub fn why(&mut self) -> *mut lexicade_message {
        if self.byte() < SOUND { self.lend(&[0; STRUCT_SIZE]) } else { ptr::null_mut() }
    }

    pub fn buffer<T>(&mut self) -> *mut T {
        let choice = self.byte();
        self.call.size = match choice {
            ..128 => 2048 / size_of::<T>(),
            _ => self.byte().into(),
        };
        let block = Block::blank(self.call.size * size_of::<T>());
        let start = block.start();
        self.call.buffer = Some((type_name::<T>(), block));
        if choice >= SOUND { ptr::null_mut() } else { start }
    }

    pub fn scratch<T>(&mut self) -> *mut T {
        let choice = self.byte();
        self.call.size = if choice < 128 { 1024 } else { self.byte().into() };
        if choice >= SOUND { ptr::null_mut() } else { self.lend(&vec![choice; self.call.size]) }
    }

    /// A table, a save or a list, whole or damaged.
    pub fn bytes<T>(&mut self) -> *const T {
        let choice = self.byte();
        let mut bytes = match usize::from(choice % 8) {
            5 => self.outputs.get("saved").cloned().unwrap_or_default(),
            6 => self.raw().to_vec(),
            7 => self.some_text(),
            table => TABLES[table].dictionary().as_bytes().to_vec(),
        };
        if choice >= 128 && !bytes.is_empty() {
            let at = usize::from(u16::from_le_bytes([self.byte(), self.byte()])) % bytes.len();
            bytes[at] ^= self.byte();
        }
        self.call.size = bytes.len();
        if choice == SOUND { ptr::null() } else { self.lend(&bytes) }
    }

    fn some_text(&mut self) -> Vec<u8> {
        match self.byte() {
            known @ ..200 => TEXTS.split('|').cycle().nth(known.into()).unwrap().into(),
            200 => vec![b'a'; MAX_INPUT + 1],
            201 => PHRASES.into(),
            _ => self.raw().to_vec(),
        }
    }

    pub fn text(&mut self) -> *const c_char {
        if self.choices.first() == Some(&SOUND) {
            self.byte();
            return ptr::null();
        }
        let text = [self.some_text(), vec![0]].concat();
        self.lend(&text)
    }

    pub fn calendar(&mut self) -> *const c_char {
        self.mostly(CALENDAR)
    }

    pub fn riddles(&mut self) -> *const c_char {
        self.mostly(RIDDLES)
    }

    fn mostly(&mut self, usual: &str) -> *const c_char {
        if self.byte() < 128 { self.lend(&[usual.as_bytes(), b"\0"].concat()) } else { self.text() }
    }

    pub fn texts(&mut self) -> *const *const c_char {
        self.call.size = usize::from(self.byte() % 6);
        let texts: Vec<_> = (0..self.call.size).map(|_| self.text().expose_provenance()).collect();
        self.lend(&texts.into_iter().flat_map(usize::to_ne_bytes).collect::<Vec<_>>())
    }

    /// Never one that the choices spell, which could be anybody's file.
    pub fn path(&mut self) -> *const c_char {
        let name = ["scores", "other", ""].get(usize::from(self.byte() % 4));
        let Some(name) = name else { return ptr::null() };
        let path = self.folder.get_or_insert_with(|| TempDir::new().unwrap()).path().join(name);
        self.lend(&[path.as_os_str().as_encoded_bytes(), b"\0"].concat())
    }

    pub fn options(&mut self) -> *const lexicade_list_options {
        let [texts, numbers] = [self.byte(), self.byte()];
        let options = self.lend::<lexicade_list_options>(&[0; size_of::<lexicade_list_options>()]);
        // SAFETY: zeros are valid options, and nothing else refers to the block.
        let o = unsafe { &mut *options };
        let members = [&mut o.column, &mut o.encoding, &mut o.everyday_words, &mut o.avoid_words];
        chosen(texts, members).for_each(|member| *member = self.text());
        let members = [&mut o.everyday_path, &mut o.avoid_path];
        chosen(texts >> 4, members).for_each(|member| *member = self.path());
        let members = [&mut o.min_length, &mut o.max_length, &mut o.reserved[6]];
        chosen(numbers, members).for_each(|member| *member = self.number());
        let members = [
            &mut o.fold_accents,
            &mut o.skip_capitalized,
            &mut o.no_index,
            &mut o.english_tiers,
            &mut o.compact,
        ];
        chosen(numbers >> 3, members).for_each(|member| *member = 1);
        chosen(numbers >> 7, [&mut o.notes]).for_each(|member| *member = self.number());
        chosen(texts >> 6, [&mut o.language]).for_each(|member| *member = self.text());
        chosen(texts >> 7, [&mut o.inflect]).for_each(|member| *member = 1);
        if texts == SOUND { ptr::null() } else { options }
    }

    /// Holds a call to the conventions at the top of the header.
    pub fn review(&mut self, name: &str, status: lexicade_status) {
        let call = mem::take(&mut self.call);
        assert_ne!(status, LEXICADE_ERROR_INTERNAL, "{name} caught a panic");
        let has_failed = ![LEXICADE_OK, LEXICADE_PENDING].contains(&status);
        assert!(has_failed || !call.must_fail, "{name} took a bad pointer");
        let outputs = || call.outs.iter().chain(&call.buffer);
        assert!(outputs().all(|(_, block)| block.is_guard_whole()), "{name} wrote past the end");
        if has_failed {
            self.review_failure(&call, name, status);
        } else if status == LEXICADE_OK {
            self.outputs.extend(call.outs.iter().map(|(name, block)| (*name, block.to_vec())));
            self.keep_saved(&call);
        }
    }

    fn review_failure(&self, call: &Call, name: &str, status: lexicade_status) {
        let is_size = |kind| kind == "usize" && status == LEXICADE_ERROR_BUFFER_TOO_SMALL;
        let mut outputs = call.outs.iter().chain(&call.buffer);
        assert!(outputs.all(|(kind, block)| is_size(*kind) || block.is_blank()), "{name} wrote");
        let is_unchanged = |(before, start): &(Vec<u8>, *mut u8)| {
            self.objects.values().any(|block| block.start() == *start && block.to_vec() == *before)
        };
        // A listing of puzzles remembers that it has run out.
        let may_change = status == LEXICADE_ERROR_NO_PUZZLE && name.contains("puzzles");
        assert!(may_change || call.objects.iter().all(is_unchanged), "{name} changed a struct");
    }

    fn keep_saved(&mut self, call: &Call) {
        let Some((_, buffer)) = call.buffer.as_ref().filter(|(kind, _)| kind.ends_with("c_void"))
        else {
            return;
        };
        let size = usize::from_ne_bytes(self.outputs["usize"][..].try_into().unwrap());
        self.outputs.insert("saved", buffer.to_vec()[..size].to_vec());
    }
}

/// The items whose bits are set.
fn chosen<T>(bits: u8, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    (0..).zip(items).filter(move |(bit, _)| bits >> bit & 1 != 0).map(|(_, item)| item)
}
