/* What the C ABI offers beyond the transcripts' calls. Run it in an empty folder. */
#include "check.h"

static char scratch[1 << 20], table[1 << 16], text[4096];
static lexicade_words english;
static lexicade_solver solver;

static void write_file(const char *path, const char *contents) {
  FILE *file = fopen(path, "wb");
  CHECK(file != NULL && fputs(contents, file) >= 0 && fclose(file) == 0);
}

static lexicade_tier tier_of(const lexicade_words *words, const char *word) {
  lexicade_tier tier;
  OK(lexicade_words_tier(words, word, &tier));
  return tier;
}

/* The table is at an odd address. */
static lexicade_words read_list(const char *list, lexicade_list_options options,
                                lexicade_report *report) {
  lexicade_words words;
  size_t size;
  OK(lexicade_list_read_bytes(list, strlen(list), &options, table + 1, sizeof table - 1, &size,
                              report, NULL));
  OK(lexicade_words_open(&words, table + 1, size));
  return words;
}

static void a_report_counts_each_reason(void) {
  lexicade_list_options options = {.skip_capitalized = 1, .min_length = 3};
  lexicade_report report;
  read_list("cat\ncat\nextraordinary\nb52\nParis\nRome\nox\ndog\n", options, &report);
  CHECK(report.kept == 2 && report.duplicates == 1);
  CHECK(report.first_line[LEXICADE_SKIP_TOO_LONG] == 3);
  CHECK(report.first_line[LEXICADE_SKIP_NOT_ONE_WORD] == 4);
  CHECK(report.first_line[LEXICADE_SKIP_CAPITALIZED] == 5);
  CHECK(report.first_line[LEXICADE_SKIP_OTHER_LENGTH] == 7);
  CHECK(report.skipped[LEXICADE_SKIP_CAPITALIZED] == 2);
  CHECK(strstr(report.summary.text, "extraordinary") != NULL);
  read_list("word,tier\ncat,rare\ndog,odd\ncot,everyday\n", options, &report);
  CHECK(report.kept == 3 && strstr(report.summary.text, "a tier other than") != NULL);
}

static void advice_names_members(void) {
  const char *unclear = "English,German\ncat,Katze\n";
  lexicade_message why;
  lexicade_report report;
  size_t size;
  CHECK(lexicade_list_read_bytes(unclear, strlen(unclear), NULL, table, sizeof table, &size, NULL,
                                 &why) == LEXICADE_ERROR_BAD_LIST);
  CHECK(strstr(why.text, "options.column = \"all\"") != NULL && strstr(why.text, "--") == NULL);
  read_list("Animals\ncat\ndog\nhen\n", (lexicade_list_options){0}, &report);
  CHECK(strstr(report.summary.text, "give options.column = \"Animals\"") != NULL);
}

static void options_choose_words_and_tiers(void) {
  lexicade_bool has_index;
  write_file("avoid.txt", "dog\n");
  lexicade_list_options options = {.column = "2", .max_length = 3, .no_index = 1,
                                   .everyday_words = "cat\nox", .avoid_path = "avoid.txt"};
  lexicade_words words = read_list("one,cat\ntwo,cot\nsix,dog\nten,goat\n", options, NULL);
  CHECK(tier_of(&words, "cat") == LEXICADE_TIER_EVERYDAY);
  CHECK(tier_of(&words, "cot") == LEXICADE_TIER_RARE);
  CHECK(tier_of(&words, "dog") == LEXICADE_TIER_AVOIDED);
  CHECK(tier_of(&words, "goat") == LEXICADE_TIER_NONE && tier_of(&words, "two") == LEXICADE_TIER_NONE);
  OK(lexicade_words_has_index(&words, &has_index));
  CHECK(!has_index);

  words = read_list("cat\ncot\n", (lexicade_list_options){.compact = 1}, NULL);
  CHECK((table + 1)[8] == 3 && tier_of(&words, "cot") == LEXICADE_TIER_EVERYDAY);

  words = read_list("cat\nkat\nkab\n", (lexicade_list_options){.english_tiers = 1}, NULL);
  CHECK(tier_of(&words, "cat") == LEXICADE_TIER_EVERYDAY && tier_of(&words, "kab") == LEXICADE_TIER_RARE);
  OK(lexicade_words_has_index(&words, &has_index));
  CHECK(has_index);
}

