#[path = "src/play.rs"]
mod play;

const SEEDS: u32 = 8;

fn main() -> std::io::Result<()> {
    let digests: Vec<String> = (0..SEEDS).map(play::play).collect();
    let folder = std::env::var("OUT_DIR").expect("cargo sets it");
    std::fs::write(format!("{folder}/digests.rs"), format!("&{digests:?}"))
}
