//! The file `site.json`. The page's `site/settings.ts` has the same rules.

use serde_json::{Map, Value};

use super::{Options, SiteError};

pub const FILE: &str = "site.json";
const LONGEST_NAME: usize = 60;

#[derive(Default)]
pub struct Settings(Map<String, Value>);

impl Settings {
    pub fn parse(text: &str) -> Result<Self, String> {
        let settings: Map<_, _> = serde_json::from_str(text)
            .map_err(|error| format!("it is not settings in JSON ({error})"))?;
        settings.iter().try_for_each(|(key, value)| check(key, value))?;
        Ok(Self(settings))
    }

    /// Takes the name and the colours. A site always has a name, since one with no settings is the standard page.
    pub fn take(&mut self, options: &Options<'_>) -> Result<(), SiteError> {
        // A shell takes an unquoted # for a comment, so a colour may come without one.
        let colour = |text: &String| format!("#{}", text.trim().trim_start_matches('#'));
        let given = [
            ("name", options.name.as_ref().map(|name| name.trim().to_owned())),
            ("accent", options.accent.as_ref().map(colour)),
            ("background", options.background.as_ref().map(colour)),
        ];
        for (key, value) in given.into_iter().filter_map(|(key, value)| Some((key, value?.into())))
        {
            check(key, &value).map_err(SiteError)?;
            self.set(key, value);
        }
        self.0.entry("name").or_insert("Lexicade".into());
        Ok(())
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_str()
    }

    pub fn is_off(&self, key: &str) -> bool {
        self.0.get(key) == Some(&Value::Bool(false))
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.0.insert(key.into(), value.into());
    }

    pub fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    pub fn to_json(&self) -> String {
        format!("{:#}\n", Value::Object(self.0.clone()))
    }
}

fn check(key: &str, value: &Value) -> Result<(), String> {
    let text = value.as_str().unwrap_or_default();
    let (is_sound, wanted) = match key {
        "name" => (is_name(text), "text of 1 to 60 characters"),
        "accent" | "background" => (is_colour(text), "a colour such as \"#0a6b3d\""),
        "calendar" | "riddles" => {
            (is_file(text) || value == false, "the name of a file in the same folder, or false")
        }
        "table" => (is_file(text), "the name of a file in the same folder"),
        _ => {
            let known = "name, accent, background, calendar, riddles, table";
            return Err(format!("{key:?} is not a setting. They are {known}"));
        }
    };
    if is_sound { Ok(()) } else { Err(format!("{key:?} must be {wanted}")) }
}

fn is_name(text: &str) -> bool {
    !text.trim().is_empty()
        && text.chars().count() <= LONGEST_NAME
        && !text.contains(char::is_control)
}

fn is_colour(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|digits| {
        matches!(digits.len(), 3 | 6) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    })
}

fn is_file(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('.') && !text.contains(['/', '\\', ':', '?', '#', '%'])
}
