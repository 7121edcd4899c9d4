//! The inflected forms of a dictionary, held in bounded memory by giving up the longest.

use std::collections::HashMap;

use super::rule::{length, may_be_letters};
use super::stem::Standing;

/// Hungarian and Hebrew have many times more, even of ten letters or fewer.
pub(super) const MOST_FORMS: usize = 2_000_000;

/// The line of the first stem that makes a form, and the form's standing.
type Origin = (u32, Standing);

pub(super) struct Forms {
    /// One for each length that is still wanted, from 1.
    lengths: Vec<HashMap<Box<str>, Origin>>,
    count: usize,
    most: usize,
}

impl Forms {
    pub fn new(longest: usize, most: usize) -> Self {
        Self { lengths: vec![HashMap::new(); longest], count: 0, most }
    }

    /// Every form up to this length is here, and none beyond.
    pub fn longest(&self) -> usize {
        self.lengths.len()
    }

    pub fn add(&mut self, form: &str, line: usize, standing: Standing) {
        let place = (length(form) as usize).wrapping_sub(1);
        let Some(forms) = self.lengths.get_mut(place).filter(|_| may_be_letters(form)) else {
            return;
        };
        if let Some((_, known)) = forms.get_mut(form) {
            *known = standing.max(*known);
            return;
        }
        forms.insert(form.into(), (line as u32, standing));
        self.count += 1;
        while self.count > self.most {
            self.count -= self.lengths.pop().map_or(self.count, |dropped| dropped.len());
        }
    }

    pub fn standing(&self, form: &str) -> Option<Standing> {
        let forms = self.lengths.get((length(form) as usize).wrapping_sub(1))?;
        forms.get(form).map(|&(_, standing)| standing)
    }

    /// Each form after its line, in the order of the file.
    pub fn in_order(&self) -> impl Iterator<Item = (usize, &str, Standing)> {
        let forms = self.lengths.iter().flatten();
        let mut forms: Vec<_> =
            forms.map(|(form, &(line, standing))| (line, form, standing)).collect();
        forms.sort_unstable();
        forms.into_iter().map(|(line, form, standing)| (line as usize, &**form, standing))
    }
}

#[cfg(test)]
mod tests {
    use super::{Forms, Standing};

    #[test]
    fn whole_lengths_are_given_up_from_the_longest_down() {
        let mut forms = Forms::new(5, 3);
        for form in ["abc", "abcd", "ab", "abc", "abce", "abcde", "abcf", "abd"] {
            forms.add(form, 1, Standing::Plain);
        }
        assert_eq!(forms.longest(), 3);
        assert!(forms.in_order().map(|(_, form, _)| form).eq(["ab", "abc", "abd"]));
    }
}
