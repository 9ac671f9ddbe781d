//! Every shelved activity, and every form, reaches the page as a class with the same methods.

use jiulianhuan_app::store::Link;
use serde::Deserialize;
use tsify::Tsify;

/// How a screen was reached.
#[derive(Deserialize, Tsify)]
pub struct Visit {
    pub link: Link,
    /// Whether the page wrote this address itself.
    pub revisit: bool,
    pub now: u64,
}

/// The methods that an activity's session shares with a form's.
macro_rules! kept {
    ($class:ident of $session:ty: $command:ty) => {
        #[wasm_bindgen]
        pub struct $class($session);

        #[wasm_bindgen]
        impl $class {
            pub fn send(&mut self, command: Ts<$command>, now: f64) -> Thrown<()> {
                self.0.send(command.to_rust()?, now as u64);
                Ok(())
            }

            #[wasm_bindgen(js_name = catchUp)]
            pub fn catch_up(&mut self) -> bool {
                self.0.catch_up()
            }

            /// The address of the present place.
            pub fn link(&self) -> Thrown<Ts<jiulianhuan_app::store::Link>> {
                Ok(self.0.link().into_ts()?)
            }

            pub fn shelf(&self) -> Thrown<Ts<jiulianhuan_app::store::ShelfView>> {
                Ok($crate::words::with_messages(|messages| self.0.shelf_view(messages))
                    .into_ts()?)
            }

            pub fn recent(&self) -> Thrown<Ts<jiulianhuan_app::store::RecentRows>> {
                Ok($crate::words::with_messages(|messages| self.0.recent(messages)).into_ts()?)
            }

            pub fn resume(&mut self, name: &str, now: f64) {
                self.0.resume(name, now as u64);
            }

            #[wasm_bindgen(js_name = declineOffer)]
            pub fn decline_offer(&mut self, now: f64) {
                self.0.decline_offer(now as u64);
            }

            pub fn remove(&mut self, name: &str) {
                self.0.remove(name);
            }

            #[wasm_bindgen(js_name = undoRemove)]
            pub fn undo_remove(&mut self, name: &str) {
                self.0.undo_remove(name);
            }
        }
    };
}
pub(crate) use kept;

macro_rules! session {
    ($class:ident of $activity:ty: $command:ty => $view:ty) => {
        $crate::session::kept!($class of jiulianhuan_app::store::Session<$activity>: $command);

        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(constructor)]
            pub fn new(
                storage: $crate::storage::PageStorage,
                visit: Ts<$crate::session::Visit>,
            ) -> Thrown<Self> {
                let $crate::session::Visit { link, revisit, now } = visit.to_rust()?;
                let storage = std::rc::Rc::new(storage);
                Ok(Self($crate::words::with_messages(|messages| {
                    jiulianhuan_app::store::Session::open(storage, link, revisit, now, messages)
                })))
            }

            pub fn view(&self, settings: Ts<jiulianhuan_app::store::Settings>) -> Thrown<Ts<$view>> {
                let settings = settings.to_rust()?;
                Ok($crate::words::with_messages(|messages| self.0.view(messages, &settings)).into_ts()?)
            }
        }
    };
}
pub(crate) use session;