static void accents_are_decoded_composed_and_folded(void) {
  lexicade_list_options options = {.encoding = "windows-1252", .fold_accents = 1};
  lexicade_words words = read_list("caf\xe9\n", options, NULL);
  lexicade_word word;
  OK(lexicade_words_alphabet(&words, text, LEXICADE_ALPHABET_SIZE, NULL));
  SAME(text, "abcdefghijklmnopqrstuvwxyz");
  OK(lexicade_words_aliases(&words, text, sizeof text, NULL));
  CHECK(strstr(text, "ée") != NULL);
  OK(lexicade_words_spell_phrase(&words, " Un CAFÉ ", text, LEXICADE_PHRASE_SIZE, NULL));
  SAME(text, "Un CAFE");
  OK(lexicade_text_nfc("Cafe\xcc\x81", text, sizeof text, NULL));
  SAME(text, "Café");
  OK(lexicade_words_spell(&words, text, &word));
  SAME(word.text, "cafe");
  OK(lexicade_word_parse(text, &word));
  SAME(word.text, "café");
  OK(lexicade_word_upper("straße", &word));
  SAME(word.text, "STRAßE");
  OK(lexicade_word_upper("🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂", &word));
  CHECK(strlen(word.text) == 40);
}

static void a_refused_list_says_why(void) {
  lexicade_message why;
  size_t size = 7;
  CHECK(lexicade_list_read_path("absent.txt", NULL, NULL, 0, &size, NULL, &why) == LEXICADE_ERROR_IO);
  CHECK(strstr(why.text, "absent.txt") != NULL && size == 7);
  write_file("list.pdf", "%PDF-1.7\n");
  CHECK(lexicade_list_read_path("list.pdf", NULL, NULL, 0, &size, NULL, &why) == LEXICADE_ERROR_BAD_LIST);
  CHECK(strstr(why.text, "a PDF") != NULL && size == 7);
  const char *entries[] = {"cat", NULL};
  CHECK(lexicade_list_read_words(entries, 2, NULL, NULL, 0, &size, NULL, NULL) == LEXICADE_ERROR_NULL_POINTER);
}

/* Each word moves one more of its letters on, so there is just one way through. */
static void a_ladder_can_be_longer_than_a_round(void) {
  enum { COUNT = 200 };
  static lexicade_word chain[COUNT] = {{"aaaaaaaaaa"}}, ladder[COUNT];
  const char *entries[COUNT] = {chain[0].text};
  lexicade_words words;
  lexicade_solver own;
  lexicade_verdict verdict;
  size_t size;
  for (int i = 1; i < COUNT; i++) {
    chain[i] = chain[i - 1];
    chain[i].text[i % 10]++;
    entries[i] = chain[i].text;
  }
  const char *start = entries[0], *target = entries[COUNT - 1];
  OK(lexicade_list_read_words(entries, COUNT, NULL, table, sizeof table, &size, NULL, NULL));
  OK(lexicade_words_trusted(&words, table, size));
  OK(lexicade_solver_init(&own, &words, scratch, sizeof scratch));
  OK(lexicade_solver_best_ladder(&own, start, target, ladder, COUNT, &size));
  CHECK(size == COUNT && memcmp(ladder, chain, sizeof chain) == 0);
  OK(lexicade_words_check(&words, entries, COUNT, start, target, &verdict));
  CHECK(verdict.cause == LEXICADE_OK && verdict.step == 0 && verdict.moves == COUNT - 1);
}

