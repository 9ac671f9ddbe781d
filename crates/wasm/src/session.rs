//! Every shelved activity reaches the page as a class with the same methods.

use jiulianhuan_app::store::{Link, Session, Shelved};
use serde::Deserialize;
use tsify::{Ts, Tsify};

use crate::bridge::Thrown;
use crate::storage::PageStorage;
use crate::words::with_messages;

/// How a screen was reached.
#[derive(Deserialize, Tsify)]
pub struct Arrival {
    link: Link,
    /// Whether the page wrote this address itself.
    revisit: bool,
    now: u64,
}

pub fn open<A: Shelved>(
    storage: PageStorage,
    name: &str,
    arrival: Ts<Arrival>,
) -> Thrown<Session<A>> {
    let Arrival { link, revisit, now } = arrival.to_rust()?;
    Ok(with_messages(|messages| {
        Session::open(Box::new(storage), name, link, revisit, now, messages)
    }))
}

/// Leave out the activity's own constructor by ending with `..`.
macro_rules! session {
    ($class:ident of $activity:ty: $command:ty => $view:ty) => {
        session!($class of $activity: $command => $view, ..);

        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(constructor)]
            pub fn new(
                storage: $crate::storage::PageStorage,
                arrival: Ts<$crate::session::Arrival>,
            ) -> Thrown<Self> {
                let name = <$activity as jiulianhuan_app::store::Shelved>::FORMAT;
                $crate::session::open(storage, name, arrival).map(Self)
            }
        }
    };
    ($class:ident of $activity:ty: $command:ty => $view:ty, ..) => {
        #[wasm_bindgen]
        pub struct $class(jiulianhuan_app::store::Session<$activity>);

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

            pub fn view(&self, settings: Ts<jiulianhuan_app::store::Settings>) -> Thrown<Ts<$view>> {
                let settings = settings.to_rust()?;
                Ok($crate::words::with_messages(|messages| self.0.view(messages, &settings)).into_ts()?)
            }

            /// The address of the present place.
            pub fn link(&self) -> Thrown<Ts<jiulianhuan_app::store::Link>> {
                Ok(jiulianhuan_app::store::Shelved::address(self.0.place()).into_ts()?)
            }

            pub fn shelf(&self) -> Thrown<Ts<jiulianhuan_app::store::ShelfView>> {
                Ok($crate::words::with_messages(|messages| self.0.shelf_view(messages)).into_ts()?)
            }

            pub fn resume(&mut self, index: Option<usize>, now: f64) {
                self.0.resume(index, now as u64);
            }

            #[wasm_bindgen(js_name = declineOffer)]
            pub fn decline_offer(&mut self) {
                self.0.decline_offer();
            }
        }
    };
}
pub(crate) use session;
