/* Both games in a terminal, with a score file: game [WORD-LIST [SCORE-FILE]] */
#define _POSIX_C_SOURCE 200809L

#include <lexicade.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <windows.h>

/* Gives whether the output is a terminal that takes colours. */
static int has_terminal(void) {
  HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode;
  return GetConsoleMode(output, &mode) && SetConsoleOutputCP(CP_UTF8) && SetConsoleCP(CP_UTF8) &&
         SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static void set_echo(int is_on) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD mode;
  if (!GetConsoleMode(input, &mode)) return;
  SetConsoleMode(input, is_on ? mode | ENABLE_ECHO_INPUT : mode & ~(DWORD)ENABLE_ECHO_INPUT);
}
#else
#include <termios.h>
#include <unistd.h>

static int has_terminal(void) { return isatty(STDOUT_FILENO); }

static void set_echo(int is_on) {
  struct termios terminal;
  if (tcgetattr(STDIN_FILENO, &terminal) != 0) return;
  terminal.c_lflag = is_on ? terminal.c_lflag | ECHO : terminal.c_lflag & ~(tcflag_t)ECHO;
  tcsetattr(STDIN_FILENO, TCSANOW, &terminal);
}
#endif

static void check(lexicade_status status) {
  if (status == LEXICADE_OK) return;
  fprintf(stderr, "%s\n", lexicade_status_message(status));
  exit(EXIT_FAILURE);
}

/* A call that uses a file may have more to say than its status does. */
static void complain(lexicade_status status, const lexicade_message *why) {
  fprintf(stderr, "%s\n", why->text[0] ? why->text : lexicade_status_message(status));
}

static void *allocate(size_t size) {
  void *memory = malloc(size);
  if (memory != NULL) return memory;
  perror("malloc");
  exit(EXIT_FAILURE);
}

/* Gives the table, which must outlive `words`. */
static void *read_list(const char *path, lexicade_words *words) {
  lexicade_message why = {{0}};
  lexicade_report report;
  void *table = NULL;
  size_t size = 0;
  lexicade_status status = lexicade_list_read_path(path, NULL, NULL, 0, &size, &report, &why);
  if (status == LEXICADE_ERROR_BUFFER_TOO_SMALL) {
    table = allocate(size);
    status = lexicade_list_read_path(path, NULL, table, size, &size, &report, &why);
  }
  if (status != LEXICADE_OK) {
    complain(status, &why);
    exit(EXIT_FAILURE);
  }
  fprintf(stderr, "%s\n", report.summary.text);
  check(lexicade_words_open(words, table, size));
  return table;
}

/* A score file that can't be used doesn't stop the game. */
static void load_scores(const char *path, lexicade_hall *hall) {
  lexicade_message why = {{0}};
  size_t unreadable = 0;
  check(lexicade_hall_init(hall));
  lexicade_status status = lexicade_scores_load(path, hall, &unreadable, &why);
  if (status != LEXICADE_OK) complain(status, &why);
  if (unreadable > 0) fprintf(stderr, "Lines of the score file that can't be read: %zu\n", unreadable);
}

static void store_score(const char *path, const lexicade_entry *entry) {
  lexicade_message why = {{0}};
  lexicade_status status = lexicade_scores_append(path, entry->name, entry->score, &why);
  if (status != LEXICADE_OK) complain(status, &why);
}

static void show(const lexicade_console *console, const lexicade_hall *hall) {
  lexicade_screen screen = has_terminal() ? LEXICADE_SCREEN_ANSI : LEXICADE_SCREEN_PLAIN;
  size_t needed = 0;
  lexicade_console_draw(console, hall, screen, NULL, 0, &needed);
  char *text = allocate(needed), prompt[256];
  check(lexicade_console_draw(console, hall, screen, text, needed, NULL));
  check(lexicade_console_draw_prompt(console, prompt, sizeof prompt, NULL));
  printf("%s%s", text, prompt);
  fflush(stdout);
  free(text);
}

static void stop(int signal_number) {
  set_echo(1);
  _Exit(128 + signal_number);
}

/* Keeps one byte more than may be typed, so that a line of any length gets one refusal. */
static int read_line(char line[static LEXICADE_MAX_INPUT + 2]) {
  char typed[LEXICADE_MAX_INPUT + 2];
  size_t size = 0;
  int byte;
  while ((byte = getchar()) != EOF && byte != '\n') {
    /* A NUL would cut the line short. As another control character, it is refused. */
    if (size <= LEXICADE_MAX_INPUT) typed[size++] = byte == '\0' ? '\1' : (char)byte;
  }
  typed[size] = '\0';
  if (lexicade_text_nfc(typed, line, sizeof typed, NULL) != LEXICADE_OK) strcpy(line, typed);
  return byte != EOF || size > 0;
}

static lexicade_date today(void) {
  time_t now = time(NULL);
  const struct tm *day = localtime(&now);
  return (lexicade_date)((day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday);
}

static void play(lexicade_solver *solver, const char *score_path) {
  const char *phrases = lexicade_computer_english_phrases();
  char line[LEXICADE_MAX_INPUT + 2];
  lexicade_console console;
  lexicade_event event = {0};
  lexicade_hall hall;

  load_scores(score_path, &hall);
  check(lexicade_console_init(&console, (uint64_t)time(NULL)));
  check(lexicade_console_open(&console, solver, &hall, today(), phrases));
  show(&console, &hall);
  while (!event.quit && read_line(line)) {
    if (event.secret) putchar('\n');
    check(lexicade_console_feed(&console, solver, &hall, today(), phrases, line, &event));
    set_echo(!event.secret);
    if (event.clear && has_terminal()) fputs("\033[H\033[2J\033[3J", stdout);
    if (event.has_score) store_score(score_path, &event.score);
    show(&console, &hall);
  }
  set_echo(1);
}

int main(int argc, char **argv) {
  char default_scores[4096] = "scores.txt";
  lexicade_words words;
  lexicade_solver solver;
  void *table = NULL;
  size_t size;

  signal(SIGINT, stop);
  if (argc > 1 && argv[1][0] != '\0') table = read_list(argv[1], &words);
  else check(lexicade_words_english(&words));
  check(lexicade_words_scratch_size(&words, LEXICADE_SCRATCH_FULL, &size));
  void *scratch = allocate(size);
  check(lexicade_solver_init(&solver, &words, scratch, size));

  /* For a user without a home this fails, and leaves the name as it is. */
  lexicade_scores_default_path(default_scores, sizeof default_scores, NULL);
  play(&solver, argc > 2 ? argv[2] : default_scores);
  free(scratch);
  free(table);
  return 0;
}
