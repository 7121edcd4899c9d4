// Replays the transcripts named as arguments through the C++ classes, on any table after --words.
#include <fstream>
#include <iostream>
#include <lexicade.hpp>
#include <sstream>

#include "notation.hpp"

using namespace notation;

namespace {

[[noreturn]] void unknown(const string& verb) { throw std::logic_error("no such call: " + verb); }

class Host {
 public:
  explicit Host(const Words& given) : words(given), solver(given), morph(given) {}

  string answer(const string& call, const Arguments& a) try {
    const size_t dot = call.find('.');
    const string subject = call.substr(0, dot), verb = call.substr(dot + 1);
    if (subject == "words") return ask_words(verb, a);
    if (subject == "morph") return play_morph(verb, a);
    if (subject == "hidden") return play_hidden(verb, a);
    if (subject == "computer") return play_computer(verb, a);
    if (subject == "riddle") return play_riddle(verb, a);
    if (subject == "record") return use_record(verb, a);
    if (subject == "hall") return use_hall(verb, a);
    if (subject == "console") return use_console(verb, a);
    return search(call, a);
  } catch (const Refusal& refusal) {
    return "!" + show(refusal.error());
  }

 private:
  string ask_words(const string& verb, const Arguments& a) {
    if (verb == "count") return show(words.count(a.number(0)));
    if (verb == "contains") return show(words.contains(a[0]));
    if (verb == "playable") return show(words.is_playable(a[0]));
    if (verb == "tier") return show(words.tier(a[0]));
    if (verb == "language") return words.language().value_or("-");
    if (verb == "spell") return *words.spell(a[0]);
    if (verb == "spell_phrase") return *words.spell_phrase(a[0]);
    if (verb == "upper") return *words.upper(a[0]);
    if (verb == "clue") return show(words.clue(a[0]));
    if (verb == "notes") {
      const auto notes = words.notes(a[0]);
      return notes ? row(notes->is_delicate, notes->familiarity, notes->is_base_form) : "-";
    }
    if (verb == "pick") return show(words.pick(a.number(0), a.pool(1), a.seed(2)));
    if (verb == "neighbors") return show(*words.neighbors(a[0]));
    if (verb == "find") return show(*words.find(a[0], {a.truth(1), a.truth(2)}));
    if (verb != "check") unknown(verb);
    const Verdict verdict = words.check(split(a[0], " "), a[1], a[2]);
    return verdict ? "ok " + show(verdict.moves) : row(verdict.step, verdict.cause);
  }

  string search(const string& verb, const Arguments& a) {
    const auto described = [](const Puzzle& p) { return row(p.start, p.target, p.par); };
    if (verb == "par") return show(*solver.par(a[0], a[1], a.pool(2)));
    if (verb == "best_ladder") return show(*solver.best_ladder(a[0], a[1]));
    if (verb == "familiar_ladder") return show(*solver.familiar_ladder(a[0], a[1]));
    if (verb == "difficulty") return show(*solver.difficulty(a[0], a[1]));
    if (verb == "puzzle") return described(*solver.puzzle(a.spec(5), a.seed(4)));
    if (verb == "puzzle_for")
      return described(*solver.puzzle_for(a[0], split(a[6], " "), a.spec_from({}, 5), a.seed(4)));
    if (verb == "puzzles") return distinct_puzzles(a);
    if (verb == "daily") return described(*solver.daily(a.date(0), a.number(1)));
    if (verb == "calendar") {
      const Puzzle puzzle = *calendar.puzzle(a.date(0), solver);
      return row(described(puzzle), puzzle.number, calendar.title(a.date(0)));
    }
    if (verb == "ladder") {
      const Ladder ladder = *solver.ladder(a[0], a[1], a.pool(2));
      return row(ladder.front(), ladder.back(), ladder.size());
    }
    if (verb != "distance") return whole_graph(verb, a);
    for (const string& word : {a[0], a[1]}) parse_word(word).value();
    const int distance = word_distance(a[0], a[1]);
    return distance == -1 ? "-" : show(distance);
  }

  string distinct_puzzles(const Arguments& a) {
    Puzzles puzzles = *Puzzles::distinct(words, a.spec(6), a.seed(4));
    std::vector<Puzzle> first;
    for (int left = a.number(5); left > 0; --left) {
      if (const auto puzzle = puzzles.next()) first.push_back(*puzzle);
    }
    return show(first);
  }

