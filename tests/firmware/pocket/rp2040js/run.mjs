// node run.mjs FOLDER IMAGE: runs a raw image in the rp2040js that is installed in the folder.
// The UART is the standard input and output, and Ctrl-R cycles the power.
import { readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const FLASH_START = 0x10000000;
const FLASH_SIZE = 64 * 1024;
const CTRL_R = 0x12;
const [folder, image] = process.argv.slice(2);
const { RP2040 } = createRequire(resolve(folder, "index.js"))("rp2040js");

function runUntilIdle(chip) {
  chip.core.waiting = false;
  while (!chip.core.waiting) chip.core.executeInstruction();
}

function boot(flash) {
  const chip = new RP2040();
  chip.flash.set(flash);
  chip.uart[0].onByte = (byte) => writeSync(1, Uint8Array.of(byte));
  chip.core.SP = chip.readUint32(FLASH_START);
  chip.core.PC = chip.readUint32(FLASH_START + 4) & ~1;
  runUntilIdle(chip);
  return chip;
}

let chip = boot(readFileSync(image));
for await (const bytes of process.stdin) {
  for (const byte of bytes) {
    if (byte === CTRL_R) {
      chip = boot(chip.flash.subarray(0, FLASH_SIZE));
    } else {
      chip.uart[0].feedByte(byte);
      runUntilIdle(chip);
    }
  }
}
