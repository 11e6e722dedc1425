fn main() {
    emberwire::browser::Session::start();
    leptos::mount::mount_to_body(|| "Emberwire");
}
