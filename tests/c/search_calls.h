/* The calls of a transcript that keep no state. */
#include "notation.h"

static const char *const DIFFICULTIES[] = {"-", "easy", "medium", "hard"};

static lexicade_pool pool(const char *name) {
  return same(name, "everyday") ? LEXICADE_POOL_EVERYDAY : LEXICADE_POOL_PLAYABLE;
}

static lexicade_vocabulary vocabulary(const char *name) {
  if (same(name, "common")) return LEXICADE_VOCABULARY_COMMON;
  return same(name, "children") ? LEXICADE_VOCABULARY_CHILDREN : LEXICADE_VOCABULARY_ANY;
}

CALL(distance) {
  int32_t places;
  TRY(lexicade_word_distance(arguments[0], arguments[1], &places));
  if (places >= 0) put_number(host, ' ', places);
  return LEXICADE_OK;
}

CALL(words_count) {
  size_t count;
  TRY(lexicade_words_count(host->words, small(arguments[0]), &count));
  put_number(host, ' ', (int64_t)count);
  return LEXICADE_OK;
}

/* The C ABI refuses to look up bytes that aren't UTF-8, where the core doesn't find them. */
static lexicade_status looked_up(lexicade_status status) {
  return status == LEXICADE_ERROR_INVALID_UTF8 ? LEXICADE_OK : status;
}

CALL(words_contains) {
  lexicade_bool answer = 0;
  TRY(looked_up(lexicade_words_contains(host->words, arguments[0], &answer)));
  put(host, answer ? "true" : "false");
  return LEXICADE_OK;
}

CALL(words_playable) {
  lexicade_bool answer = 0;
  TRY(looked_up(lexicade_words_is_playable(host->words, arguments[0], &answer)));
  put(host, answer ? "true" : "false");
  return LEXICADE_OK;
}

CALL(words_language) {
  (void)arguments;
  TRY(lexicade_words_language(host->words, host->room.text, REPLAY_TEXT_SIZE, NULL));
  put(host, host->room.text);
  return LEXICADE_OK;
}

CALL(words_spell) {
  TRY(lexicade_words_spell(host->words, arguments[0], host->room.words));
  put(host, host->room.words->text);
  return LEXICADE_OK;
}

CALL(words_spell_phrase) {
  TRY(lexicade_words_spell_phrase(host->words, arguments[0], host->room.text, REPLAY_TEXT_SIZE, NULL));
  put(host, host->room.text);
  return LEXICADE_OK;
}

CALL(words_upper) {
  TRY(lexicade_words_upper(host->words, arguments[0], host->room.words));
  put(host, host->room.words->text);
  return LEXICADE_OK;
}

CALL(words_tier) {
  static const char *const names[] = {"-", "everyday", "rare", "avoided"};
  lexicade_tier tier = LEXICADE_TIER_NONE;
  TRY(looked_up(lexicade_words_tier(host->words, arguments[0], &tier)));
  put(host, names[tier]);
  return LEXICADE_OK;
}

CALL(words_notes) {
  static const char *const grades[] = {"-", "child", "common", "known", "obscure"};
  lexicade_notes notes;
  TRY(lexicade_words_notes(host->words, arguments[0], &notes));
  if (!notes.is_listed) return LEXICADE_OK;
  put(host, notes.is_delicate ? "true" : "false");
  put_text(host, ' ', grades[notes.familiarity]);
  put_text(host, ' ', !notes.has_form ? "-" : notes.is_base_form ? "true" : "false");
  return LEXICADE_OK;
}

CALL(words_clue) {
  return lexicade_words_clue(host->words, arguments[0], host->answer, LEXICADE_CLUE_SIZE, NULL);
}

CALL(words_pick) {
  TRY(lexicade_words_pick(host->words, small(arguments[0]), pool(arguments[1]),
                          number(arguments[2]), host->room.words));
  put_words(host, 1);
  return LEXICADE_OK;
}

CALL(words_neighbors) {
  size_t count;
  TRY(lexicade_words_neighbors(host->words, arguments[0], host->room.words, REPLAY_ITEMS, &count));
  put_words(host, count);
  return LEXICADE_OK;
}

