/// For a field that is left out of a document while it says nothing. Most documents are sent with every
/// move, to a whole class on one Wi-Fi.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
