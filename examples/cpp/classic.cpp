// The classic Word Morph: a menu, rounds, and the hall of fame.
//
//   classic SCORE_FILE [WORD_LIST]
#include <iostream>
#include <lexicade.hpp>

using namespace lexicade;

/// The next line without the white space round it, or nothing at the end of input.
std::optional<std::string> ask(std::string_view prompt) {
  std::cout << prompt << std::flush;
  std::string line;
  if (!std::getline(std::cin, line)) return std::nullopt;
  line.erase(line.find_last_not_of(" \t\r") + 1);
  return line.erase(0, line.find_first_not_of(" \t"));
}

/// Begins the round that a line of the menu stands for, or says why not.
Result<> begin_round(WordMorph& game, const std::string& choice) {
  if (choice == "t" || choice == "T") {
    const auto start = ask("Player 1, enter the start word: ");
    const auto target = start ? ask("Player 1, enter the target word: ") : std::nullopt;
    game.init(start.value_or(""), target.value_or(""));
    return game.error();
  }
  if (choice != "3" && choice != "4" && choice != "5") {
    return {Error::out_of_range, "Type 3, 4, 5 or T"};
  }
  // Two words from pick_random() may have no ladder between them. A puzzle always has one.
  const auto puzzle = Solver(game.words()).puzzle(std::stoi(choice));
  return puzzle ? game.begin_puzzle(*puzzle) : puzzle.error();
}

/// False at the end of input.
bool choose_round(WordMorph& game) {
  std::cout << "LET'S PLAY WORD MORPH\n\nGAME SCORE: " << game.game_score() << "\n\n"
            << " 3 - Three-Letters\n 4 - Four-Letters\n 5 - Five-Letters\n T - Two-Player mode\n";
  while (const auto choice = ask("Choose: ")) {
    const Result<> begun = begin_round(game, *choice);
    if (begun) return true;
    if (std::cin) std::cout << "--- " << begun.message() << '\n';
  }
  return false;
}

/// False at the end of input.
bool play_round(WordMorphConsole& game) {
  std::cout << '\n' << game << "\nType /giveup to end the round.\n";
  while (!game.round_over()) {
    const auto word = ask("What is your next word? ");
    if (!word) return false;
    if (*word == "/giveup") {
      game.give_up().value();
    } else if (game.submit(*word)) {
      std::cout << '\n' << game << '\n';
    } else {
      std::cout << "--- " << game.error() << '\n';
    }
  }
  return true;
}

bool wants_another(const WordMorph& game) {
  std::cout << (game.status() == RoundStatus::won ? "ROUND COMPLETE" : "ROUND OVER");
  const std::string answer = parse_word(ask(" - Play again? ").value_or("")).value_or("");
  return answer == "y" || answer == "yes";
}

Result<> enter_hall_of_fame(const ScoreFile& file, int score) {
  auto scores = file.load();
  if (!scores) return {scores.error(), scores.message()};
  while (const auto player = ask("Enter your name for posterity: ")) {
    if (player->empty()) break;
    const Result<> added = scores->hall.add(*player, score);
    if (added) {
      std::cout << scores->hall;
      return file.append(*player, score);
    }
    std::cout << "--- " << added.message() << '\n';
  }
  return {};
}

int fail(const std::string& why) {
  std::cerr << why << '\n';
  return 2;
}

int main(int argc, char** argv) {
  if (argc < 2 || argc > 3) return fail("usage: classic SCORE_FILE [WORD_LIST]");
  const Words words = argc == 3 ? Words(4, argv[2]) : Words(4);
  if (!words) return fail(words.message());

  WordMorphConsole game(words);
  while (choose_round(game) && play_round(game) && wants_another(game)) std::cout << '\n';
  if (!std::cin) return 0;
  const Result<> stored = enter_hall_of_fame(ScoreFile(argv[1]), game.game_score());
  return stored ? 0 : fail(stored.message());
}