/* Cuts text at its spaces, and returns the number of parts. */
static size_t split(char *at, const char **parts, size_t capacity) {
  size_t count = 0;
  while (*at && count < capacity) {
    parts[count++] = at;
    while (*at && *at != ' ') at++;
    if (*at) *at++ = '\0';
  }
  return count;
}

CALL(words_check) {
  const char *ladder[128];
  const size_t count = split(arguments[0], ladder, COUNT(ladder));
  lexicade_verdict verdict;
  TRY(lexicade_words_check(host->words, ladder, count, arguments[1], arguments[2], &verdict));
  if (verdict.cause == LEXICADE_OK) put(host, "ok");
  put_number(host, ' ', verdict.cause == LEXICADE_OK ? verdict.moves : verdict.step);
  if (verdict.cause != LEXICADE_OK) put_text(host, ' ', lexicade_status_name(verdict.cause));
  return LEXICADE_OK;
}

CALL(words_find) {
  lexicade_found *found = host->room.found;
  uint32_t flags = (truth(arguments[1]) ? LEXICADE_FIND_SKIP_PUNCTUATION : 0) |
                   (truth(arguments[2]) ? LEXICADE_FIND_ALLOW_AVOIDED : 0);
  size_t count;
  TRY(lexicade_words_find(host->words, arguments[0], flags, found, COUNT(host->room.found), &count));
  for (size_t i = 0; i < count; i++) {
    put_text(host, ' ', found[i].word.text);
    put_number(host, ':', found[i].start);
    put_number(host, ':', found[i].end);
    put_text(host, ':', found[i].spans ? "true" : "false");
  }
  return LEXICADE_OK;
}

CALL(par) {
  uint32_t moves;
  TRY(lexicade_solver_par(host->solver, arguments[0], arguments[1], pool(arguments[2]), &moves));
  put_number(host, ' ', moves);
  return LEXICADE_OK;
}

CALL(best_ladder) {
  size_t count;
  TRY(lexicade_solver_best_ladder(host->solver, arguments[0], arguments[1], host->room.words,
                                  REPLAY_ITEMS, &count));
  put_words(host, count);
  return LEXICADE_OK;
}

CALL(familiar_ladder) {
  size_t count;
  TRY(lexicade_solver_familiar_ladder(host->solver, arguments[0], arguments[1], host->room.words,
                                      REPLAY_ITEMS, &count));
  put_words(host, count);
  return LEXICADE_OK;
}

CALL(ladder) {
  size_t count;
  TRY(lexicade_solver_ladder(host->solver, arguments[0], arguments[1], pool(arguments[2]),
                             host->room.words, REPLAY_ITEMS, &count));
  put_words(host, 1);
  put_text(host, ' ', host->room.words[count - 1].text);
  put_number(host, ' ', (int64_t)count);
  return LEXICADE_OK;
}

CALL(difficulty) {
  lexicade_difficulty level;
  TRY(lexicade_solver_difficulty(host->solver, arguments[0], arguments[1], &level));
  put(host, DIFFICULTIES[level]);
  return LEXICADE_OK;
}

static void read_spec(char **arguments, lexicade_puzzle_spec *spec) {
  *spec = (lexicade_puzzle_spec){
      .length = small(arguments[0]), .min_par = small(arguments[1]), .max_par = small(arguments[2])};
  while (spec->difficulty < LEXICADE_DIFFICULTY_HARD &&
         !same(DIFFICULTIES[spec->difficulty], arguments[3])) {
    spec->difficulty++;
  }
}

static void put_puzzle(replay_host *host, char separator, const lexicade_puzzle *drawn) {
  put_text(host, ' ', drawn->start.text);
  put_text(host, separator, drawn->target.text);
  put_number(host, separator, drawn->par);
}

