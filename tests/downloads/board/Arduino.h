// As much of an Arduino core as the sketch uses. board.cpp implements it for QEMU.
#pragma once
#include <stddef.h>
#include <stdint.h>

class HardwareSerial {
 public:
  void begin(unsigned long) {}
  explicit operator bool() const { return true; }
  int available();
  int read();
  size_t write(uint8_t byte);
  size_t println(const char *text);
};

extern HardwareSerial Serial;
unsigned long micros();
void setup();
void loop();
