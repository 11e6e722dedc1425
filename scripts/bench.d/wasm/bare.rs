//! The baseline for start-up: a Leptos page with one button, a timer and a stored count.

use gloo_storage::{LocalStorage, Storage};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

fn main() {
    leptos::mount::mount_to_body(|| {
        let count = RwSignal::new(LocalStorage::get("count").unwrap_or(0u32));
        Interval::new(1000, move || _ = LocalStorage::set("count", count.get_untracked())).forget();
        view! { <button on:click=move |_| *count.write() += 1>"Gather food " {count}</button> }
    });
}
