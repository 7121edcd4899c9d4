//! Any lines typed at the console. The first line chooses the words, the rules, the vocabulary and
//! the seed, and with a fourth byte the day of a calendar and of riddles.

use lexicade::{
    Calendar, Console, Context, Date, Event, HallOfFame, HiddenRules, HiddenWord, Hints, MAX_INPUT,
    Morph, MorphRules, MoveKinds, Record, Scratch, Series, Solver, Vocabulary, Word,
};

use crate::days::{CALENDAR, RIDDLES, day};
use crate::samples::{PHRASES, TABLES};
use crate::screen::{Drawing, drawn};

/// Stand for lines that a fuzzer would seldom hit on.
const A_LEGAL_MOVE: &[u8] = b"*";
const TOO_LONG: &[u8] = b"**";

pub fn seeds() -> Vec<Vec<u8>> {
    let wandering = format!("000|t|cat|red|{}n|JJ", "*|".repeat(101));
    let dialogues = [
        "000|t|cat|dog|xat|cot|/undo|/hint|cot|dot|dog|n|Zoë|q",
        "100|l|3|*|/hint|/giveup|y|d|/help|**|/quit||",
        "040|f||l|l|4|*|*|/giveup|yes|10|d|/giveup|y|d|/giveup|no|=1|Ada",
        "000|h|The elf was small|eel|elf|/hint|mall|eel|Stop,\tAlice/|/undo|a b|ab|/giveup|y|/giveup",
        "230|h|Un CAFÉ TÉlé|été|café|ÉTÉ|Hello world|low|he|or|lo|ell|o|n||q",
        "000|c|The elf was small|eel||elf|was|zzz|n||/quit",
        "380|t|КОТ|дом|рот|/hint|/giveup|y|c|Это кот|кот||кот",
        "400|3|d|c|straße οδός|ΟΔΌΣ|||q",
        "@\x100|/define|/define cot|3|/clue|/clue|/hint|*|/define|/DEFINE xat|/clue|/undo|/giveup|y|4",
        "P\x180|3|/clue|*|/hint|/giveup|y|h|/define a cat|cat|/define cat|/clue|/define dog|cat",
        "C\x100|t|кот|дом|/clue|/define КИТ|*|/clue|/hint|/giveup|n",
        "Q\x100|3|t|cat|dog|/clue|/define cat|/hint",
        "0000|p|cot|/hint|dot|dog|y|p|/giveup|n|JJ",
        "0002|w|cat|long|/hint|/clue|don't||w 1|elf|eel||w|/giveup||p 2|*|/giveup|y|p 9|d|/giveup",
        "3001|p 1|w 2|ÉTÉ||p|r|w 0",
        "0005|p|*|/giveup|y|w|a|b|c",
        &wandering,
    ];
    dialogues.map(|dialogue| dialogue.replace('|', "\n").into_bytes()).into()
}

pub fn check(bytes: &[u8]) {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let Some(&[table, flags, seed, ref rest @ ..]) = lines.next() else { return };
    let words =
        TABLES[usize::from(table & 15) % TABLES.len()].dictionary().with_moves(MoveKinds::ALL);
    let (mut scratch, mut hall) = (vec![0; words.scratch_size(Scratch::Fast)], HallOfFame::new());
    let mut records: Vec<_> =
        Series::ALL.iter().map(|&series| Record::new(series, words.fingerprint())).collect();
    let context = &mut Context::new(Solver::new(words, &mut scratch), &mut hall);
    context.today = Date::new(2024, 2, 29).ok().filter(|_| flags & 64 == 0);
    context.phrases = if flags & 128 == 0 { PHRASES.as_bytes() } else { b"" };
    if let Some(later) = rest.first() {
        context.today = context.today.map(|_| day(later % 16));
        (context.calendar, context.riddles) = (Calendar::new(CALENDAR), RIDDLES.as_bytes());
        records.iter_mut().for_each(|record| context.lend_record(record).unwrap());
    }

    let mut session = Session { console: console(flags, seed), twin: None, last: Event::default() };
    let vocabulary = [Vocabulary::Common, Vocabulary::Children].get(usize::from(table >> 4 ^ 4));
    session.console.set_vocabulary(vocabulary.copied());
    session.console.open(context).unwrap();
    shown(&session.console, context);
    for (number, line) in lines.enumerate() {
        let legal: Vec<Word> = session.console.morph().legal_moves(words).collect();
        let line = match line {
            A_LEGAL_MOVE if !legal.is_empty() => legal[number % legal.len()].as_ref(),
            TOO_LONG => &[b'a'; MAX_INPUT + 1],
            typed => typed,
        };
        session.feed(line, context);
    }
}

