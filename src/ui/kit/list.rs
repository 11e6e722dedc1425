//! A keyed list, and a memo, that leave nothing behind.
//!
//! In Leptos 0.8 an owner remembers each child that it ever had, and a memo each subscriber. Under a
//! list that lives as long as the page, `<For>` therefore leaks a little with every row that goes.

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

use super::use_ui;

/// Use it as `<For>`. A row is drawn once, and keeps its elements while its key stays, so it reads whatever may
/// change for itself, and must cope with its subject having just gone. Its only contexts are the
/// `Ui` and the sheet.
#[component]
pub fn List<T, Items, Key, View>(
    each: impl Fn() -> Items + Send + 'static,
    /// Never a player's text, or a sentence.
    key: impl Fn(&T) -> Key + Send + 'static,
    children: impl Fn(T) -> View + Clone + Send + 'static,
) -> impl IntoView
where
    T: Send + 'static,
    Items: IntoIterator<Item = T>,
    Key: ToString,
    View: IntoView + 'static,
{
    let row = move |item: T| {
        let draw = children.clone();
        Row { key: key(&item).to_string(), draw: Box::new(move || draw(item).into_any()) }
    };
    keyed_rows(Box::new(move || each().into_iter().map(&row).collect()))
}

struct Row {
    key: String,
    draw: Box<dyn FnOnce() -> AnyView + Send>,
}

/// Not generic, so that every list shares one copy of the diffing.
fn keyed_rows(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    let (ui, sheet) = (use_ui(), super::use_sheet());
    let draw = move |_, row: Row| {
        let owner = Owner::default();
        let view = owner.with(|| {
            provide_context(ui);
            sheet.into_iter().for_each(provide_context);
            untrack(row.draw)
        });
        (drop, OwnedView::new_with_owner(view, owner))
    };
    (move || keyed(rows(), |row: &Row| row.key.clone(), draw)).into_any()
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
