//! The build script: gives the programs their icon and version when they are built on Windows.

fn main() {
    println!("cargo::rerun-if-changed=assets/icon/sixfold.ico");
    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/icon/sixfold.ico").set("FileDescription", "Sixfold");
        resource.compile().expect("the Windows SDK has a resource compiler");
    }
}