  string whole_graph(const string& verb, const Arguments& a) {
    if (verb == "count_ladders") return show(*solver.count_ladders(a[0], a[1], a.pool(2)));
    if (verb == "dot") return *solver.dot(a[0], a[1], a.pool(2));
    if (verb == "ladders") {
      std::vector<string> all;
      for (const Ladder& one : *solver.ladders(a[0], a[1], a.pool(2)))
        all.push_back(joined(one, ":"));
      return show(all);
    }
    if (verb == "distances") {
      auto reached = *solver.distances(a[0], a.pool(1));
      const size_t count = reached.size();
      reached.resize(std::min<size_t>(count, a.seed(2)));
      return reached.empty() ? show(count) : row(count, reached);
    }
    if (verb != "stats") unknown(verb);
    const Stats s = *solver.stats(a.number(0), a.pool(1));
    const string farthest = s.farthest ? row(s.farthest->first, s.farthest->second) : "-";
    return row(s.words, s.edges, s.components, s.largest, s.isolated, s.diameter, farthest);
  }

  string play_morph(const string& verb, const Arguments& a) {
    if (verb == "begin") return show(morph.begin(a[0], a[1]));
    if (verb == "begin_unchecked") return show(morph.begin_unchecked(a[0], a[1]));
    if (verb == "begin_daily")
      return show(morph.begin_puzzle(*solver.daily(a.date(0), a.number(1))));
    if (verb == "begin_calendar")
      return show(morph.begin_puzzle(*calendar.puzzle(a.date(0), solver)));
    if (verb == "keep_record") return show(*morph.keep_record(record, a.date(0)));
    if (verb == "play") return show(*morph.play(a[0]));
    if (verb == "undo") return show(morph.undo());
    if (verb == "give_up") return show(morph.give_up());
    if (verb == "hint") return *morph.hint();
    if (verb == "clue") return *morph.clue();
    if (verb == "solution") return show(*morph.solution());
    if (verb == "load") return morph = *WordMorph::load(words, a.saved()), "ok";
    if (verb != "new") return view_morph(verb);
    return morph = *WordMorph::with_rules(words, a.morph_rules()), "ok";
  }

  string view_morph(const string& verb) const {
    if (verb == "ladder") return show(morph.ladder());
    if (verb == "legal_moves") return show(morph.legal_moves());
    if (verb == "clues") return show(morph.clues());
    if (verb == "share") return morph.share();
    if (verb == "screen") return streamed(WordMorphConsole(morph));
    if (verb == "save") return show(morph.save());
    if (verb != "state") unknown(verb);
    return row(morph.status(), morph.moves(), morph.hints(), morph.par(), morph.score(),
               morph.total());
  }

  string play_hidden(const string& verb, const Arguments& a) {
    if (verb == "hide") return show(hidden.hide(a[0], a[1]));
    if (verb == "hide_with") return show(hidden.hide_with(words, a[0], a[1]));
    if (verb == "hide_from_computer") return show(hidden.hide_from_computer(words, a[0], a[1]));
    if (verb == "guess") return show(*hidden.guess(a[0]));
    if (verb == "give_up") return show(hidden.give_up());
    if (verb == "load") return hidden = *HiddenWord::load(a.saved()), "ok";
    if (verb != "new") return view_hidden(verb);
    HiddenRules rules{a.number(0), a.number(1), a.number(2), a.number(3), a.truth(4), a.truth(5)};
    if (!a[6].empty()) rules.rounds = a.number(6);
    return hidden = *HiddenWord::with_rules(rules), "ok";
  }

  string view_hidden(const string& verb) const {
    const auto place = hidden.answer_place();
    if (verb == "answer") return place ? row(*hidden.answer(), place->first, place->second) : "-";
    if (verb == "match_over") return show(hidden.is_match_over());
    if (verb == "misses") return show(hidden.misses());
    if (verb == "phrase") return hidden.phrase().empty() ? "-" : hidden.phrase();
    if (verb == "screen") return streamed(hidden);
    if (verb == "save") return show(hidden.save());
    if (verb != "state") unknown(verb);
    return row(hidden.status(), hidden.hider(), hidden.turns(), hidden.points(), hidden.chances(),
               hidden.length(), hidden.scores()[0], hidden.scores()[1], hidden.leader());
  }

  string play_computer(const string& verb, const Arguments& a) {
    if (verb == "new") return computer = Computer(a.seed(0)), "ok";
    if (verb == "guess") return show(*computer.guess(words, hidden));
    if (verb != "hide") unknown(verb);
    return show(a.is_given(0) ? computer.hide(words, hidden, a[0]) : computer.hide(words, hidden));
  }

