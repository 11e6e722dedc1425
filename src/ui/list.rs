//! A keyed list that leaves nothing behind.
//!
//! In Leptos 0.8 an owner remembers each child that it ever had, and a memo each subscriber. Under a
//! list that lives as long as the page, `<For>` therefore leaks a little with every row that goes.

use std::hash::Hash;

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

/// Draws each item once, and keeps its elements while it stays in the list. A row has no context.
pub fn list<T: Clone + Eq + Hash + Send + 'static>(
    items: impl Fn() -> Vec<T> + Send + 'static,
    draw: impl Fn(T) -> AnyView + Clone + Send + 'static,
) -> impl IntoView {
    let row = move |_, item| {
        let owner = Owner::default();
        (drop, OwnedView::new_with_owner(owner.with(|| draw(item)), owner))
    };
    move || keyed(items(), T::clone, row.clone())
}

/// A memo that unsubscribes when its owner goes. For one that reads a memo which outlives it.
pub fn passing_memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    let memo = ArcMemo::new(move |_| compute());
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}
