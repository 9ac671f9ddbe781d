use std::rc::Rc;

use jiulianhuan_app::draft::{DraftCommand, Form, FormSession};
use jiulianhuan_app::store::Link;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::session::{Visit, kept};
use crate::storage::PageStorage;

kept!(DraftSession of FormSession: DraftCommand);

#[wasm_bindgen]
impl DraftSession {
    #[wasm_bindgen(constructor)]
    pub fn new(storage: PageStorage, form: Ts<Form>, visit: Ts<Visit>) -> Thrown<Self> {
        let Visit { link, revisit, now } = visit.to_rust()?;
        Ok(Self(FormSession::open(Rc::new(storage), form.to_rust()?, link, revisit, now)))
    }

    /// The fields.
    pub fn view(&self) -> Thrown<Ts<Link>> {
        self.link()
    }
}
