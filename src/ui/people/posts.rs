//! Giving a post to one villager or to many.

use emberwire_core::game;
use emberwire_core::phrases::Named;
use emberwire_core::village::{Change, Command, Post};
use leptos::prelude::*;

use super::group::Group;
use crate::ui::kit::{Card, CommandButton, Controls, GoneSheet, List, Sheet, use_ui};
use crate::words::t;

#[component]
pub fn PostsSheet(group: Group, #[prop(optional)] on_done: Option<Callback<()>>) -> impl IntoView {
    let ui = use_ui();
    let posts = move || {
        let game = ui.game();
        let survey = game.village().survey();
        Post::all().filter(|&post| survey.posts(post) > 0).collect::<Vec<_>>()
    };
    view! {
        <Show when=move || group.has_members() fallback=GoneSheet>
            <Sheet title=move || t!(ui.people.posts.title, who = group.name())>
                <List each=posts key=|post| post.key() let:post>
                    <PostCard post group on_done />
                </List>
            </Sheet>
        </Show>
    }
}

#[component]
fn PostCard(post: Post, group: Group, on_done: Option<Callback<()>>) -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || {
        let effort = group.with(|members| {
            members.iter().map(|each| each.effort_at(post)).sum::<u32>() / members.len().max(1) as u32
        });
        let game = ui.game();
        let survey = game.village().survey();
        let crew = survey.crew(post);
        match post {
            Post::At(_) => t!(ui.people.posts.workplace, crew, posts = survey.posts(post), effort),
            _ => t!(ui.people.posts.open_air, crew, effort),
        }
    };
    let command = move || Command::Assign(group.ids(), post);
    let label = move || {
        let moving = |change| if let Change::Moves { people, .. } = change { people } else { 0 };
        let fit: u32 = ui.game().village().survey().preview(&command()).changes.into_iter().map(moving).sum();
        let named = group.with(|members| members.iter().filter(|each| each.post() != post).count() as u32);
        if (1..named).contains(&fit) {
            t!(ui.people.posts.assign_some, fit)
        } else {
            t!(ui.people.posts.assign)
        }
    };
    view! {
        <Card icon=post.key() title=post.name() subtitle>
            <Controls slot>
                <CommandButton
                    command=move || game::Command::from(command())
                    label
                    closes_sheet=true
                    nostrip:on_done=on_done
                />
            </Controls>
        </Card>
    }
}