static void a_table_is_verified_and_never_written(void) {
  lexicade_words words = read_list("cot\ncat\nox\n", (lexicade_list_options){0}, NULL), copy;
  lexicade_word word;
  const void *bytes;
  uint64_t fingerprints[2];
  size_t size, count;
  OK(lexicade_words_len(&words, &count));
  OK(lexicade_words_get(&words, 1, &word, NULL));
  CHECK(count == 3 && strcmp(word.text, "cat") == 0);
  CHECK(lexicade_words_get(&words, 3, &word, NULL) == LEXICADE_ERROR_OUT_OF_RANGE);
  OK(lexicade_words_fingerprint(&words, &fingerprints[0]));
  OK(lexicade_words_fingerprint(&english, &fingerprints[1]));
  CHECK(fingerprints[0] != fingerprints[1]);
  OK(lexicade_words_table(&words, &bytes, &size));
  CHECK(bytes == table + 1);
  CHECK(lexicade_words_alphabet(&words, table + size, 64, NULL) == LEXICADE_ERROR_OVERLAP);
  OK(lexicade_words_alphabet(&words, table + size + 1, 64, NULL));
  CHECK(lexicade_words_open(&copy, bytes, size - 1) == LEXICADE_ERROR_BAD_TABLE);
}

static void steps_give_what_one_call_does(void) {
  lexicade_stats whole, stepped;
  lexicade_survey survey;
  lexicade_status status;
  int steps = 0;
  OK(lexicade_solver_stats(&solver, 4, LEXICADE_POOL_PLAYABLE, &whole));
  OK(lexicade_survey_init(&survey, 4, LEXICADE_POOL_PLAYABLE));
  while ((status = lexicade_survey_step(&survey, &solver, &stepped)) == LEXICADE_PENDING) steps++;
  CHECK(status == LEXICADE_OK && steps > 0 && memcmp(&whole, &stepped, sizeof whole) == 0);

  lexicade_puzzle daily, drawn;
  lexicade_puzzles puzzles;
  OK(lexicade_solver_daily(&solver, 20270101, 4, &daily));
  OK(lexicade_puzzles_init_daily(&puzzles, 20270101, 4));
  do status = lexicade_puzzles_step(&puzzles, &solver, &drawn);
  while (status == LEXICADE_PENDING);
  CHECK(status == LEXICADE_OK && daily.date == 20270101 && memcmp(&daily, &drawn, sizeof daily) == 0);
  CHECK(lexicade_puzzles_step(&puzzles, &solver, &drawn) == LEXICADE_ERROR_NO_PUZZLE);
}

static void a_spec_has_a_range_of_par(void) {
  lexicade_puzzle_spec spec = {.length = 4};
  uint32_t least, most;
  OK(lexicade_puzzle_spec_par(&spec, &least, &most));
  CHECK(least == 4 && most == 6);
  spec.difficulty = LEXICADE_DIFFICULTY_HARD + 1;
  CHECK(lexicade_puzzle_spec_par(&spec, &least, &most) == LEXICADE_ERROR_OUT_OF_RANGE);
}

static void screens_carry_their_styles(void) {
  const char marked[] = {LEXICADE_STYLE_CHANGED, 'B', LEXICADE_STYLE_PLAIN, 'A', 'T', 0};
  const char both[] = {'B', LEXICADE_STYLE_CHANGED_RIGHT, 'O', LEXICADE_STYLE_PLAIN, 'T', 0};
  lexicade_morph game;
  OK(lexicade_morph_init(&game, NULL));
  OK(lexicade_morph_begin_unchecked(&game, &english, "cat", "dog"));
  OK(lexicade_morph_play(&game, &english, "bat"));
  OK(lexicade_morph_play(&game, &english, "bot"));
  OK(lexicade_morph_draw(&game, LEXICADE_SCREEN_MARKED, text, sizeof text, NULL));
  CHECK(text[0] == LEXICADE_STYLE_TITLE && strstr(text, marked) && strstr(text, both));
  OK(lexicade_morph_draw(&game, LEXICADE_SCREEN_ANSI, text, sizeof text, NULL));
  CHECK(strstr(text, "mB\033[0mAT") != NULL);

  lexicade_hidden match;
  OK(lexicade_hidden_init(&match, NULL));
  OK(lexicade_hidden_hide(&match, "The elf", "eel"));
  OK(lexicade_hidden_give_up(&match));
  OK(lexicade_hidden_draw(&match, LEXICADE_SCREEN_MARKED, text, sizeof text, NULL));
  CHECK(strchr(text, LEXICADE_STYLE_HIDDEN) != NULL);
}

