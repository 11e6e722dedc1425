fn main() {
    leptos::mount::mount_to_body(emberwire::ui::App);
}
