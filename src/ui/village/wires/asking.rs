//! Asking Qat for a kind of node.

use emberwire_core::circuit;
use emberwire_core::game::{Command, Errand, Game, Wish};
use emberwire_core::phrases;
use emberwire_core::village::Node;
use leptos::prelude::*;

use super::node::{self, NodeButton, kinds_among};
use crate::ui::kit::{Card, CommandButton, Footer, Line, List, Look, Route, Sheet, Ui, use_ui};
use crate::words::{say, t};

#[component]
pub fn AskSheet() -> impl IntoView {
    let ui = use_ui();
    let first = ui
        .game_untracked()
        .wish()
        .unwrap_or(Wish { node: Node::kinds().next().unwrap_or(Node::SWITCH), given_up: None });
    let wish = RwSignal::new(first);
    let is_full = move || ui.game().village().nodes().count() >= ui.game().node_limit();
    let subtitle = move || {
        t!(ui.village.asking.about, own = ui.game().village().nodes().count(), limit = ui.game().node_limit())
    };
    let wanted = move |node| {
        view! { <NodeButton node pressed=move || wish.get().node == node on_press=move || wish.write().node = node /> }
    };
    view! {
        <Sheet title=t!(ui.village.asking.title) subtitle>
            <Card
                title=move || say(phrases::node(wish.get().node).capitalised())
                subtitle=move || say(phrases::node_rule(wish.get().node))
                class="underground"
            >
                <div class="tray">{Node::kinds().map(wanted).collect_view()}</div>
                <Line text=move || errand(&ui.game(), wish.get().node) />
            </Card>
            <Show when=is_full>
                <Card title=t!(ui.village.asking.swap) class="underground">
                    <div class="tray">
                        <List each=move || kinds_among(ui.game().village().nodes()) key=node::key let:node>
                            <NodeButton
                                node
                                label=t!(ui.village.asking.give_up, node = phrases::node(node))
                                pressed=move || wish.try_get().is_some_and(|wish| wish.given_up == Some(node))
                                on_press=move || wish.write().given_up = Some(node)
                            />
                        </List>
                    </div>
                </Card>
            </Show>
            <Footer slot>
                <CommandButton
                    command=move || Command::AskQat(wish.get())
                    label=t!(ui.village.asking.ask)
                    look=Look::Primary
                    on_done=move || set_out(ui, wish.get_untracked().node)
                />
            </Footer>
        </Sheet>
    }
}

fn errand(game: &Game, node: Node) -> String {
    match game.errand_for(node) {
        Errand::NextMap => t!(ui.village.asking.next_map),
        Errand::Endless(grade) => t!(ui.village.asking.endless, grade = phrases::circuit::grade(grade)),
    }
}

fn set_out(ui: Ui, node: Node) {
    let (errand, next_map) = (ui.game_untracked().errand_for(node), ui.game_untracked().circuit().next_map());
    match (errand, next_map) {
        (Errand::NextMap, Some(map)) => {
            ui.send_silently(circuit::Command::Open { map });
            ui.go(&Route::Circuit.href());
        }
        _ => {
            // Refused if no board is open, which is as wanted.
            _ = ui.session.send(circuit::Command::Quit.into());
            ui.go(&format!("{}/endless", Route::Circuit.href()));
        }
    }
}
