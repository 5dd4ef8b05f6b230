use std::ffi::c_long;
use std::process::ExitCode;
use std::time::Duration;

use mimalloc::sys::mi_option_arena_purge_immediate_size;

/// It can be made to give memory back after a rush, which glibc's allocator keeps.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const GIVE_BACK_EVERY: Duration = Duration::from_secs(10);

/// Freed blocks of this size go back to the system at once. They would otherwise be cut up for small
/// things, and stay in memory whole. Doing so for the smallest too costs a tenth more processor time.
const GIVE_BACK_AT_ONCE_KIB: c_long = 256;

fn main() -> ExitCode {
    mimalloc::option_set(mi_option_arena_purge_immediate_size, GIVE_BACK_AT_ONCE_KIB);
    // Left to itself it does so only while it is allocating, which a quiet server is not.
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(GIVE_BACK_EVERY);
            mimalloc::collect(true);
        }
    });
    recess_server::run(&recess_client::CLIENT)
}
