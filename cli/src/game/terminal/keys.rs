//! What a terminal's characters and escape sequences mean to the line editor.

use std::io;

use super::input::Input;

const ESCAPE: char = '\x1B';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Insert(char),
    Move(Place),
    /// Erases from the cursor to the place.
    Erase(Place),
    Older,
    Newer,
    Enter,
    /// Ctrl-C, or the end of input.
    Leave,
    /// Ctrl-D.
    EraseOrLeave,
    Suspend,
    Unbound,
}

/// A place in the line, seen from the cursor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Start,
    PreviousWord,
    Previous,
    Next,
    NextWord,
    End,
}

pub fn read(input: &mut Input) -> io::Result<Key> {
    Ok(match input.character()? {
        None => Key::Leave,
        Some(ESCAPE) => after_escape(input)?,
        Some('\t') => Key::Insert('\t'),
        Some('\n') => Key::Enter,
        Some('\x7F') => Key::Erase(Place::Previous),
        Some(control @ ..' ') => with_control(control as u8 + b'@'),
        Some(character) => Key::Insert(character),
    })
}

fn with_control(letter: u8) -> Key {
    match letter {
        b'A' => Key::Move(Place::Start),
        b'B' => Key::Move(Place::Previous),
        b'C' | b'\\' => Key::Leave,
        b'D' => Key::EraseOrLeave,
        b'E' => Key::Move(Place::End),
        b'F' => Key::Move(Place::Next),
        b'H' => Key::Erase(Place::Previous),
        b'K' => Key::Erase(Place::End),
        b'N' => Key::Newer,
        b'P' => Key::Older,
        b'U' => Key::Erase(Place::Start),
        b'W' => Key::Erase(Place::PreviousWord),
        b'Z' => Key::Suspend,
        _ => Key::Unbound,
    }
}

/// A sequence arrives in one piece, so nothing is waiting after the Escape key itself.
fn after_escape(input: &mut Input) -> io::Result<Key> {
    let key = match input.peek() {
        Some('[' | 'O') => return input.character().and_then(|_| sequence(input)),
        Some('b') => Key::Move(Place::PreviousWord),
        Some('f') => Key::Move(Place::NextWord),
        Some('\x7F') => Key::Erase(Place::PreviousWord),
        _ => return Ok(Key::Unbound),
    };
    input.character().map(|_| key)
}

fn sequence(input: &mut Input) -> io::Result<Key> {
    const LONGEST: usize = 16;
    let mut sequence = String::new();
    while sequence.len() < LONGEST && input.peek().is_some_and(|next| next.is_ascii_graphic()) {
        sequence.extend(input.character()?);
        if sequence.ends_with(|last| last >= '@') {
            break;
        }
    }
    Ok(match sequence.as_str() {
        "A" => Key::Older,
        "B" => Key::Newer,
        "C" => Key::Move(Place::Next),
        "D" => Key::Move(Place::Previous),
        "1;3C" | "1;5C" => Key::Move(Place::NextWord),
        "1;3D" | "1;5D" => Key::Move(Place::PreviousWord),
        "H" | "1~" | "7~" => Key::Move(Place::Start),
        "F" | "4~" | "8~" => Key::Move(Place::End),
        "3~" => Key::Erase(Place::Next),
        _ => Key::Unbound,
    })
}
