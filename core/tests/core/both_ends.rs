//! Play from both ends, with undo and redo, against a model that keeps lists of words.

use lexicade::{End, Error, Morph, MoveKinds, Pool, RoundStatus, Scratch, Solver};
use proptest::prelude::*;

use crate::moves::{KINDS, is_move, mixed_words};
use crate::{seeded, strings};

#[derive(Clone, Copy, Debug)]
enum Action {
    Play(usize),
    Undo,
    Redo,
    Switch,
    Hint,
}

/// Each word, and whether its hint has been paid for. The first `standing` are not undone.
struct Half {
    words: Vec<(String, bool)>,
    standing: usize,
}

struct Model {
    halves: [Half; 2],
    end: usize,
    moves: u32,
    hints: u32,
    whole: Option<Vec<String>>,
}

impl Half {
    fn shown(&self) -> Vec<String> {
        self.words[..self.standing].iter().map(|(word, _)| word.clone()).collect()
    }
}

impl Model {
    fn play(&mut self, word: &str) {
        let own = &self.halves[self.end];
        if own.words.get(own.standing).is_none_or(|(undone, _)| undone != word) {
            self.halves.iter_mut().for_each(|half| half.words.truncate(half.standing));
            self.halves[self.end].words.push((word.into(), false));
        }
        self.halves[self.end].standing += 1;
        self.moves += 1;
        let mut shown = [self.halves[0].shown(), self.halves[1].shown()];
        if let Some(place) = shown[1 - self.end].iter().position(|other| other == word) {
            shown[1 - self.end].truncate(place);
            let [upper, lower] = shown;
            self.whole = Some(upper.into_iter().chain(lower.into_iter().rev()).collect());
        }
    }

    fn act(&mut self, action: Action, game: &mut Morph, solver: &mut Solver<'_>) {
        let half = &mut self.halves[self.end];
        match action {
            Action::Play(choice) => {
                let legal = strings(game.legal_moves(solver.words()));
                if let Some(word) = legal.iter().cycle().nth(choice) {
                    game.play(solver.words(), word).unwrap();
                    self.play(word);
                }
            }
            Action::Undo if half.standing == 1 => {
                assert_eq!(game.undo(), Err(Error::NothingToUndo))
            }
            Action::Undo => game.undo().map(|()| half.standing -= 1).unwrap(),
            Action::Redo if half.standing == half.words.len() => {
                assert_eq!((game.can_redo(), game.redo()), (false, Err(Error::NothingToRedo)));
            }
            Action::Redo => game.redo().map(|()| half.standing += 1).unwrap(),
            Action::Switch => game.switch_end().map(|()| self.end = 1 - self.end).unwrap(),
            Action::Hint => {
                let Ok(hint) = game.hint(solver) else { return };
                let (word, is_paid) = &mut half.words[half.standing - 1];
                assert!(is_move(game.move_kinds(), word, hint.as_str()));
                self.hints += u32::from(!std::mem::replace(is_paid, true));
            }
        }
    }

    fn agrees_with(&self, game: &Morph) {
        assert_eq!(
            (game.moves(), game.hints(), game.end()),
            (self.moves, self.hints, End::ALL[self.end])
        );
        assert_eq!(game.status() == RoundStatus::Won, self.whole.is_some());
        let lower = self.halves[1].shown().into_iter().skip(1).rev();
        let lower: Vec<_> = lower.filter(|_| self.whole.is_none()).collect();
        let upper = self.whole.clone().unwrap_or_else(|| self.halves[0].shown());
        assert_eq!((&strings(game.ladder()), &strings(game.lower_ladder())), (&upper, &lower));
        for (row, word) in upper.iter().chain(&lower).chain([&String::new()]).enumerate() {
            assert_eq!(
                String::from_iter(game.tiles(row).map(|tile| tile.letter)),
                word.to_uppercase()
            );
        }
    }
}

fn action() -> impl Strategy<Value = Action> {
    let others = [Action::Undo, Action::Undo, Action::Redo, Action::Switch, Action::Hint];
    prop_oneof![2 => (0..3_usize).prop_map(Action::Play), 3 => proptest::sample::select(others.to_vec())]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_round_follows_the_model_through_every_save(
        naive in mixed_words(),
        kinds in proptest::sample::select([&KINDS[..], &[MoveKinds::CLASSIC]].concat()),
        actions in proptest::collection::vec(action(), 1..60),
    ) {
        let (table, playable, mut game) = (naive.table(true), naive.pool(Pool::Playable), Morph::new());
        let words = table.dictionary().with_moves(kinds);
        let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
        let mut ends = playable.iter().zip(playable.iter().rev());
        let Some((start, target)) = ends.find(|(a, b)| game.begin_unchecked(words, a, b).is_ok()) else { return Ok(()) };
        let halves = [start, target].map(|&word| Half { words: vec![(word.into(), false)], standing: 1 });
        let mut model = Model { halves, end: 0, moves: 0, hints: 0, whole: None };
        for action in actions {
            model.act(action, &mut game, &mut Solver::new(words, &mut scratch));
            model.agrees_with(&game);
            let mut save = [0; Morph::SAVE_SIZE];
            let size = game.save(&mut save).unwrap();
            prop_assert_eq!(&Morph::load(&save[..size]).unwrap(), &game);
            if let Some(whole) = &model.whole {
                prop_assert!(words.check(whole, start, target).is_ok() || whole.iter().filter(|it| it == target).count() > 1);
                break;
            }
        }
    }
}
