// Replays the transcripts named as arguments through the C++ classes, and so through the C ABI.
// Two threads share the dictionary: the built-in one, or the table after --words.
#include <fstream>
#include <future>
#include <iostream>
#include <lexicade.hpp>
#include <sstream>

#include "notation.hpp"

using namespace notation;

namespace {

class Host {
 public:
  explicit Host(const Words& given) : words(given), solver(given), morph(given) {}

  string answer(const string& call, const Arguments& a) try {
    if (a.kinds != words.move_kinds()) solver = Solver(words = words.with_moves(a.kinds));
    for (auto adapter : {&Host::search, &Host::play, &Host::view, &Host::keep, &Host::days,
                         &Host::converse}) {
      if (const Answer adapted = (this->*adapter)(call, a)) return *adapted;
    }
// calls.py sends every call that is not adapted here to the member of its name.
#include "calls.inc"
    throw std::logic_error("no such call: " + call);
  } catch (const Refusal& refusal) {
    return "!" + show(refusal.error());
  }

 private:
  using Answer = std::optional<string>;

  Answer search(const string& call, const Arguments& a) {
    if (call == "distance") return distance(a[0], a[1]);
    if (call == "move_between") return show(move_between(a[0], a[1]));
    if (call == "ladder") return checked(*solver.ladder(a[0], a[1], a[2]), a[2]);
    if (call == "puzzle") return show(solver.puzzle(a.spec(int{a[0]}), a.seed()));
    if (call == "puzzles") return distinct_puzzles(a);
    if (call == "puzzle_for")
      return show(solver.puzzle_for(a[0], a[1].items(), a.spec({}), a.seed()));
    if (call == "calendar") {
      const Puzzle p = *calendar.puzzle(a[0], solver);
      return row(p.start, p.target, p.par, p.number, calendar.title(a[0]));
    }
    if (call == "distances") {
      const auto all = *solver.distances(a[0], a[1]);
      return row(all.size()) + " " + show(std::vector(all.begin(), all.begin() + int{a[2]}));
    }
    if (call == "words.find")
      return show(words.find(a[0], {a.option("skip_punctuation", false),
                                    a.option("allow_avoided", false)}));
    if (call == "words.check") {
      const Verdict verdict = words.check(a[0].items(), a[1], a[2]);
      return verdict ? "ok " + show(verdict.moves) : row(verdict.step, verdict.cause);
    }
    return {};
  }

  static string distance(std::string_view first, std::string_view second) {
    for (const auto word : {first, second}) parse_word(word).value();
    const int changed = word_distance(first, second);
    return changed == -1 ? "-" : show(changed);
  }

  string checked(const Ladder& ladder, Pool pool) const {
    int legal = 0;
    for (size_t at = 1; at < ladder.size(); ++at) {
      const auto tier = words.tier(ladder[at]);
      const bool is_in_pool =
          tier == Tier::everyday || (tier == Tier::rare && pool == Pool::playable);
      legal += is_in_pool && words.check({ladder[at - 1], ladder[at]}, ladder[at - 1], ladder[at]);
    }
    return row(ladder.front(), ladder.back(), ladder.size() - 1, legal);
  }

  string distinct_puzzles(const Arguments& a) {
    Puzzles puzzles = *Puzzles::distinct(words, a.spec(int{a[0]}), a.seed());
    std::vector<Puzzle> first;
    for (int left = a.option("count", 0); left > 0; --left) {
      if (const auto puzzle = puzzles.next()) first.push_back(*puzzle);
    }
    return show(first);
  }

  Answer play(const string& call, const Arguments& a) {
    if (call == "morph.new") return replace(morph, WordMorph::with_rules(words.with_moves({}), morph_rules(a)));
    if (call == "morph.begin_puzzle") 
      return show(morph.begin_puzzle({a[0].text, a[1].text, a[2], {}, {}, a.kinds}));
    if (call == "morph.begin_daily") return show(morph.begin_puzzle(*solver.daily(a[0], a[1])));
    if (call == "morph.begin_calendar")
      return show(morph.begin_puzzle(*calendar.puzzle(a[0], solver)));
    if (call == "hidden.new") return replace(hidden, HiddenWord::with_rules(hidden_rules(a)));
    if (call == "hidden.hide_with") return show(hidden.hide_with(words, a[0], a[1]));
    if (call == "hidden.hide_from_computer")
      return show(hidden.hide_from_computer(words, a[0], a[1]));
    if (call == "riddle.begin")
      return show(riddle.begin(a.option("text", Riddle::english()), a[0]));
    if (call == "computer.new") return computer = Computer(uint64_t{a[0]}), "ok";
    if (call == "computer.guess") return show(computer.guess(words, hidden));
    if (call == "computer.hide")
      return show(a.size() ? computer.hide(words, hidden, a[0]) : computer.hide(words, hidden));
    return {};
  }

  static MorphRules morph_rules(const Arguments& a) {
    const MorphRules usual;
    return {a.option("base_score", usual.base_score), a.option("hint_cost", usual.hint_cost),
            a.option("allow_avoided", usual.allow_avoided), a.option("hints", usual.hints),
            a.kinds};
  }

  static HiddenRules hidden_rules(const Arguments& a) {
    const HiddenRules usual;
    return {a.option("points", usual.points), a.option("chances", usual.chances),
            a.option("miss_cost", usual.miss_cost), a.option("span_bonus", usual.span_bonus),
            a.option("tell_length", usual.tell_length),
            a.option("skip_punctuation", usual.skip_punctuation), a.option("rounds", usual.rounds)};
  }

