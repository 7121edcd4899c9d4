//! Validating words.

use lexicade::Dictionary;
use lexicade_files::ListOptions;
use rustc_hash::FxHashSet;

use crate::race::{race, row};

pub const QUERIES: usize = 200_000;

/// Half words and half near misses, in random order, and every fourth with a capital.
pub fn queries(words: Dictionary<'_>) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let alphabet: Vec<_> = words.alphabet().collect();
    let mut queries = Vec::new();
    while queries.len() < QUERIES {
        let word = words.get(random.usize(..words.len())).unwrap().0;
        let mut letters: Vec<_> = word.chars().collect();
        letters[random.usize(..word.len())] = *random.choice(&alphabet).unwrap();
        let miss = String::from_iter(letters);
        if !words.contains(&miss) {
            queries.extend([word.to_string(), miss]);
        }
    }
    random.shuffle(&mut queries);
    for query in queries.iter_mut().step_by(4) {
        query.get_mut(..1).map(str::make_ascii_uppercase);
    }
    // Cloned in their new order, so that reading them is not what is measured.
    queries.clone()
}

/// Folds case as cheaply as a peer can: ASCII only, on the stack.
#[inline]
fn folded<'a>(query: &str, buffer: &'a mut [u8; 40]) -> &'a str {
    let bytes = &mut buffer[..query.len()];
    bytes
        .iter_mut()
        .zip(query.bytes())
        .for_each(|(folded, byte)| *folded = byte.to_ascii_lowercase());
    // SAFETY: changing the case of ASCII bytes keeps UTF-8 valid.
    unsafe { str::from_utf8_unchecked(bytes) }
}

pub fn answers(queries: &[String], contains: impl Fn(&str) -> bool) -> Vec<bool> {
    queries.iter().map(|query| contains(query)).collect()
}

pub fn compare(words: Dictionary<'_>) {
    let text: String = words.words().map(|(word, _)| format!("{word}\n")).collect();
    let mut sorted: Vec<_> = text.lines().collect();
    sorted.sort_unstable();
    let fst = fst::Set::from_iter(&sorted).unwrap();
    let hashed: FxHashSet<_> = sorted.iter().copied().collect();
    let queries = queries(words);
    let [ours, peers @ ..] = race([
        &mut || answers(&queries, |query| words.contains(query)),
        &mut || {
            answers(&queries, |query| sorted.binary_search(&folded(query, &mut [0; 40])).is_ok())
        },
        &mut || answers(&queries, |query| fst.contains(folded(query, &mut [0; 40]))),
        &mut || answers(&queries, |query| hashed.contains(folded(query, &mut [0; 40]))),
    ])
    .map(|seconds| seconds / QUERIES as f64);
    let names = ["`binary_search` on `&[&str]`", "`fst`", "`FxHashSet<&str>`"];
    for (theirs, peer) in peers.into_iter().zip(names) {
        row("validate a word", peer, [ours, theirs], "s");
    }
    // A bucket is a `&str` and a control byte, and at most seven buckets in eight are used.
    let set_bytes = hashed.capacity() / 7 * 8 * (size_of::<&str>() + 1) + text.len() - sorted.len();
    for (work, bytes) in [
        ("memory for that, without the adjacency index", bytes_without_index(words)),
        ("memory with the index and notes, as it is built in", words.as_bytes().len()),
    ] {
        row(work, "`FxHashSet<&str>` and its text", [bytes as f64, set_bytes as f64], "B");
    }
}

fn bytes_without_index(words: Dictionary<'_>) -> usize {
    let mut options = ListOptions::default();
    (options.index, options.notes) = (false, Some(Vec::new()));
    options.read_dictionary(words).unwrap().0.into_bytes().len()
}
