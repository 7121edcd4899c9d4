//! Writes a site's name where it is read without running the page: by link previews, and on a home screen.

use serde_json::{Map, Value};

use super::Files;
use super::settings::Settings;

pub fn apply(page: &mut Files, settings: &Settings) {
    let name = settings.text("name").unwrap_or_default();
    let text = name.replace('&', "&amp;").replace('<', "&lt;");
    edit(page, "index.html", |html| with_text(&with_text(html, "title", &text)?, "h1", &text));
    edit(page, "manifest.json", |json| {
        let mut manifest: Map<_, _> = serde_json::from_str(json).ok()?;
        manifest.insert("name".into(), name.into());
        if let Some(colour) = settings.text("background") {
            manifest
                .extend(["background_color", "theme_color"].map(|it| (it.into(), colour.into())));
        }
        Some(format!("{:#}\n", Value::Object(manifest)))
    });
}

fn edit(page: &mut Files, name: &str, change: impl Fn(&str) -> Option<String>) {
    if let Some(edited) = page.get(name).and_then(|bytes| change(str::from_utf8(bytes).ok()?)) {
        page.insert(name.into(), edited.into());
    }
}

fn with_text(html: &str, tag: &str, text: &str) -> Option<String> {
    let (before, rest) = html.split_once(&format!("<{tag}>"))?;
    let (_, after) = rest.split_once(&format!("</{tag}>"))?;
    Some(format!("{before}<{tag}>{text}</{tag}>{after}"))
}
