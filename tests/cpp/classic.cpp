// The classic interface. Its arguments are a folder to write in and, if there is one, enable1.txt.
#include <fstream>
#include <lexicade.hpp>
#include <set>
#include <sstream>

#include "check.hpp"

using namespace lexicade;

namespace {

void words_have_one_loaded_length() {
  Words words(5);
  CHECK(words && words.length() == 5);
  CHECK(words.is_valid("sheep") && words.is_valid(" SHEEP\r\n"));
  CHECK(!words.is_valid("cat") && !words.is_valid("zzzzz") && !words.is_valid(""));
  CHECK(words.reload(3) == words.words(3).size());
  CHECK(words.is_valid("cat") && !words.is_valid("sheep"));
  for (const auto& word : words.words(3)) {
    if (words.tier(word) == Tier::avoided) CHECK(!words.is_valid(word));
  }
  for (const int length : {-1, 0, 11, 1000}) {
    CHECK(words.reload(length) == 0 && words.pick_random().empty() && words.words(length).empty());
  }
}

std::vector<std::string> picks(Words words) {
  std::vector<std::string> picked(20);
  for (auto& word : picked) word = words.pick_random();
  return picked;
}

void picks_seed_themselves_unless_told() {
  Words words(5);
  CHECK(picks(words) != picks(words));
  words.seed(1);
  const auto first = picks(words);
  CHECK(first == picks(words));
  CHECK(std::set(first.begin(), first.end()).size() > 15);
  for (const auto& word : first) CHECK(words.is_valid(word) && words.tier(word) == Tier::everyday);
  words.seed(2);
  CHECK(picks(words)[0] != first[0] && picks(words)[0] != first[1]);
}

void distance_is_minus_one_for_different_lengths() {
  CHECK(word_distance("cat", "CAT") == 0 && word_distance("cat", "cot") == 1);
  CHECK(word_distance("cat", "dog") == 3 && word_distance("tame", "meat") == 4);
  CHECK(word_distance("café", "cafe") == 1);
  CHECK(word_distance("cat", "sheep") == -1 && word_distance("", "cat") == -1);
}

void a_round_scores_once() {
  WordMorph game("cat", "dog");
  CHECK(game.error() == Error::none && !game.round_over() && game.calc_score() == 20);
  CHECK(!game.submit("xat") && game.error() == Error::unknown_word);
  CHECK(!game.submit("dog") && game.error() == Error::not_one_letter);
  CHECK(!game.submit("cart") && game.error() == Error::wrong_length);
  CHECK(game.submit("cot") && game.error() == Error::none);
  CHECK(game.submit("DOT") && game.game_score() == 0 && game.submit("dog"));
  CHECK(game.round_over() && game.round_over() && game.calc_score() == 17);
  CHECK(!game.submit("dig") && game.error() == Error::round_over && game.game_score() == 17);
  CHECK(game.ladder() == Ladder{"cat", "cot", "dot", "dog"});
  CHECK(game.init("cold", "cord") && !game.round_over() && game.game_score() == 17);
  CHECK(game.submit("cord") && game.calc_score() == 19 && game.game_score() == 36);
}

void a_refused_pair_shows() {
  WordMorph fresh;
  CHECK(fresh.round_over() && fresh.error() == Error::none && fresh.game_score() == 0);
  CHECK(fresh.ladder().empty() && !fresh.submit("cat"));
  WordMorphConsole game("cat", "sheep");
  CHECK(game.round_over() && game.error() == Error::wrong_length);
  CHECK(!game.init("cat", "cat") && game.error() == Error::same_word);
  CHECK(game.init("cat", "dog") && game.submit("cot"));
  CHECK(!game.init("xat", "dog") && game.error() == Error::unknown_word);
  CHECK(!game.round_over() && game.current() == "cot");
}

void the_screen_is_the_classic_one() {
  WordMorphConsole game;
  CHECK(game.init("kab", "oil") && game.submit("lab") && game.submit("tab"));
  std::ostringstream screen;
  screen << game;
  CHECK(
      screen.str() ==
      "Morph KAB to OIL\nGAME SCORE: 0\nMoves: 2\n    KAB\n       1 LAB\n       2 TAB\n    OIL\n");
}

void words_come_from_a_file(const std::string& folder) {
  std::ofstream(folder + "/small.txt") << "zap\r\nzip\r\nqat\r\nété\r\nsheep\r\n";
  Words words(3, folder + "/small.txt");
  CHECK(words && words.is_valid("ÉTÉ") && !words.is_valid("cat") && !words.is_valid("sheep"));
  CHECK(words.reload(5) == 1 && words.pick_random() == "sheep");
  CHECK(words.reload(4) == 0 && words.pick_random().empty());
  CHECK(WordMorph(words, "zap", "zip").submit("zip"));
  CHECK(WordMorph(words, "zap", "qat").error() == Error::no_ladder);
}

void a_missing_file_gives_no_words(const std::string& folder) {
  Words words(3, folder + "/missing.txt");
  CHECK(!words && words.error() == Error::io);
  CHECK(words.message().find("missing.txt") != std::string::npos);
  CHECK(!words.is_valid("cat") && words.pick_random().empty() && words.reload(3) == 0);
  CHECK(words.table().empty() && words.alphabet().empty() && !Solver(words).par("cat", "dog"));
  WordMorph game(words, "cat", "dog");
  CHECK(game.round_over() && game.error() == Error::io && game.legal_moves().empty());
}

void enable1_is_read_whole(const char* path) {
  size_t lines[LEXICADE_MAX_LENGTH + 1] = {};
  std::ifstream file(path);
  for (std::string word; file >> word;) lines[word.size() < std::size(lines) ? word.size() : 0]++;
  Words words(5, path);
  CHECK(words.is_valid("aahed") && !words.is_valid("cat") && words.pick_random().size() == 5);
  for (int length = 1; length <= LEXICADE_MAX_LENGTH; ++length) {
    CHECK(words.reload(length) == lines[length]);
  }
  WordMorph game(words, "kab", "oil");
  for (const auto word : {"lab", "tab", "nab", "nib", "nil", "oil"}) CHECK(game.submit(word));
  CHECK(game.round_over() && game.game_score() == 14);
}

}  // namespace

int main(int count, char** arguments) {
  if (count == 1) return *Solver().par("cat", "xat");  // Aborts, since nothing can be thrown.
  words_have_one_loaded_length();
  picks_seed_themselves_unless_told();
  distance_is_minus_one_for_different_lengths();
  a_round_scores_once();
  a_refused_pair_shows();
  the_screen_is_the_classic_one();
  words_come_from_a_file(arguments[1]);
  a_missing_file_gives_no_words(arguments[1]);
  if (count > 2) enable1_is_read_whole(arguments[2]);
  return summary();
}
