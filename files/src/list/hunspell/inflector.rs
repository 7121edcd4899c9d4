//! Makes the forms of a stem: with a prefix, up to two suffixes, or both.
//!
//! Under `COMPLEXPREFIXES` the two sides change places, and all that is said here is mirrored.

use std::cell::Cell;

use super::affixes::{Affixes, Classes};
use super::flags::Flags;
use super::rule::{Rule, edge, length};

/// The most rules and flags that one dictionary may have tried.
const MOST_STEPS: u64 = 500_000_000;
/// No affix strips a stem of more bytes down to a word.
const LONGEST_STEM: usize = 100;

type Emit<'e> = &'e mut dyn FnMut(&str);

pub(super) struct Inflector<'a> {
    affixes: &'a Affixes,
    prefixes: &'a Classes,
    suffixes: &'a Classes,
    /// The most letters by which a prefix, and a suffix, can shorten a word.
    shortening: [isize; 2],
    steps: Cell<u64>,
}

/// A stem with none, one or two suffixes.
#[derive(Clone, Copy)]
struct Form<'f> {
    text: &'f str,
    /// The letters that may still be added.
    room: isize,
    suffixes: &'f [&'f Rule],
}

impl<'a> Inflector<'a> {
    pub fn new(affixes: &'a Affixes) -> Self {
        let mut sides = [&affixes.prefixes, &affixes.suffixes];
        if affixes.has_complex_prefixes {
            sides.reverse();
        }
        let shortening =
            sides.map(|side| side.iter().flatten().map(|rule| -rule.growth).fold(0, isize::max));
        Self { affixes, prefixes: sides[0], suffixes: sides[1], shortening, steps: Cell::new(0) }
    }

    /// Whether it has run out of steps, and so leaves forms out.
    pub fn is_exhausted(&self) -> bool {
        self.steps.get() > MOST_STEPS
    }

    /// Gives each affixed form of at most `longest` letters, perhaps more than once.
    pub fn inflect(&self, stem: &str, flags: &Flags, longest: usize, emit: Emit<'_>) {
        if stem.len() > LONGEST_STEM {
            return;
        }
        let stem = Form { text: stem, room: longest as isize - length(stem), suffixes: &[] };
        self.add_prefixes(stem, flags, emit);
        self.add_suffixes(stem, flags, &mut |form| {
            if form.room >= 0 && self.agree(None, form.suffixes) {
                emit(form.text);
            }
            let passed_on = form.suffixes.iter().map(|suffix| &suffix.flags);
            passed_on.chain([flags]).for_each(|flags| self.add_prefixes(form, flags, emit));
        });
        // A prefix can allow suffixes that the stem alone does not.
        let room = stem.room + 2 * self.shortening[1];
        for prefix in self.rules(self.prefixes, flags, room) {
            self.add_suffixes(stem, &prefix.flags, &mut |form| self.add_prefix(form, prefix, emit));
        }
    }

    fn add_suffixes(&self, stem: Form<'_>, flags: &Flags, each: &mut dyn FnMut(Form<'_>)) {
        let [by_prefix, by_suffix] = self.shortening;
        let (mut once, mut twice) = (String::new(), String::new());
        let is_mirrored = self.affixes.has_complex_prefixes;
        let may_fit = |word: &str| {
            let edge = edge(is_mirrored, word);
            move |rule: &&Rule| rule.edges & edge != 0
        };
        let firsts = self.rules(self.suffixes, flags, stem.room + by_prefix + by_suffix);
        for first in firsts.filter(may_fit(stem.text)) {
            if !first.apply(stem.text, self.affixes.may_strip_all, &mut once) {
                continue;
            }
            let room = stem.room - first.growth;
            each(Form { text: &once, room, suffixes: &[first] });
            for second in
                self.rules(self.suffixes, &first.flags, room + by_prefix).filter(may_fit(&once))
            {
                if second.apply(&once, self.affixes.may_strip_all, &mut twice) {
                    each(Form {
                        text: &twice,
                        room: room - second.growth,
                        suffixes: &[first, second],
                    });
                }
            }
        }
    }

    fn add_prefixes(&self, form: Form<'_>, flags: &Flags, emit: Emit<'_>) {
        if form.room + self.shortening[0] >= 0 && !self.prefixes.is_empty() {
            let prefixes = self.rules(self.prefixes, flags, form.room);
            prefixes.for_each(|prefix| self.add_prefix(form, prefix, emit));
        }
    }

    fn add_prefix(&self, form: Form<'_>, prefix: &Rule, emit: Emit<'_>) {
        let mut prefixed = String::new();
        if prefix.growth <= form.room
            && self.agree(Some(prefix), form.suffixes)
            && prefix.apply(form.text, self.affixes.may_strip_all, &mut prefixed)
        {
            emit(&prefixed);
        }
    }

    /// Whether these affixes, with no others, make a word.
    fn agree(&self, prefix: Option<&Rule>, suffixes: &[&Rule]) -> bool {
        let marks = &self.affixes.marks;
        let all = || suffixes.iter().copied().chain(prefix);
        let is_half = |rule: &Rule| rule.flags.has(marks.circumfix);
        let may_cross = prefix.is_none() || suffixes.is_empty() || all().all(|rule| rule.crosses);
        let is_whole = suffixes.len() == 2 || all().any(|rule| !rule.flags.has(marks.needs_affix));
        may_cross
            && is_whole
            && prefix.is_some_and(is_half) == suffixes.iter().copied().any(is_half)
    }

    /// The rules that the flags name, and that add at most `room` letters.
    fn rules<'r>(
        &'r self,
        side: &'r Classes,
        flags: &'r Flags,
        room: isize,
    ) -> impl Iterator<Item = &'r Rule> {
        let classes = flags
            .as_slice()
            .iter()
            .take_while(|_| self.step())
            .filter_map(|&flag| side.get(usize::from(flag)));
        classes.flat_map(move |rules| {
            rules.iter().take_while(move |rule| rule.growth <= room && self.step())
        })
    }

    fn step(&self) -> bool {
        self.steps.set(self.steps.get() + 1);
        !self.is_exhausted()
    }
}