  Answer view(const string& call, const Arguments&) {
    if (call == "morph.state")
      return row(morph.status(), morph.moves(), morph.hints(), morph.par(), morph.score(),
                 morph.total());
    if (call == "morph.resize") return show(morph.move_kinds().resize);
    if (call == "morph.rearrange") return show(morph.move_kinds().rearrange);
    if (call == "hidden.state")
      return row(hidden.status(), hidden.hider(), hidden.turns(), hidden.points(), hidden.chances(),
                 hidden.length(), hidden.scores(), hidden.leader());
    if (call == "riddle.state")
      return row(riddle.status(), riddle.number(), riddle.points(), riddle.chances(),
                 riddle.length(), riddle.first_letter(), riddle.is_replay());
    return {};
  }

  Answer keep(const string& call, const Arguments& a) {
    if (call == "morph.load") return replace(morph, WordMorph::load(words, a[0].saved()));
    if (call == "hidden.load") return replace(hidden, HiddenWord::load(a[0].saved()));
    if (call == "riddle.load") return replace(riddle, Riddle::load(a[0].saved()));
    if (call == "hall.load") return replace(hall, HallOfFame::load(a[0].saved()));
    if (call == "record.load") return replace(record, Record::load(a[0].saved()));
    if (call == "record.merge") return show(record.merge(*Record::load(a[0].saved())));
    if (call == "record.new")
      return record = Record(a[0], a.option("fingerprint", words.fingerprint())), "ok";
    return {};
  }

  Answer days(const string& call, const Arguments& a) {
    const bool has_riddles = daily.series() == Series::riddles;
    if (call == "daily.new") return daily = Daily(words, a[0]), "ok";
    if (call == "daily.load") return replace(daily, Daily::load(words, a[0].saved()));
    if (call == "daily.merge") return show(daily.merge(a[0].saved()));
    if (call == "daily.copy_round")
      return has_riddles ? replace(riddle, daily.riddle()) : replace(morph, daily.morph());
    if (call == "daily.open") {
      if (has_riddles) return show(daily.open_riddle(Riddle::english(), a[0]));
      if (daily.series() == Series::daily) return show(daily.open_drawn(a[0]));
      return show(daily.open(calendar, a[0]));
    }
    return {};
  }

  Answer converse(const string& call, const Arguments& a) {
    if (call == "console.feed") return feed(a[0]);
    if (call == "console.screen") return (std::ostringstream() << console.value()).str();
    if (call == "console.reload")
      return replace(console, Console::load(words, console.value().save(), options(0)));
    if (call == "console.restart") {
      Console next = *Console::with_games(morph, hidden, options(a[0]));
      next.offer_rounds_of(console.value());
      return console = next, "ok";
    }
    if (call == "console.new" || call == "console.with_games" || call == "console.with_days") {
      today = a.find("today") ? std::optional(*Date::parse(*a.find("today"))) : std::nullopt;
      has_days = call == "console.with_days";
      if (call == "console.new") return replace(console, Console::open(words, options(a[0])));
      return replace(console, Console::with_games(morph, hidden, options(a[0])));
    }
    return {};
  }

  ConsoleOptions options(uint64_t seed) const {
    ConsoleOptions chosen{seed, today};
    chosen.hall = hall;
    if (!has_days) return chosen;
    chosen.calendar = calendar;
    chosen.riddles = Riddle::english();
    chosen.puzzle_record = record;
    return chosen;
  }

  string feed(std::string_view line) {
    const Event event = console.value().feed(line);
    if (event.score) hall = console->hall();
    if (event.recorded) record = *console->puzzle_record();
    std::vector<string> parts;
    if (event.clear) parts.push_back("clear");
    if (event.secret) parts.push_back("secret");
    if (event.score) parts.push_back(show(*event.score, ":"));
    if (event.recorded) parts.push_back("recorded");
    if (event.quit) parts.push_back("quit");
    return show(parts);
  }

  template <class Kept, class T>
  static string replace(Kept& kept, const Result<T>& made) {
    return kept = *made, "ok";
  }

  Words words;
  Solver solver;
  WordMorph morph;
  HiddenWord hidden;
  Computer computer{0};
  Calendar calendar = Calendar::english();
  Riddle riddle;
  Record record{Series::calendar, 0};
  Daily daily{words, Series::calendar};
  HallOfFame hall;
  std::optional<Console> console;
  std::optional<Date> today;
  /// Whether the console has the calendar, the riddles and the record.
  bool has_days = false;
};

/// The number of calls, or 0 at the first wrong result.
int replay(const char* path, const Words& words) {
  std::ifstream file(path);
  Host host(words);
  int calls = 0, number = 0;
  for (string line; ++number, std::getline(file, line);) {
    if (line.empty() || line[0] == '#') continue;
    const size_t arrow = line.rfind(" => "), space = line.find(' ');
    const string arguments = space < arrow ? line.substr(space + 1, arrow - space - 1) : "";
    const string got = host.answer(line.substr(0, space), Arguments(arguments));
    if (got != unescape(line.substr(arrow + 4))) {
      std::cerr << path + (':' + show(number)) + ": " + line + "\n  but got: " + got + '\n';
      return 0;
    }
    ++calls;
  }
  return calls;
}

}  // namespace

int main(int count, char** paths) {
  int total = 0;
  const int first = count > 3 && string(paths[1]) == "--words" ? 3 : 1;
  const Words words = first == 1 ? Words() : *Words::read_path(paths[2]);
  for (int index = first; index < count; ++index) {
    auto beside = std::async(std::launch::async, replay, paths[index], std::cref(words));
    const int calls = replay(paths[index], words);
    if (calls == 0 || beside.get() != calls) return 1;
    total += calls;
  }
  std::cout << total << " calls in " << count - first << " transcripts agree\n";
  return total == 0;
}