static void a_copy_of_a_game_is_its_own(void) {
  lexicade_morph game, copy;
  lexicade_morph_state state;
  OK(lexicade_morph_init(&game, NULL));
  OK(lexicade_morph_begin(&game, &solver, "cat", "dog"));
  copy = game;
  OK(lexicade_morph_give_up(&game));
  OK(lexicade_morph_play(&copy, &english, "cot"));
  OK(lexicade_morph_get_state(&copy, &state));
  CHECK(state.status == LEXICADE_ROUND_PLAYING && !state.is_over && state.par == 3);
  CHECK(!strcmp(state.start.text, "cat") && !strcmp(state.current.text, "cot") &&
        !strcmp(state.target.text, "dog"));
}

static void a_console_keeps_the_rules_of_its_games(void) {
  lexicade_morph_rules morph_rules = {.base_score = 50};
  lexicade_hidden_rules hidden_rules = {.chances = 3};
  lexicade_morph morph;
  lexicade_hidden hidden;
  lexicade_console console;
  OK(lexicade_morph_init(&morph, &morph_rules));
  OK(lexicade_hidden_init(&hidden, &hidden_rules));
  OK(lexicade_console_init_with_games(&console, 1, &morph, &hidden));
  OK(lexicade_morph_init(&morph, NULL));
  OK(lexicade_hidden_init(&hidden, NULL));
  OK(lexicade_console_get_morph(&console, &morph));
  OK(lexicade_console_get_hidden(&console, &hidden));
  OK(lexicade_morph_get_rules(&morph, &morph_rules));
  OK(lexicade_hidden_get_rules(&hidden, &hidden_rules));
  CHECK(morph_rules.base_score == 50 && hidden_rules.chances == 3);
}

static void a_computer_resumes_where_it_was(void) {
  lexicade_computer computer, resumed;
  lexicade_hidden game, other;
  char phrase[LEXICADE_PHRASE_SIZE];
  const char *phrases = lexicade_computer_english_phrases();
  uint64_t seed;
  uint32_t dealt;
  OK(lexicade_hidden_init(&game, NULL));
  OK(lexicade_computer_init(&computer, UINT64_MAX));
  OK(lexicade_computer_hide(&computer, &english, &game, phrases));
  OK(lexicade_hidden_give_up(&game));
  OK(lexicade_computer_get_state(&computer, &seed, &dealt));
  OK(lexicade_computer_resume(&resumed, seed, dealt));
  other = game;
  OK(lexicade_computer_hide(&computer, &english, &game, phrases));
  OK(lexicade_computer_hide(&resumed, &english, &other, phrases));
  OK(lexicade_hidden_phrase(&game, phrase, sizeof phrase, NULL));
  OK(lexicade_hidden_phrase(&other, text, sizeof text, NULL));
  SAME(phrase, text);
}

static void the_score_file_keeps_every_entry(void) {
  const char *path = "new folder/scores.txt";
  lexicade_entry entries[12];
  lexicade_message why;
  lexicade_hall hall;
  size_t count;
  for (int score = 0; score < 12; score++) OK(lexicade_scores_append(path, "Zoë", score, NULL));
  OK(lexicade_scores_entries(path, entries, 12, &count, NULL));
  CHECK(count == 12 && entries[0].score == 0 && strcmp(entries[0].name, "Zoë") == 0);
  OK(lexicade_scores_load(path, &hall, &count, NULL));
  OK(lexicade_hall_draw(&hall, text, sizeof text, NULL));
  CHECK(count == 0 && strstr(text, "Zoë   11\n") != NULL);
  write_file("scores.pdf", "%PDF-1.7\n");
  CHECK(lexicade_scores_append("scores.pdf", "JJ", 1, &why) == LEXICADE_ERROR_BAD_SCORES);
  CHECK(strstr(why.text, "scores.pdf") != NULL);
}

