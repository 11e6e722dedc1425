//! Screens and sheets whose code is a download of its own. Without the `split` feature every part is there at once.

use std::any::Any;
use std::pin::Pin;
use std::sync::{Arc, Once};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use emberwire_core::save::Status;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use super::{Button, Buttons, Card, Frame, Line, List, Look, Sheet, use_sheet, use_ui};
use crate::words::t;

/// A plain function, so that a view is drawn without waiting once its part has come. It can capture nothing, and is
/// handed its props.
type Draw = fn(&dyn Any) -> AnyView;
pub type Loaded = Result<Draw, SplitLoaderError>;

/// Made by [`part!`]. It is ready at once after one success, and fetches again after a failure.
#[derive(Clone, Copy)]
pub struct Part {
    pub load: fn() -> Pin<Box<dyn Future<Output = Loaded>>>,
}

/// `part!(circuit, |_| view! { <CircuitScreen /> })` splits off all that only this view reaches.
/// Views that give the same name share one file.
macro_rules! part {
    ($name:ident, |$props:pat_param| $view:expr) => {{
        use $crate::ui::kit::{Loaded, Part};

        #[cfg(feature = "split")]
        #[leptos::wasm_split::wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
        fn load() -> Loaded {
            Ok(|$props| $view.into_any())
        }

        #[cfg(not(feature = "split"))]
        async fn load() -> Loaded {
            Ok(|$props| $view.into_any())
        }

        Part { load: || Box::pin(load()) }
    }};
}
pub(crate) use part;

/// `deferred!(OmenSheet, omen: Omen)` is `view! { <OmenSheet omen /> }` for a sheet or a panel that the first
/// screen can do without. All such views make up one part, `rest`.
macro_rules! deferred {
    ($component:ident $(, $prop:ident: $type:ty)*) => {{
        use $crate::ui::kit::{PartScreen, part};

        let part = part!(rest, |props| {
            let ($($prop,)*) = props.downcast_ref::<($($type,)*)>().expect("the props are those below").clone();
            view! { <$component $($prop=$prop)* /> }
        });
        view! { <PartScreen part props=std::sync::Arc::new(($($prop,)*)) /> }.into_any()
    }};
}
pub(crate) use deferred;

/// Loads the parts before they are wanted, since an update takes them from the cache and from the host.
pub fn load_after_first_paint(parts: &'static [Part]) {
    const WAIT_FOR_PAINT: Duration = Duration::from_secs(2);
    static STARTED: Once = Once::new();
    // A failure is told when its screen is opened, if it fails then too.
    let load_one = |part: &'static Part| spawn_local(async { _ = (part.load)().await });
    let load_all = move || STARTED.call_once(|| parts.iter().for_each(load_one));
    request_animation_frame(move || set_timeout(load_all, Duration::ZERO));
    // A tab in the background is never painted.
    set_timeout(load_all, WAIT_FOR_PAINT);
}

#[derive(Clone, Copy)]
enum Progress {
    Waiting,
    Failed,
    Ready(Draw),
}

impl Progress {
    fn key(&self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Failed => "failed",
            Self::Ready(_) => "ready",
        }
    }
}

#[component]
pub fn PartScreen(
    part: Part,
    #[prop(default = Arc::new(()))] props: Arc<dyn Any + Send + Sync>,
) -> impl IntoView {
    let progress = RwSignal::new(Progress::Waiting);
    // The player may have left by the time that the part comes.
    let finish = move |loaded: Loaded| _ = progress.try_set(loaded.map_or(Progress::Failed, Progress::Ready));
    let load = move || {
        let mut loading = (part.load)();
        // Asked here first, so that a part which has come never shows the wait.
        match loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(loaded) => finish(loaded),
            Poll::Pending => {
                progress.set(Progress::Waiting);
                spawn_local(async move { finish(loading.await) });
            }
        }
    };
    load();
    let stand_in = move |progress| match progress {
        Progress::Failed => view! { <NotLoaded on_retry=load /> }.into_any(),
        _ => view! { <Wait /> }.into_any(),
    };
    let draw = move |progress| match (progress, use_sheet()) {
        (Progress::Ready(draw), _) => draw(&*props),
        (_, Some(_)) => view! { <Sheet title=t!(ui.part.sheet)>{stand_in(progress)}</Sheet> }.into_any(),
        (_, None) => stand_in(progress),
    };
    view! { <List each=move || progress.try_get() key=Progress::key children=draw /> }
}

#[component]
fn Wait() -> impl IntoView {
    view! { <p class="part-wait" role="status" aria-busy="true">{t!(ui.part.waiting)}</p> }
}

#[component]
fn NotLoaded(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let session = use_ui().session;
    // The host may have moved on to a newer build, which takes a reload. Only a stored game survives that.
    let may_reload = move || session.safety().read().status == Status::Saved;
    view! {
        <div class="part-failed" role="alert">
            <Card title=t!(ui.part.failed.title) frame=Frame::Notice>
                <Line text=t!(ui.part.failed.text) />
                <Buttons>
                    <Button label=t!(ui.part.failed.retry) look=Look::Primary on_press=on_retry />
                    <Show when=may_reload>
                        <Button label=t!(ui.part.failed.reload) on_press=move || session.apply_update() />
                    </Show>
                </Buttons>
            </Card>
        </div>
    }
}