  string play_riddle(const string& verb, const Arguments& a) {
    if (verb == "guess") return show(*riddle.guess(a[0]));
    if (verb == "hint") return *riddle.hint();
    if (verb == "give_up") return show(riddle.give_up());
    if (verb == "keep_record") return show(*riddle.keep_record(record, a.date(0)));
    if (verb == "load") return riddle = *Riddle::load(a.saved()), "ok";
    if (verb != "begin") return view_riddle(verb);
    return show(riddle.begin(a.is_given(0) ? a[0] : string(Riddle::english()), a.date(1)));
  }

  string view_riddle(const string& verb) const {
    const auto place = riddle.answer_place();
    if (verb == "answer") return place ? row(*riddle.answer(), place->first, place->second) : "-";
    if (verb == "phrase") return riddle.phrase().empty() ? "-" : riddle.phrase();
    if (verb == "clue") return riddle.clue().empty() ? "-" : riddle.clue();
    if (verb == "screen") return streamed(riddle);
    if (verb == "share") return riddle.share();
    if (verb == "save") return show(riddle.save());
    if (verb != "state") unknown(verb);
    return row(riddle.status(), riddle.number(), riddle.points(), riddle.chances(), riddle.length(),
               riddle.first_letter(), riddle.is_replay());
  }

  string use_record(const string& verb, const Arguments& a) {
    if (verb == "new")
      return record = Record(a.series(), a.is_given(1) ? a.seed(1) : words.fingerprint()), "ok";
    if (verb == "load") return record = *Record::load(a.saved()), "ok";
    if (verb == "merge") return show(record.merge(*Record::load(a.saved())));
    if (verb == "save") return show(record.save());
    if (verb == "day") {
      const auto day = *record.day(a.date(0));
      return day ? row(day->over_par, day->is_on_time) : "-";
    }
    if (verb != "totals") unknown(verb);
    const Totals t = *record.totals(a.date(0));
    return row(t.played, t.won, t.streak, t.best_streak,
               std::vector<int>(t.over_par.begin(), t.over_par.end()));
  }

  string use_hall(const string& verb, const Arguments& a) {
    if (verb == "add") return show(hall.add(a[0], a.number(1)));
    if (verb == "load") return hall = *HallOfFame::load(a.saved()), "ok";
    if (verb == "best") return show(hall.best());
    if (verb == "latest") return show(hall.latest());
    if (verb != "save") unknown(verb);
    return show(hall.save());
  }

  string use_console(const string& verb, const Arguments& a) {
    if (verb == "screen") return streamed(console.value());
    if (verb == "feed") return feed_console(a[0]);
    if (verb == "vocabulary") return show(console.value().set_vocabulary(a.vocabulary(0)));
    if (verb == "reload")
      return console = *Console::load(words, console.value().save(), options(0)), "ok";
    if (verb == "restart") {
      Console next = *Console::with_games(morph, hidden, options(a.seed(0)));
      next.offer_rounds_of(console.value());
      return console = next, "ok";
    }
    if (verb != "new" && verb != "with_games" && verb != "with_days") unknown(verb);
    today = a.is_given(1) ? std::optional(a.date(1)) : std::nullopt;
    has_days = verb == "with_days";
    if (verb == "new") return console = *Console::open(words, options(a.seed(0))), "ok";
    return console = *Console::with_games(morph, hidden, options(a.seed(0))), "ok";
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

  string feed_console(const string& line) {
    const Event event = console.value().feed(line);
    if (event.score) hall = console->hall();
    if (event.recorded) record = *console->puzzle_record();
    std::vector<string> parts;
    if (event.clear) parts.push_back("clear");
    if (event.secret) parts.push_back("secret");
    if (event.score) parts.push_back(show(*event.score));
    if (event.recorded) parts.push_back("recorded");
    if (event.quit) parts.push_back("quit");
    return show(parts);
  }

  template <class T>
  static string streamed(const T& value) {
    std::ostringstream out;
    out << value;
    return out.str();
  }

  Words words;
  Solver solver;
  WordMorph morph;
  HiddenWord hidden;
  Computer computer{0};
  Calendar calendar = Calendar::english();
  Riddle riddle;
  Record record{Series::calendar, 0};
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
    const string got = host.answer(line.substr(0, space), {split(arguments, " | ")});
    if (got != unescape(line.substr(arrow + 4))) {
      std::cerr << path << ':' << number << ": " << line << "\n  but got: " << got << '\n';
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
    const int calls = replay(paths[index], words);
    if (calls == 0) return 1;
    total += calls;
  }
  std::cout << total << " calls in " << count - first << " transcripts agree\n";
  return total == 0;
}
