use std::process::ExitCode;

/// It can be made to give memory back after a rush, which glibc's allocator keeps.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // After a delay it would give memory back only while allocating, which a quiet server is not. It
    // would also reuse a large block for a few small things, and so keep all of it.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    recess_server::run(&recess_client::CLIENT)
}
