//! Running one test in a network namespace, where it has every port and can reach nobody.

use std::process::Command;

use crate::services::succeed;

const INSIDE: &str = "RECESS_TEST_IN_OWN_NETWORK";

/// Outside, it runs the calling test again inside, checks that it passed, and returns false.
pub fn enter() -> bool {
    if std::env::var_os(INSIDE).is_some() {
        ip("link set lo up");
        return true;
    }
    let thread = std::thread::current();
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--net"]).arg(std::env::current_exe().unwrap());
    let output =
        command.args(["--exact", thread.name().unwrap()]).env(INSIDE, "1").output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && printed.contains(" 1 passed"), "{printed}");
    false
}

pub fn ip(words: &str) {
    succeed(Command::new("ip").args(words.split(' ')));
}
