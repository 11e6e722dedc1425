//! Making a postcard.

use emberwire_core::phrases::{self, Named};
use emberwire_core::words::village_name;
use leptos::html::Div;
use leptos::prelude::*;

use super::link;
use crate::browser::{device, postcard, transfer};
use crate::ui::kit::{Button, Footer, Look, Note, Sheet, use_ui};
use crate::ui::village::ValleyPicture;
use crate::words::{say, t};

#[component]
pub fn PostcardSheet() -> impl IntoView {
    let (ui, card) = (use_ui(), NodeRef::<Div>::new());
    let game = ui.game_untracked().clone();
    let (name, line) = (village_name(&game), say(phrases::postcard_line(&game)));
    let date = t!(ui.postcard.date, land = game.village().land().name(), year = game.village().year());
    let message =
        StoredValue::new(t!(ui.postcard.message, name = name.clone(), link = link::address(game.postmark())));
    let alt = t!(ui.postcard.picture, name = name.clone(), line = line.clone());

    let (picture, has_failed) = (RwSignal::new(None::<String>), RwSignal::new(false));
    card.on_load(move |card| {
        request_animation_frame(move || {
            postcard::photograph(&card, move |address| {
                has_failed.try_set(address.is_none());
                picture.try_set(address);
            });
        });
    });
    let copy = move || {
        transfer::copy(&message.get_value(), move |is_copied| match is_copied {
            true => ui.toast(t!(ui.postcard.copied)),
            false => ui.refuse(t!(ui.postcard.not_copied)),
        });
    };
    let with_picture = move |send: fn(&str, &str, Callback<()>)| {
        let failed = Callback::new(move |()| ui.refuse(t!(ui.postcard.not_shared)));
        move || {
            picture
                .get_untracked()
                .into_iter()
                .for_each(|address| send(&address, &message.get_value(), failed))
        }
    };
    let share =
        with_picture(|address, text, failed| postcard::share(address, text, move || _ = failed.try_run(())));
    let save = with_picture(|address, _, _| postcard::save(address));
    let is_ready = move || picture.read().is_some();
    let is_drawing = move || (!is_ready() && !has_failed.get()).then_some("true");
    view! {
        <Sheet title=t!(ui.postcard.title)>
            <div hidden>
                <div class="postcard" data-theme="light" node_ref=card>
                    <div class="view"><div class="land"><ValleyPicture /></div></div>
                    <h3 dir="auto">{name}</h3>
                    <p class="date">{date}</p>
                    <p class="story-line">{line}</p>
                    <p class="maker">"Emberwire"</p>
                </div>
            </div>
            <div class="postcard-picture" hidden=has_failed aria-busy=is_drawing>
                {move || picture.get().map(|address| view! { <img src=address alt=alt.clone() /> })}
            </div>
            <Note text=move || if has_failed.get() { t!(ui.postcard.not_drawn) } else { t!(ui.postcard.about) } />
            {device::is_ios_app().then(link::PasteLink)}
            <Footer slot>
                <Button label=t!(ui.postcard.copy) on_press=copy />
                <Show when=move || is_ready() && postcard::can_save()>
                    <Button label=t!(ui.postcard.save) on_press=save />
                </Show>
                <Show when=move || is_ready() && postcard::can_share()>
                    <Button label=t!(ui.postcard.share) look=Look::Primary on_press=share />
                </Show>
            </Footer>
        </Sheet>
    }
}
