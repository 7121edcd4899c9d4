//! The UART that the micro:bit carries over USB.

use core::fmt;

use embedded_io::{Read, ReadReady, Write};
use nrf51_hal::gpio::{Level, p0};
use nrf51_hal::pac::{GPIO, Interrupt, NVIC, UART0};
use nrf51_hal::uart::{Baudrate, Parity, Pins, Uart};

pub struct Serial(Uart<UART0>);

impl Serial {
    pub fn new(uart: UART0, gpio: GPIO) -> Self {
        let port = p0::Parts::new(gpio);
        let txd = port.p0_24.into_push_pull_output(Level::High).degrade();
        let rxd = port.p0_25.into_floating_input().degrade();
        let pins = Pins { txd, rxd, cts: None, rts: None };
        let uart = Uart::new(uart, pins, Parity::EXCLUDED, Baudrate::BAUD115200);

        // A byte that arrives ends `wfi`. With interrupts off, it needs no handler.
        cortex_m::interrupt::disable();
        // SAFETY: this owns the UART, and no interrupt is ever taken.
        unsafe {
            let registers = &*UART0::ptr();
            // The driver waits for an earlier byte to have gone, and QEMU drops the one it sent.
            registers.txd.write(|txd| txd.bits(b'\r'.into()));
            registers.intenset.write(|events| events.rxdrdy().set());
            NVIC::unmask(Interrupt::UART0);
        }
        Self(uart)
    }

    /// Sleeps until a byte arrives.
    pub fn read(&mut self) -> u8 {
        while self.0.read_ready() != Ok(true) {
            cortex_m::asm::wfi();
            NVIC::unpend(Interrupt::UART0);
        }
        let mut byte = [0];
        let Ok(_) = self.0.read(&mut byte);
        byte[0]
    }
}

/// Ends lines with CR LF.
impl fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                let Ok(_) = self.0.write(b"\r");
            }
            let Ok(_) = self.0.write(&[byte]);
        }
        Ok(())
    }
}
