//! A Windows console shows keys only while a line is being read, and has no job control.

use std::io;
use std::sync::Arc;

pub struct Echo;

impl Echo {
    pub fn new() -> io::Result<Arc<Self>> {
        Ok(Arc::new(Self))
    }

    pub fn turn_off(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn restore(&self) {}

    pub fn suspend(&self) -> io::Result<()> {
        Ok(())
    }
}
