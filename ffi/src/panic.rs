//! The panic handler of builds without the standard library.

unsafe extern "C" {
    #[cfg(feature = "panic-hook")]
    safe fn lexicade_panic_hook();
    /// Defined nowhere.
    #[cfg(feature = "panic-proof")]
    safe fn lexicade_can_panic();
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "panic-proof")]
    lexicade_can_panic();
    #[cfg(feature = "panic-hook")]
    lexicade_panic_hook();
    #[cfg(target_arch = "wasm32")]
    core::arch::wasm32::unreachable();
    #[cfg(not(target_arch = "wasm32"))]
    loop {
        core::hint::spin_loop();
    }
}
