pub fn current() -> Vec<String> {
    Vec::new()
}
