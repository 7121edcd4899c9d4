//! A publisher's own site, as the command makes it.

use std::path::PathBuf;

use lexicade_publish::site::{Days, Options, assemble};
use pyo3::prelude::*;

use super::Words;
use crate::console::Offer;
use crate::errors::out_of_range;

#[pymethods]
impl Words {
    /// Makes or updates a web site in `folder`, from the page's download, and returns remarks to read.
    ///
    /// The site plays on these words. `accent` and `background` are colours such as "#0a6b3d".
    /// `calendar` and `riddles` are their text, or False for none. Whatever is not given stays as
    /// the folder has it. If anything is wrong, it raises OutOfRangeError and writes nothing.
    #[pyo3(signature = (
        page, folder, *, name=None, accent=None, background=None, calendar=None, riddles=None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn site(
        &self,
        py: Python<'_>,
        page: PathBuf,
        folder: PathBuf,
        name: Option<String>,
        accent: Option<String>,
        background: Option<String>,
        calendar: Option<Offer>,
        riddles: Option<Offer>,
    ) -> PyResult<Vec<String>> {
        let (calendar, riddles) = (calendar.map(days).transpose()?, riddles.map(days).transpose()?);
        let words = self.edition().is_none().then(|| self.dictionary());
        let options = Options { name, accent, background, calendar, riddles, words };
        py.detach(|| assemble(&page, &folder, &options)).map_err(out_of_range)
    }
}

fn days(offer: Offer) -> PyResult<Days> {
    match offer {
        Offer::Own(text) => Ok(Days::Text(text.0)),
        Offer::Nothing => Ok(Days::Without),
        Offer::BuiltIn => Err(out_of_range("give the text of the days, or False for none")),
    }
}
