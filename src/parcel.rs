//! Bytes cross to and from the page as numbered parcels. `parcels.js` is the other side.

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn sixfold_parcel_length(parcel: u32) -> usize;
    fn sixfold_parcel_take(parcel: u32, into: *mut u8);
    fn sixfold_parcel_give(from: *const u8, length: usize) -> u32;
}

pub fn take(parcel: u32) -> Vec<u8> {
    let mut bytes = vec![0; sixfold_parcel_length(parcel)];
    // SAFETY: the page writes exactly the length that it has just reported.
    unsafe { sixfold_parcel_take(parcel, bytes.as_mut_ptr()) };
    bytes
}

pub fn give(bytes: &[u8]) -> u32 {
    // SAFETY: the page copies these bytes before it returns.
    unsafe { sixfold_parcel_give(bytes.as_ptr(), bytes.len()) }
}
