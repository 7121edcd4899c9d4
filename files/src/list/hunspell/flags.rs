//! The flags that tie stems and affixes together, in each of Hunspell's notations.

use std::rc::Rc;
use std::str::FromStr;

use encoding_rs::Encoding;

pub(super) type Flag = u16;

/// Sorted, and shared among all that name the same alias.
#[derive(Clone, Default)]
pub(super) struct Flags(Rc<[Flag]>);

impl Flags {
    pub fn has(&self, flag: Option<Flag>) -> bool {
        flag.is_some_and(|flag| self.0.binary_search(&flag).is_ok())
    }

    pub fn as_slice(&self) -> &[Flag] {
        &self.0
    }
}

/// How the two files write flags: `FLAG` and `AF`.
#[derive(Default)]
pub(super) struct Notation {
    pub kind: Kind,
    /// The files were in this, and are now in UTF-8.
    pub encoding: Option<&'static Encoding>,
    pub aliases: Vec<Flags>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Byte,
    TwoBytes,
    Number,
    Character,
}

impl Notation {
    /// The flags after the slash of a stem or an affix.
    pub fn flags(&self, text: &[u8]) -> Flags {
        if self.aliases.is_empty() {
            return self.written_out(text);
        }
        let alias =
            number::<usize>(text).and_then(|number| self.aliases.get(number.checked_sub(1)?));
        alias.cloned().unwrap_or_default()
    }

    pub fn written_out(&self, text: &[u8]) -> Flags {
        let mut flags = self.in_order(text);
        flags.sort_unstable();
        flags.dedup();
        Flags(flags.into())
    }

    pub fn flag(&self, text: &[u8]) -> Option<Flag> {
        self.in_order(text).first().copied()
    }

    fn in_order(&self, text: &[u8]) -> Vec<Flag> {
        let bytes = || match self.encoding {
            Some(encoding) => encoding.encode(&String::from_utf8_lossy(text)).0.into_owned(),
            None => text.into(),
        };
        match self.kind {
            Kind::Byte => bytes().into_iter().map(Flag::from).collect(),
            Kind::TwoBytes => {
                bytes().as_chunks().0.iter().copied().map(Flag::from_be_bytes).collect()
            }
            Kind::Number => text.split(|&byte| byte == b',').filter_map(number).collect(),
            Kind::Character => String::from_utf8_lossy(text).encode_utf16().collect(),
        }
    }
}

pub(super) fn number<N: FromStr>(text: &[u8]) -> Option<N> {
    str::from_utf8(text).ok()?.parse().ok()
}
