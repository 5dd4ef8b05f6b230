use leptos::html;
use leptos::prelude::*;

/// Lays a button over the controls, and gives it the focus that they had.
pub fn next_button(button: AnyView) -> AnyView {
    let holder = NodeRef::<html::Div>::new();
    holder.on_load(|holder| {
        let button = holder
            .first_element_child()
            .map(wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>);
        request_animation_frame(move || drop(button.map(|button| button.focus())));
    });
    view! {
        <div node_ref=holder class="next-step">
            {button}
        </div>
    }
    .into_any()
}
