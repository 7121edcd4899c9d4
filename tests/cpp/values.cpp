// What the transcripts can't show: lifetimes, views, files and steps. Takes a folder to write in.
#include <fstream>
#include <lexicade.hpp>

#include "check.hpp"

using namespace lexicade;
using namespace std::literals;

namespace {

Words small_list() {
  ListOptions options;
  options.notes.emplace();
  return *Words::read_words({"cat", "cot", "cog", "dot", "dog", "emu"}, options);
}

void a_table_lives_as_long_as_its_users() {
  auto table = std::make_unique<Bytes>(small_list().table());
  auto first = std::make_unique<Words>(*Words::open(*table));
  table.reset();
  auto second = std::make_unique<Words>(std::move(*first));
  WordMorph game(*second, "cat", "dog");
  second.reset();
  CHECK(first->contains("emu"));
  first.reset();
  CHECK(*game.hint() == "cot" && game.submit("cot"));
}

void copies_and_moves_are_independent() {
  auto original = std::make_unique<WordMorph>(small_list(), "cat", "dog");
  WordMorph copy = *original;
  CHECK(original->submit("cot") && copy.moves() == 0);
  std::vector<WordMorph> games{std::move(*original)};
  CHECK(original->init("dog", "cat"));
  original.reset();
  games.resize(9, copy);
  std::swap(games[0], games[8]);
  CHECK(*games[8].hint() == "cog" && *games[0].hint() == "cot");
  copy = games[8];
  games.clear();
  CHECK(*copy.solution() == Ladder{"cat", "cot", "cog", "dog"} && copy.hints() == 1);
}

void tables_are_verified_unless_trusted() {
  Bytes table = small_list().table();
  CHECK(Words::open_static(table)->fingerprint() == small_list().fingerprint());
  CHECK(Words::trusted(table).size() == 6);
  table.back() ^= 1;
  CHECK(Words::open(table).error() == Error::bad_table);
  CHECK(Words::open_static(table).error() == Error::bad_table);
  CHECK(Words::open(Bytes()).error() == Error::bad_table);
  CHECK(WordMorph::load(Words(), Bytes()).error() == Error::bad_save);
}

void views_end_where_they_say() {
  const std::vector<char> letters{'c', 'a', 't', 'd', 'o', 'g'};
  const std::string_view both(letters.data(), letters.size());
  const WordMorph game(both.substr(0, 3), both.substr(3));
  CHECK(game.start() == "cat" && game.target() == "dog");
  CHECK(parse_word(std::string_view()).error() == Error::empty);
  CHECK(parse_word(std::string(5000, ' ') + "cat").error() == Error::too_long);
}

void a_nul_is_refused_and_not_cut() {
  const auto cut = "cot\0x"sv;
  WordMorph game("cat", "dog");
  CHECK(game.play(cut).error() == Error::bad_character);
  CHECK(WordMorph().play(cut).error() == Error::round_over);
  CHECK(game.begin_puzzle({std::string(cut), "dog", 2}).error() == Error::bad_character);
  CHECK(!Words(3).is_valid(cut) && !Words().contains(cut) && word_distance(cut, "cot") == -1);
  CHECK(Words().check({"cat"sv, cut}, "cat", "cot").cause == Error::bad_character);
  HiddenWord match;
  CHECK(match.hide("an eel\0x"sv, "eel").error() == Error::bad_character);
  CHECK(Computer(1).hide(Words(), match, "The elf\0x"sv).error() == Error::bad_character);
  CHECK(HallOfFame().add(cut, 1).error() == Error::bad_character);
  CHECK(nfc(cut).error() == Error::bad_character && !Date::parse("2027-01-31\0"sv));
  CHECK(Words::read_words({"cat"sv, cut})->size() == 1);
  Console console = *Console::open(Words());
  CHECK(!console.feed("q\0x"sv).quit && console.draw().find("--- ") == 0);
}

void a_path_with_a_nul_names_no_file(const std::string& folder) {
  const std::string path = folder + "/cut.txt";
  CHECK(ScoreFile(path + "\0x"s).append("JJ", 1).error() == Error::bad_character);
  CHECK(!std::ifstream(path));
  std::ofstream(path) << "cat\n";
  CHECK(Words::read_path(path) && Words::read_path(path + "\0x"s).error() == Error::bad_character);
  ListOptions options;
  options.avoid_path = path + "\0x"s;
  CHECK(Words::read_bytes("cat\ndog\n", options).error() == Error::bad_character);
}

void list_options_choose_the_entries() {
  ListOptions options;
  options.column = "b";
  options.encoding = "windows-1252";
  options.fold_accents = options.skip_capitalized = true;
  options.min_length = 3, options.max_length = 4;
  options.index = false;
  Report report;
  const auto list = "a,b\nx,caf\xe9\nx,Paul\nx,ox\nx,sheep\nx,cat\nx,cat\n";
  const Words words = *Words::read_bytes(list, options, &report);
  CHECK(words.words(4) == Ladder{"cafe"} && !words.has_index() && small_list().has_index());
  options.compact = true;
  CHECK(Words::read_bytes(list, options)->table().data()[8] == 3);
  CHECK(*words.spell("CAFÉ") == "cafe" && *words.spell_phrase("un café") == "un cafe");
  CHECK(words.alphabet().find("abc") == 0 && words.aliases().find("ée") != std::string::npos);
  CHECK(report.kept == 2 && report.duplicates == 1 && !report.summary.empty());
  CHECK(report.skipped.size() == 2 && report.skipped.at(1).count == 2);
  CHECK(name(report.skipped.at(0).reason) == "capitalized");
  CHECK(report.skipped.at(0).reason == SkipReason::capitalized &&
        report.skipped[0].first_line == 3);
  CHECK(Words::read_bytes({}).error() == Error::bad_list);
  CHECK(Words::read_bytes(list).message().find("give options.encoding") != std::string::npos);
  options = {};
  options.language = "tr";
  CHECK(Words::read_bytes("KIZ\n", options)->words(3) == Ladder{"kız"} && !words.language());
  options.inflect = true;
  CHECK(Words::read_bytes("KIZ\n", options).message().find("options.inflect") != std::string::npos);
}

void list_options_set_the_tiers(const std::string& folder) {
  ListOptions by_words, by_path, english;
  by_words.everyday_words = "cat", by_words.avoid_words = "dog";
  by_path.everyday_path = folder + "/everyday.txt", by_path.avoid_path = folder + "/avoid.txt";
  std::ofstream(*by_path.everyday_path) << "cat\n";
  std::ofstream(*by_path.avoid_path) << "dog\n";
  for (const auto& options : {by_words, by_path}) {
    const Words words = *Words::read_words({"cat", "dog", "zzz"}, options);
    CHECK(words.tier("cat") == Tier::everyday && words.tier("dog") == Tier::avoided);
    CHECK(words.tier("zzz") == Tier::rare);
  }
  english.english_tiers = true;
  CHECK(Words::read_words({"cat", "zzz"}, english)->tier("zzz") == Tier::rare);
}

template <class Work>
auto finish(Work& work) {
  for (;;) {
    if (auto done = *work.step()) return *done;
  }
}

void steps_give_what_one_call_gives() {
  Solver solver;
  const PuzzleSpec hard = PuzzleSpec(4).with_difficulty(Difficulty::hard);
  Puzzles single = *Puzzles::single(Words(), hard, 9),
          daily = *Puzzles::daily(Words(), {2027, 1, 31});
  CHECK(finish(single) == *solver.puzzle(hard, 9) && single.step().error() == Error::no_puzzle);
  CHECK(finish(daily) == *solver.daily({2027, 1, 31}));
  auto survey = std::make_unique<Survey>(Words(), 4);
  CHECK(!*survey->step());
  Survey moved = std::move(*survey);
  const Stats whole = *solver.stats(4), left_behind = finish(*survey);
  survey.reset();
  for (const Stats& stats : {left_behind, finish(moved)}) {
    CHECK(stats.edges == whole.edges && stats.largest == whole.largest);
    CHECK(stats.diameter == whole.diameter && stats.farthest == whole.farthest);
  }
}

void long_results_come_whole() {
  Solver solver;
  const auto many = *solver.ladders("black", "white");
  CHECK(many.size() == *solver.count_ladders("black", "white"));
  CHECK(many.size() * many.at(0).size() > LEXICADE_MAX_MOVES + 1);
  CHECK(*solver.ladders("black", "white", Pool::playable, 1, 2) == std::vector{many[1], many[2]});
  CHECK(solver.ladders("cat", "dog", Pool::playable, 1000)->empty());
  CHECK(*solver.ladders("cat", "cat") == std::vector<Ladder>{Ladder{"cat"}});
  CHECK(nfc(std::string(9000, 'a') + "e\u0301").value() == std::string(9000, 'a') + "é");
}

void numbers_out_of_range_are_refused() {
  Solver solver;
  CHECK(solver.puzzle(-4).error() == Error::out_of_range);
  CHECK(solver.puzzle(PuzzleSpec(4).with_par(0, 0)).error() == Error::out_of_range);
  CHECK(PuzzleSpec(4).par() == std::pair(4, 6));
  CHECK(solver.par("cat", "dog", static_cast<Pool>(9)).error() == Error::out_of_range);
  CHECK(Survey(Words(), 4, static_cast<Pool>(9)).step().error() == Error::out_of_range);
  CHECK(WordMorph::with_rules(Words(), {-1}).error() == Error::out_of_range);
  Console console = *Console::open(Words());
  for (const Date date : {Date{}, Date{2027, 2, 29}, Date{2027, 1, 101}, Date{2027, -1, 1}}) {
    CHECK(solver.daily(date).error() == Error::bad_date);
    CHECK(console.set_today(date).error() == Error::bad_date);
  }
}

void a_daily_puzzle_keeps_its_date() {
  const Puzzle puzzle = *Solver().daily(*Date::parse("2027-01-31"));
  WordMorph game;
  CHECK(game.begin_puzzle(puzzle) && game.date() == Date{2027, 1, 31} && !game.is_replay());
  CHECK(game.begin_puzzle(puzzle) && game.is_replay());
}

void a_made_up_par_is_not_trusted() {
  WordMorph game;
  const Puzzle daily{"cat", "dog", 99, Date{2027, 1, 31}};
  CHECK(game.begin_puzzle(daily) && game.par() == 3);
  CHECK(game.date() == daily.date && !game.is_replay());
  const auto before = game.save();
  CHECK(game.begin_puzzle({"sugar", "nymph", 5, Date{2027, 2, 1}}).error() == Error::no_ladder);
  CHECK(game.save() == before);
}

void a_console_takes_rules_and_dates() {
  WordMorph morph = *WordMorph::with_rules(Words(), {50});
  CHECK(morph.init("cat", "cot") && morph.submit("cot"));
  Console console = *Console::with_games(morph, *HiddenWord::with_rules({7}));
  CHECK(console.morph().total() == 49 && console.morph().rules().base_score == 50);
  CHECK(console.morph().rules().hint_cost == 2 && console.hidden_word().rules().points == 7);
  CHECK(console.hidden_word().rules().chances == 5 && console.hidden_word().rules().tell_length);
  CHECK(console.draw(Screen::ansi).find('\x1b') != std::string::npos);
  ConsoleOptions options;
  options.today = Date{2027, 1, 31};
  console = *Console::open(Words(), options);
  CHECK(console.set_today({2027, 2, 1}) && !console.feed("d").quit);
  CHECK(console.morph().date() == Date{2027, 2, 1});
}

void notes_are_empty_where_a_table_has_none() {
  CHECK(Words().notes("cats")->clue == "pets that purr" && !Words().notes("c\xfft"));
  CHECK(Words::read_words({"cat"})->notes("cat")->clue == Words().notes("cat")->clue);
  const Notes bare = small_list().notes("cat").value();
  CHECK(!bare.is_delicate && !bare.familiarity && !bare.is_base_form && !bare.clue);
  CHECK(WordMorph(small_list(), "cat", "dog").clue().error() == Error::no_clue);
  const auto spec = PuzzleSpec(3).with_vocabulary(Vocabulary::children);
  CHECK(Solver(small_list()).puzzle(spec, 1).error() == Error::no_familiarity);
}

void list_options_choose_the_notes() {
  ListOptions options;
  options.english_tiers = true;
  const auto notes = [&] { return Words::read_words({"cat"}, options)->notes("cat").value(); };
  CHECK(notes().familiarity && notes().clue);
  options.notes = {OptionalNote::clues};
  CHECK(!notes().familiarity && notes().clue);
  options.notes.emplace();
  CHECK(!notes().familiarity && !notes().clue);
}

void the_rule_for_hints_is_kept() {
  MorphRules rules;
  CHECK(rules.hints == Hints::familiar);
  rules.hints = Hints::shortest;
  const Bytes saved = WordMorph::with_rules(Words(), rules)->save();
  CHECK(WordMorph::load(Words(), saved)->rules().hints == Hints::shortest);
}

void days_refuse_what_is_wrong() {
  Solver solver(small_list());
  const Date day = Calendar::first_day;
  WordMorph game(solver.words());
  CHECK(game.begin_puzzle(*Calendar("2026-11-30\tcat\tdog").puzzle(day, solver)));
  CHECK(game.number() == 1 && game.date() == day);
  CHECK(Calendar("1\tcat\tdog\0"sv).puzzle(day, solver).error() == Error::bad_character);
  CHECK(!Calendar("2027-03-01\tcat\tdog").bad_line() && !Riddle::bad_line("The elf\teel\tfish"));
  CHECK(Calendar("#\n1\tcat\tdog").bad_line()->rfind("line 2: write the date", 0) == 0);
  CHECK(Riddle::bad_line("The elf\tcat\tpet")->rfind("line 1: the answer", 0) == 0);
  CHECK(Riddle().begin("The elf\teel\tfish\0"sv, day).error() == Error::bad_character);

  Record record(Series::riddles, 7);
  CHECK(record.series() == Series::riddles && record.fingerprint() == 7 && record.merge(record));
  Record own(Series::calendar, 7), foreign(Series::daily, 7);
  CHECK(*game.keep_record(own, day) && game.keep_record(foreign, day).error() == Error::other_record);
  CHECK(record.day({2027, 2, 30}).error() == Error::bad_date);
  ConsoleOptions options;
  options.puzzle_record = foreign;
  CHECK(Console::open(solver.words(), options).error() == Error::other_record);
  const Bytes saved = Console::open(solver.words())->save();
  CHECK(Console::load(solver.words(), saved, options).error() == Error::other_record);
  CHECK(Console::load(solver.words(), record.save()).error() == Error::bad_save);

  HiddenRules rules;
  rules.rounds = 3;
  CHECK(HiddenWord::with_rules(rules)->rules().rounds == 3);
}

void a_computer_resumes() {
  Computer computer(3);
  HiddenWord first, second, again;
  CHECK(computer.hide(Words(), first) && first.guesser() == 2 && !first.is_over());
  Computer resumed(computer.seed(), computer.dealt());
  CHECK(computer.hide(Words(), second) && resumed.hide(Words(), again));
  CHECK(second.save() == again.save() && second.phrase() != first.phrase());
}

void scores_are_kept(const std::string& folder) {
  const ScoreFile file(folder + "/new/scores.txt");
  CHECK(file.load()->hall.best().empty() && file.entries()->empty());
  CHECK(file.append("Al", -3) && file.append("Zoë", 14));
  CHECK(file.append("=1", 1).error() == Error::bad_name);
  std::ofstream(file.path(), std::ios::app) << "Bo\tmany\tmorph\n";
  CHECK(*file.entries() == std::vector<Entry>{{"Al", -3}, {"Zoë", 14}});
  CHECK(file.load()->hall.best().at(0) == Entry{"Zoë", 14} && file.load()->unreadable == 1);
  CHECK(ScoreFile(folder).entries().message().find(folder) != std::string::npos);
  CHECK(ScoreFile::in_data_folder()->path().find("lexicade") != std::string::npos);
}

}  // namespace

int main(int, char** arguments) {
  const std::string folder = arguments[1];
  CHECK(version() == LEXICADE_VERSION && *upper("été") == "ÉTÉ");
  a_table_lives_as_long_as_its_users();
  copies_and_moves_are_independent();
  tables_are_verified_unless_trusted();
  views_end_where_they_say();
  a_nul_is_refused_and_not_cut();
  a_path_with_a_nul_names_no_file(folder);
  list_options_choose_the_entries();
  list_options_set_the_tiers(folder);
  steps_give_what_one_call_gives();
  long_results_come_whole();
  numbers_out_of_range_are_refused();
  a_daily_puzzle_keeps_its_date();
  a_made_up_par_is_not_trusted();
  a_console_takes_rules_and_dates();
  notes_are_empty_where_a_table_has_none();
  list_options_choose_the_notes();
  the_rule_for_hints_is_kept();
  days_refuse_what_is_wrong();
  a_computer_resumes();
  scores_are_kept(folder);
  return summary();
}
