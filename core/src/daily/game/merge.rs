//! Taking in what was played elsewhere.

use super::save::DailySave;
use super::{DailyGame, OpenRound};
use crate::daily::record::{Owner, RecordSave, Tally};
use crate::daily::round::{Round, Standing};
use crate::error::{Error, Result};
use crate::{Morph, Series};

impl<R: AsRef<[u8]> + AsMut<[u8]> + ?Sized> DailyGame<R> {
    /// Takes in a save, in any order and any number of times: that of another daily game, of a
    /// [`Record`](crate::Record), or of a [`Morph`] or a [`Riddle`](crate::Riddle) that is a day's.
    ///
    /// Results merge as in [`Record::merge`](crate::Record::merge). Of two rounds of one day, the
    /// one that has got further is kept. The day that is open stays open. Of records that were
    /// joined in one file, it takes the one of its series.
    pub fn merge(&mut self, save: &[u8]) -> Result<()> {
        let is_news = match save.first_chunk() {
            Some(DailySave::MAGIC) => self.merge_game(&DailySave::new(save)?),
            Some(RecordSave::MAGIC) => self.merge_record(&RecordSave::among(save, self.series())?),
            _ => self.merge_round(save),
        }?;
        self.head.is_unsaved |= is_news;
        self.mark_replay();
        Ok(())
    }

    fn merge_game(&mut self, save: &DailySave<'_>) -> Result<bool> {
        self.head.owner = self.head.owner.joined(save.owner)?;
        let is_news = self.take_round(save.round)?;
        Ok(self.merge_closed_days(save)? | is_news)
    }

    /// Takes in all of a game but its open round.
    pub(super) fn merge_closed_days(&mut self, save: &DailySave<'_>) -> Result<bool> {
        let is_news = self.parts_mut().1.merge(save.history.past(), save.history.entries());
        save.rounds
            .all()
            .try_fold(is_news, |is_news, kept| Ok(self.take_round(kept.save)? | is_news))
    }

    fn merge_record(&mut self, save: &RecordSave<'_>) -> Result<bool> {
        self.head.owner = self.head.owner.joined(save.owner)?;
        Ok(self.parts_mut().1.merge(Tally::default(), save.entries()))
    }

    fn merge_round(&mut self, save: &[u8]) -> Result<bool> {
        let kind = if save.starts_with(Morph::MAGIC) { Series::Calendar } else { Series::Riddles };
        let round = OpenRound::standing_in(kind, save)?;
        let (series, date) = round.day.ok_or(Error::OtherRecord)?;
        self.head.owner.joined(Owner::unknown(series))?;
        let has_result = round.is_over && round.is_worth_keeping();
        let is_news = has_result && self.parts_mut().1.enter_late(date, round.over_par);
        Ok(self.take_round(save)? | is_news)
    }

    /// Keeps a round of its own series, if that has got further than its own of that day.
    pub(super) fn take_round(&mut self, save: &[u8]) -> Result<bool> {
        let mut round = OpenRound::new(self.series());
        round.read(save)?;
        let (head, _, mut rounds) = self.parts_mut();
        let (other, open) = (round.standing(), head.round.standing());
        let is_open = other.day == open.day && !open.is_replay;
        let kept = rounds.of(other.day).map_or(0, |kept| kept.progress);
        let own = if is_open { open.progress() } else { kept };
        let is_further = other.is_worth_keeping() && other.progress() > own;
        if is_further && is_open {
            head.round.take(&round);
        }
        let is_taken = is_further && (is_open || rounds.keep(&round));
        if let (OpenRound::Ladder(game), OpenRound::Ladder(round)) = (&mut head.round, &round)
            && is_taken
            && own < Standing::OVER
        {
            game.add_score_of(round);
        }
        Ok(is_taken)
    }
}
