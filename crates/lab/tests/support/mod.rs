//! Runs the lab as a script would.

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub fn run(arguments: &str, input: &[u8]) -> Output {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments exits without reading.
    _ = lab.stdin.take().unwrap().write_all(input);
    lab.wait_with_output().unwrap()
}

pub fn lab(arguments: &str, input: &str) -> String {
    let output = run(arguments, input.as_bytes());
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// What a command that must fail says on standard error.
pub fn refusal(arguments: &str, input: &[u8]) -> String {
    let output = run(arguments, input);
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{arguments}: {error}");
    error
}
