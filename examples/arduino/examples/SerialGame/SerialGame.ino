// Word Morph and Hidden Word in the Serial Monitor, at 115,200 baud with any line ending.
#include <lexicade.h>
#include <lexicade_english_3_5.h>

// On an nRF52840, Serial is in this library.
#ifdef USE_TINYUSB
#include <Adafruit_TinyUSB.h>
#endif

static char scratch[LEXICADE_ENGLISH_3_5_SCRATCH_LEAST];
static lexicade_words words;
static lexicade_solver solver;
static lexicade_hall hall;
static lexicade_console console;
static lexicade_event event;
static bool isPlaying = false;

// One byte more than may be typed is kept, so that a line of any length gets one refusal.
static char line[LEXICADE_MAX_INPUT + 2];
static size_t lineSize = 0;

// The board has no calendar, so the menu has no daily puzzle.
static const lexicade_date NO_DATE = 0;

static bool succeeded(lexicade_status status) {
  if (status != LEXICADE_OK) Serial.println(lexicade_status_message(status));
  return status == LEXICADE_OK;
}

static void printLines(const char *text) {
  for (; *text; text++) {
    if (*text == '\n') Serial.write('\r');
    Serial.write(*text);
  }
}

static void show() {
  static char text[4096];
  if (succeeded(lexicade_console_draw(&console, &hall, LEXICADE_SCREEN_PLAIN, text, sizeof text, NULL))) printLines(text);
  if (succeeded(lexicade_console_draw_prompt(&console, text, sizeof text, NULL))) printLines(text);
}

// The moment at which a person pressed Enter is as good as random.
static bool beginGame() {
  event = lexicade_event();
  return succeeded(lexicade_console_init(&console, micros())) &&
         succeeded(lexicade_console_open(&console, &solver, &hall, NO_DATE, lexicade_computer_english_phrases()));
}

static bool feedLine() {
  // The Serial Monitor doesn't show what was sent.
  Serial.println(event.secret ? "" : line);
  return succeeded(lexicade_console_feed(&console, &solver, &hall, NO_DATE, lexicade_computer_english_phrases(), line, &event));
}

// Takes what has arrived without waiting, and tells whether `line` is complete.
static bool readLine() {
  static int previous = 0;
  while (Serial.available() > 0) {
    int key = Serial.read();
    bool endsCrLf = previous == '\r' && key == '\n';
    previous = key;
    if (endsCrLf) continue;
    if (key == '\r' || key == '\n') {
      line[lineSize] = '\0';
      lineSize = 0;
      return true;
    }
    // A NUL would cut the line short. As another control character, it is refused.
    if (lineSize <= LEXICADE_MAX_INPUT) line[lineSize++] = key == '\0' ? '\1' : static_cast<char>(key);
  }
  return false;
}

void setup() {
  Serial.begin(115200);
  while (!Serial) {}
  bool isReady = succeeded(lexicade_words_trusted(&words, lexicade_english_3_5, sizeof lexicade_english_3_5)) &&
                 succeeded(lexicade_solver_init(&solver, &words, scratch, sizeof scratch)) &&
                 succeeded(lexicade_hall_init(&hall));
  if (isReady) Serial.println("Press Enter to play.");
}

void loop() {
  if (!readLine()) return;
  isPlaying = isPlaying ? feedLine() : beginGame();
  if (isPlaying) show();
  if (event.quit) isPlaying = false;
  if (!isPlaying) Serial.println("Press Enter to play.");
}