CALL(puzzle) {
  lexicade_puzzle_spec spec;
  lexicade_puzzle drawn;
  read_spec(arguments, &spec);
  spec.vocabulary = vocabulary(arguments[5]);
  TRY(lexicade_solver_puzzle(host->solver, &spec, number(arguments[4]), &drawn));
  put_puzzle(host, ' ', &drawn);
  return LEXICADE_OK;
}

CALL(puzzles) {
  lexicade_puzzle_spec spec;
  lexicade_puzzles series;
  lexicade_puzzle drawn;
  read_spec(arguments, &spec);
  spec.vocabulary = vocabulary(arguments[6]);
  TRY(lexicade_puzzles_init_distinct(&series, &spec, number(arguments[4])));
  for (uint32_t left = small(arguments[5]); left > 0; left--) {
    if (lexicade_puzzles_next(&series, host->solver, &drawn) != LEXICADE_OK) break;
    put_puzzle(host, ':', &drawn);
  }
  return LEXICADE_OK;
}

CALL(puzzle_for) {
  const char *list[16];
  const size_t count = split(arguments[6], list, COUNT(list));
  lexicade_puzzle_spec spec;
  lexicade_puzzle drawn;
  read_spec(arguments, &spec);
  spec.length = 0;
  spec.vocabulary = vocabulary(arguments[5]);
  TRY(lexicade_solver_puzzle_for(host->solver, arguments[0], list, count, &spec,
                                 number(arguments[4]), &drawn));
  put_puzzle(host, ' ', &drawn);
  return LEXICADE_OK;
}

static lexicade_status draw_daily(replay_host *host, char **arguments, lexicade_puzzle *drawn) {
  lexicade_date date;
  TRY(lexicade_date_parse(arguments[0], &date));
  return lexicade_solver_daily(host->solver, date, small(arguments[1]), drawn);
}

CALL(daily) {
  lexicade_puzzle drawn;
  TRY(draw_daily(host, arguments, &drawn));
  put_puzzle(host, ' ', &drawn);
  return LEXICADE_OK;
}

CALL(count_ladders) {
  uint64_t count;
  TRY(lexicade_solver_count_ladders(host->solver, arguments[0], arguments[1], pool(arguments[2]),
                                    &count));
  put_number(host, ' ', (int64_t)count);
  return LEXICADE_OK;
}

/* In pages of three, so that paging is replayed too. */
CALL(ladders) {
  const lexicade_word *page = host->room.words;
  size_t count = 1;
  for (uint64_t skip = 0; count > 0; skip += 3) {
    TRY(lexicade_solver_ladders(host->solver, arguments[0], arguments[1], pool(arguments[2]), skip, 3,
                                host->room.words, REPLAY_ITEMS, &count));
    for (size_t i = 0; i < count; i++) {
      put_text(host, same(page[i].text, page[0].text) ? ' ' : ':', page[i].text);
    }
  }
  return LEXICADE_OK;
}

CALL(dot) {
  return lexicade_solver_dot(host->solver, arguments[0], arguments[1], pool(arguments[2]),
                             host->answer, sizeof host->answer, NULL);
}

CALL(distances) {
  lexicade_reached *reached = host->room.reached;
  size_t count;
  TRY(lexicade_solver_distances(host->solver, arguments[0], pool(arguments[1]), reached,
                                REPLAY_ITEMS, &count));
  put_number(host, ' ', (int64_t)count);
  for (size_t i = 0; i < count && i < small(arguments[2]); i++) {
    put_text(host, ' ', reached[i].word.text);
    put_number(host, ':', reached[i].par);
  }
  return LEXICADE_OK;
}

CALL(stats) {
  lexicade_stats graph;
  TRY(lexicade_solver_stats(host->solver, small(arguments[0]), pool(arguments[1]), &graph));
  const int64_t figures[] = {graph.words,   (int64_t)graph.edges, graph.components,
                             graph.largest, graph.isolated,       graph.diameter};
  for (size_t i = 0; i < COUNT(figures); i++) put_number(host, ' ', figures[i]);
  put_text(host, ' ', graph.edges ? graph.farthest[0].text : "-");
  if (graph.edges) put_text(host, ' ', graph.farthest[1].text);
  return LEXICADE_OK;
}
