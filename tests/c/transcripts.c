/* Replays the transcripts named, in several threads at once that share one dictionary:
   the built-in one, or the table after --words. */
#include <pthread.h>

#include "check.h"
#include "replay.h"

enum { THREADS = 4 };

static lexicade_words words;
static char **paths;

/* Each thread has its own amount of scratch memory, at its own alignment. */
static unsigned replay_file(const char *path, size_t thread) {
  char text[1 << 16];
  FILE *file = fopen(path, "rb");
  CHECK(file != NULL);
  size_t size = fread(text, 1, sizeof text, file), scratch_size;
  CHECK(feof(file) && fclose(file) == 0);

  int needs_all = strstr(path, "graph.txt") || strstr(path, "languages/");
  lexicade_scratch kind = needs_all ? LEXICADE_SCRATCH_FULL : (uint32_t)thread % 3;
  OK(lexicade_words_scratch_size(&words, kind, &scratch_size));
  char *scratch = malloc(scratch_size + thread);
  replay_host *host = malloc(sizeof *host);
  lexicade_solver solver;
  CHECK(scratch != NULL && host != NULL);
  OK(lexicade_solver_init(&solver, &words, scratch + thread, scratch_size));

  unsigned line = replay(host, text, size, &words, &solver), calls = host->calls;
  if (line != 0) fprintf(stderr, "%s:%u: the result was %s\n", path, line, host->answer);
  CHECK(line == 0 && calls > 0);
  free(scratch);
  free(host);
  return calls;
}

static void *replay_all(void *thread) {
  size_t calls = 0;
  for (char **path = paths; *path; path++) calls += replay_file(*path, (size_t)thread);
  return (void *)calls;
}

static void open_table(const char *path) {
  static unsigned char table[1 << 16];
  FILE *file = fopen(path, "rb");
  CHECK(file != NULL);
  size_t size = fread(table, 1, sizeof table, file);
  CHECK(feof(file) && fclose(file) == 0);
  OK(lexicade_words_open(&words, table, size));
}

int main(int argc, char **argv) {
  pthread_t threads[THREADS];
  void *calls = NULL;
  CHECK(argc > 1);
  paths = argv + 1;
  OK(lexicade_words_english(&words));
  if (argc > 3 && strcmp(paths[0], "--words") == 0) {
    open_table(paths[1]);
    paths += 2;
  }
  for (size_t i = 0; i < THREADS; i++) {
    CHECK(pthread_create(&threads[i], NULL, replay_all, (void *)i) == 0);
  }
  for (size_t i = 0; i < THREADS; i++) CHECK(pthread_join(threads[i], &calls) == 0);
  printf("%zu calls in each of %d threads\n", (size_t)calls, THREADS);
  return 0;
}