static void flags_choose_the_notes(void) {
  lexicade_list_options options = {.english_tiers = 1};
  size_t size;
  for (; options.notes < 16; options.notes++) {
    const uint32_t taken = options.notes ? options.notes : 15;
    const lexicade_words words = read_list("cats\nchink\n", options, NULL);
    lexicade_notes notes;
    OK(lexicade_words_notes(&words, "chink", &notes));
    OK(lexicade_words_clue(&words, "cats", text, LEXICADE_CLUE_SIZE, NULL));
    CHECK(notes.is_delicate && !notes.familiarity == !(taken & LEXICADE_NOTE_FAMILIARITY));
    CHECK(!notes.has_form == !(taken & LEXICADE_NOTE_BASE));
    CHECK(!text[0] == !(taken & LEXICADE_NOTE_CLUES));
  }
  CHECK(lexicade_list_read_bytes("cat", 3, &options, table, sizeof table, &size, NULL, NULL) ==
        LEXICADE_ERROR_OUT_OF_RANGE);
}

static void any_scratch_gives_the_same_answers(void) {
  lexicade_word expected[8], ladder[8];
  size_t count, size;
  OK(lexicade_solver_best_ladder(&solver, "black", "white", expected, 8, &count));
  for (lexicade_scratch kind = 0; kind < 3; kind++) {
    lexicade_solver exact;
    OK(lexicade_words_scratch_size(&english, kind, &size));
    char *memory = malloc(size + kind + 1);
    OK(lexicade_solver_init(&exact, &english, memory + kind + 1, size));
    OK(lexicade_solver_best_ladder(&exact, "black", "white", ladder, 8, &size));
    CHECK(size == count);
    for (size_t at = 0; at < count; at++) SAME(ladder[at].text, expected[at].text);
    free(memory);
  }
}

static void a_false_par_is_refused(void) {
  lexicade_puzzle puzzle = {.start = {"cat"}, .target = {"dog"}};
  lexicade_morph game;
  lexicade_morph_state state;
  OK(lexicade_morph_init(&game, NULL));
  for (puzzle.par = 0; puzzle.par < 6; puzzle.par++) {
    int is_false = puzzle.par != 0 && puzzle.par != 3;
    CHECK(lexicade_morph_begin_checked(&game, &solver, &puzzle) ==
          (is_false ? LEXICADE_ERROR_WRONG_PAR : LEXICADE_OK));
    OK(lexicade_morph_get_state(&game, &state));
    CHECK(state.par == 3);
  }
}

static void decomposed_accents_cost_nothing(void) {
  lexicade_hidden game;
  OK(lexicade_hidden_init(&game, NULL));
  OK(lexicade_hidden_hide(&game, "Un caf\xC3\xA9 noir", "caf\xC3\xA9"));
  CHECK(lexicade_hidden_guess(&game, "cafe\xCC\x81") == LEXICADE_ERROR_OTHER_ACCENTS);
  OK(lexicade_hidden_guess(&game, "caf\xC3\xA9"));
}

int main(void) {
  OK(lexicade_words_english(&english));
  OK(lexicade_solver_init(&solver, &english, scratch + 3, sizeof scratch - 3));
  a_report_counts_each_reason();
  advice_names_members();
  options_choose_words_and_tiers();
  flags_choose_the_notes();
  accents_are_decoded_composed_and_folded();
  a_refused_list_says_why();
  a_ladder_can_be_longer_than_a_round();
  a_table_is_verified_and_never_written();
  steps_give_what_one_call_does();
  any_scratch_gives_the_same_answers();
  a_false_par_is_refused();
  decomposed_accents_cost_nothing();
  a_spec_has_a_range_of_par();
  screens_carry_their_styles();
  a_copy_of_a_game_is_its_own();
  a_console_keeps_the_rules_of_its_games();
  a_computer_resumes_where_it_was();
  the_score_file_keeps_every_entry();
  return 0;
}
