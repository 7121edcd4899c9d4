//! The tokens that JavaScript, Python, C and their kin have in common.

use std::borrow::Cow;

use logos::{Lexer, Logos};

#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(skip r"[\s\u{FEFF}\x00\x1A]+|\\\n|/\*([^*]|\*+[^*/])*(\*+/?)?")]
#[logos(skip("//|#", skip_line))]
#[logos(subpattern regex = r"/([^*/\\\n]|\\.)([^/\\\n]|\\.)*/")]
#[logos(subpattern name = r#"[^\s\u{FEFF}\x00\x1A\[\]{}(),;:="'`/#]+"#)]
#[logos(subpattern double = r#""([^"\\\n]|\\.)*"#)]
// A quote before a letter is an apostrophe.
#[logos(subpattern single = r"'([^'\\\n]|\\.|'[a-z\u{C0}-\u{1FFF}])*")]
pub(super) enum Token {
    #[regex(r"[\[{(]")]
    Open,
    /// A name with the bracket of its arguments or its index.
    #[regex(r"(?&name)[(\[]|(?&name)\((?&regex)")]
    Call,
    #[regex(r"[\]})]")]
    Close,
    #[token(",")]
    Comma,
    #[token(";")]
    Semicolon,
    #[regex(":|=>")]
    Colon,
    #[regex("=( *(?&regex))?|export default|return |#define +[A-Za-z0-9_]+")]
    Equals,
    #[regex(r#"(?&double)"|(?&single)'|`[^`]*`|"""("?"?[^"])*"""|'''('?'?[^'])*'''"#)]
    Text,
    /// A name, a number, an operator, or a string that doesn't end.
    #[regex("(?&name)|(?&double)|(?&single)|[`/]|::|[=!<>]=+|&'[a-z_]+", priority = 1)]
    Bare,
}

/// Each token with its text.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Token, &str)> {
    Token::lexer(text).spanned().map(|(token, span)| (token.unwrap_or(Token::Bare), &text[span]))
}

fn skip_line(lexer: &mut Lexer<'_, Token>) {
    lexer.bump(lexer.remainder().find('\n').unwrap_or(lexer.remainder().len()));
}

/// Whether the string just read is a whole list: one that is split, or has a word a line.
pub(super) fn is_packed(lexer: &Lexer<'_, Token>) -> bool {
    let inside = lexer.slice().trim_matches(['"', '\'', '`']).trim();
    let before = || lexer.source()[..lexer.span().start].chars().rfind(|&c| c != ' ');
    let is_docstring = || matches!(before(), None | Some('\n' | '\t'));
    let has_one_a_line = inside.contains('\n') && !inside.lines().any(|it| it.trim().contains(' '));
    lexer.remainder().starts_with(".split") || (has_one_a_line && !is_docstring())
}

/// What a string holds. Any other token stays as it is.
pub(super) fn unquoted(token: &str) -> Cow<'_, str> {
    let inside = |quote: &&str| token.strip_prefix(quote)?.strip_suffix(quote);
    let text = ["\"\"\"", "'''", "\"", "'", "`"].iter().find_map(inside).unwrap_or(token);
    if text.contains('\\') { unescaped(text).into() } else { text.into() }
}

fn unescaped(text: &str) -> String {
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (unit, after) = escaped(escape).unwrap_or((b'\\'.into(), escape));
        units.extend(plain.encode_utf16().chain([unit]));
        rest = after;
    }
    units.extend(rest.encode_utf16());
    // C's escapes are the bytes of UTF-8, which other text is next to never.
    let bytes: Option<Vec<u8>> = units.iter().map(|&unit| unit.try_into().ok()).collect();
    let from_bytes = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
    from_bytes.unwrap_or_else(|| String::from_utf16_lossy(&units))
}

/// The UTF-16 unit that the text after a backslash stands for, and the rest of the text.
fn escaped(text: &str) -> Option<(u16, &str)> {
    let ((digits, rest), radix) = match text.as_bytes() {
        [b'u', b'{', rest @ ..] if rest.iter().take(5).any(|&it| it == b'}') => {
            (text[2..].split_once('}')?, 16)
        }
        [b'u', ..] => (text[1..].split_at_checked(4)?, 16),
        [b'x', ..] => (text[1..].split_at_checked(2)?, 16),
        [b'0'..=b'3', b'0'..=b'7', b'0'..=b'7', ..] => (text.split_at(3), 8),
        [b'0', ..] => (text.split_at(1), 8),
        [b'n' | b'r' | b't' | b'\n', ..] => return Some((b' '.into(), &text[1..])),
        [mark, ..] if mark.is_ascii_punctuation() => return Some(((*mark).into(), &text[1..])),
        _ => return None,
    };
    Some((u16::from_str_radix(digits, radix).ok()?, rest))
}