fn console(flags: u8, seed: u8) -> Console {
    let (mut morph, mut hidden) = (MorphRules::default(), HiddenRules::default());
    hidden.skip_punctuation = flags & 1 != 0;
    hidden.tell_length = flags & 2 == 0;
    morph.allow_avoided = flags & 4 != 0;
    morph.hints = if flags & 48 == 16 { Hints::Familiar } else { Hints::Shortest };
    morph.move_kinds = MoveKinds { resize: seed & 64 != 0, rearrange: seed & 128 != 0 };
    if flags & 8 != 0 {
        (morph.hint_cost, hidden.miss_cost, hidden.chances) = (1000, 1000, 20);
    }
    let morph = Morph::with_rules(morph).unwrap();
    Console::with_games(seed.into(), morph, HiddenWord::with_rules(hidden).unwrap())
}

struct Session {
    console: Console,
    /// The same dialogue with another word hidden. If the two look alike, neither shows its word.
    twin: Option<Console>,
    last: Event,
}

impl Session {
    fn feed(&mut self, line: &[u8], context: &mut Context<'_>) {
        let before = self.console.clone();
        let event = self.console.feed(line, context);
        let (screen, prompt) = shown(&self.console, context);
        assert!(screen.text.is_empty() || screen.text.ends_with('\n'), "{screen:?}");
        assert!(!prompt.text.contains('\n') && prompt.text.is_empty() == event.quit, "{prompt:?}");
        assert!(!self.last.quit || event.quit && event.score.is_none());
        assert!(event.score.is_none_or(|entry| context.hall.latest()[0] == entry));

        let hidden = self.console.hidden_word();
        let has_hidden = before.hidden_word().is_over() && !hidden.is_over();
        assert_eq!(event.clear, self.last.secret && has_hidden);
        self.follow_with_twin(&before, line, event, context);
        self.last = event;
    }

    fn follow_with_twin(
        &mut self,
        before: &Console,
        line: &[u8],
        event: Event,
        context: &mut Context<'_>,
    ) {
        if event.clear {
            self.twin = twin_of(before, self.console.hidden_word(), context);
        } else if let Some(twin) = &mut self.twin {
            twin.feed(line, context);
        }
        let is_guessing = |console: &Console| !console.hidden_word().is_over();
        self.twin = self.twin.take().filter(|twin| is_guessing(twin) && is_guessing(&self.console));
        if let Some(twin) = &self.twin {
            assert_eq!(shown(twin, context), shown(&self.console, context));
            assert_eq!(format!("{twin:?}"), format!("{:?}", self.console));
        }
    }
}

/// `before`, once it has hidden a word that isn't the one in `game`, but fits its clues.
fn twin_of(before: &Console, game: &HiddenWord, context: &mut Context<'_>) -> Option<Console> {
    let letters: Vec<char> = game.phrase()?.chars().filter(|c| !c.is_whitespace()).collect();
    letters.windows(game.length().unwrap_or(1)).find_map(|word| {
        let mut twin = before.clone();
        let is_hidden = twin.feed(String::from_iter(word), context).clear;
        (is_hidden && twin.hidden_word() != game).then_some(twin)
    })
}

fn shown(console: &Console, context: &Context<'_>) -> (Drawing, Drawing) {
    (
        drawn(|screen| console.draw(context.hall, screen)),
        drawn(|screen| console.draw_prompt(screen)),
    )
}
